// OpenShift Insights archives hold a selection, so they prove nothing. Many of their objects have no type but their path.
import { parseTime } from '../../model/time.js';
import type { TypeMeta } from '../contents.js';
import { builtInType, rootBefore, type Format } from './format.js';

const MARKER = /(?<=^|\/)(?:insights-operator\/gathers|config\/clusteroperator\/[^/]+)\.json$/;
const NAME_STAMP = /insights-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)/;
const RAW_VALUES = /^config\/(?:configmaps|secrets)\//;

const typed = (apiVersion: string, kinds: Record<string, string>): [string, TypeMeta][] =>
  Object.entries(kinds).map(([word, kind]) => [word, { apiVersion, kind }]);

/** By the file or folder name that stands for the kind, where that is not a built-in plural. */
const TYPES = new Map([
  ...typed('config.openshift.io/v1', {
    apiserver: 'APIServer',
    authentication: 'Authentication',
    clusteroperator: 'ClusterOperator',
    featuregate: 'FeatureGate',
    image: 'Image',
    infrastructure: 'Infrastructure',
    ingress: 'Ingress',
    network: 'Network',
    oauth: 'OAuth',
    proxy: 'Proxy',
    schedulers: 'Scheduler',
    version: 'ClusterVersion',
  }),
  ...typed('v1', { pod: 'Pod', node: 'Node' }),
  ...typed('policy/v1', { pdbs: 'PodDisruptionBudget' }),
  ...typed('apiextensions.k8s.io/v1', { crd: 'CustomResourceDefinition' }),
  ...typed('authorization.openshift.io/v1', { clusterrolebinding: 'ClusterRoleBinding' }),
  ...typed('imageregistry.operator.openshift.io/v1', {
    'imageregistry.operator.openshift.io/config': 'Config',
    'imageregistry.operator.openshift.io/imagepruner': 'ImagePruner',
  }),
  ...typed('image.openshift.io/v1', { imagestreams: 'ImageStream' }),
  ...typed('security.openshift.io/v1', { securitycontextconstraint: 'SecurityContextConstraints' }),
]);

const OPERATOR_SETTINGS = /^config\/clusteroperator\/([^/]+\/[^/]+)\//;
const KIND_WORD =
  /^(?:config\/(?:storage\/)?|cluster-scoped-resources\/[^/]+\/|(?:conditional\/)?namespaces\/[^/]+\/)([^/.]+)/;

export const insights: Format = {
  name: 'insights',

  rootOf: (file) => rootBefore(file, MARKER),

  read({ root, files }) {
    for (const [path, file] of files) {
      const word = (OPERATOR_SETTINGS.exec(path) ?? KIND_WORD.exec(path))?.[1] ?? '';
      if (RAW_VALUES.test(path)) file.discard();
      else file.assumeType(TYPES.get(word) ?? builtInType(word));
    }
    const [, day, ...clock] = NAME_STAMP.exec(root) ?? [];
    return { capturedAt: parseTime(`${day ?? ''}T${clock.join(':')}Z`) };
  },
};
