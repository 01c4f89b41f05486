// scripts/kubernetes-types/required.txt says how the required fields were found on a real API server.
import { testRule } from '../../../support/rule-tester.js';

const header = (apiVersion, kind, annotations = '{}') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: web, namespace: shop, annotations: ${annotations}}\n`;
const DEPLOYMENT = header('apps/v1', 'Deployment');
const SELECTOR = '  selector: {matchLabels: {app: web}}\n';
const template = (more = '') =>
  `  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: web${more}}]}}`;
const KUSTOMIZATION = header('kustomize.toolkit.fluxcd.io/v1', 'Kustomization');
const SOURCE = 'sourceRef: {kind: GitRepository, name: other}';

testRule('invalid-manifest', {
  valid: {
    'quantities as numbers, a named port and a null': `${DEPLOYMENT}spec:\n${SELECTOR}${template(
      ', resources: {limits: {cpu: 0.5, memory: 1Gi}}, readinessProbe: {httpGet: {port: http}}, env: null',
    )}`,
    'a variable that is replaced later': `${DEPLOYMENT}spec:\n  replicas: \${REPLICAS}\n${SELECTOR}${template()}`,
    'a field that a patch adds': {
      'kustomization.yaml': 'resources: [web.yaml]\npatches: [{path: selector.yaml}]',
      'web.yaml': `${DEPLOYMENT}spec:\n${template()}`,
      'selector.yaml': `${DEPLOYMENT}spec:\n${SELECTOR}`,
    },
    'a patch that nothing lists': {
      'kustomization.yaml': 'resources: []',
      'patch.yaml': `${DEPLOYMENT}spec: {replicas: 2}`,
    },
    'a part of an object, for server-side apply': `${header(
      'apps/v1',
      'Deployment',
      '{argocd.argoproj.io/sync-options: ServerSideApply=true}',
    )}spec: {replicas: 2}`,
    'a version that filled in the selector': `${header('extensions/v1beta1', 'Deployment')}spec:\n${template()}`,
    'a selector value, which invalid-metadata reports': `${header('v1', 'Service')}spec: {selector: {shard: 1}}`,
    'a whole Flux Kustomization': `${KUSTOMIZATION}spec: {interval: 5m, prune: true, ${SOURCE}}`,
    'a kind whose CRD is at hand': `${KUSTOMIZATION}spec: {${SOURCE}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kustomizations.kustomize.toolkit.fluxcd.io}
spec:
  group: kustomize.toolkit.fluxcd.io
  scope: Namespaced
  names: {kind: Kustomization, plural: kustomizations}
  versions: [{name: v1, served: true, storage: true}]`,
  },
  invalid: {
    'a missing selector': {
      code: `${DEPLOYMENT}spec: # <-\n${template()}`,
      errors: ['error: spec.selector is required'],
    },
    'a number where a string is needed': {
      code: `${DEPLOYMENT}spec:\n${SELECTOR}${template(', env: [{name: PORT, value: 80}]')} # <-`,
      errors: ['error: spec.template.spec.containers[0].env[0].value must be a string, not an integer'],
    },
    'a field of an inline type': {
      code: `${header('v1', 'PersistentVolume')}spec: {nfs: {server: nas}} # <-`,
      errors: ['error: spec.nfs.path is required'],
    },
    'a misspelt field': {
      code: `${DEPLOYMENT}spec:\n  replica: 2 # <-\n${SELECTOR}${template()}`,
      errors: ['error: spec.replica is not a known field, and is probably meant to be replicas'],
    },
    'fields that a newer release may have, as warnings': {
      code: `${header('v1', 'Service')}spec:\n  externalNames: [a] # <-\n  warmUp: true # <-`,
      errors: [
        'warning: spec.externalNames is not a known field in Kubernetes 1.38',
        'warning: spec.warmUp is not a known field in Kubernetes 1.38',
      ],
    },
    'a Flux Kustomization that does not say whether to prune': {
      code: `${KUSTOMIZATION}spec: {interval: 5m, ${SOURCE}} # <-`,
      errors: ['error: spec.prune is required'],
    },
  },
});
