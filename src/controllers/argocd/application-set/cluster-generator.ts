// https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/applicationset/generators/cluster.go
import type { DeclaredCluster } from '../../../manifests/declared-clusters.js';
import {
  getBoolean,
  getList,
  getRecord,
  getString,
  type Json,
  type JsonObject,
  type StringMap,
} from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { labelSelector } from '../../../model/selector.js';
import { assumeClusters, readsMetadata } from './assumed-clusters.js';
import { normalizeName, withValues, type Expansion, type Parameters } from './expansion.js';

const LOCAL_CLUSTER = {
  name: 'in-cluster',
  nameNormalized: 'in-cluster',
  server: 'https://kubernetes.default.svc',
  project: '',
};

const SECRET_TYPE = 'argocd.argoproj.io/secret-type';

export function generateFromClusters(generator: JsonObject, expansion: Expansion): Parameters[] {
  const { context, gaps, assumed } = expansion;
  const selector = getRecord(generator, 'selector');
  const isSelected = labelSelector(selector);
  const selects = (each: Parameters): boolean => isSelected(getRecord(each, 'metadata', 'labels') as StringMap);
  const declared = context.clusters.filter(({ server, labels }) => server ?? labels).map(parametersOfDeclared);
  const secrets = context.list('Secret', ({ labels }) => labels[SECRET_TYPE] === 'cluster').map(parametersOf);
  const known = [...declared, ...secrets.filter(({ name }) => !declared.some((each) => each.name === name))];
  const clusters = known.filter(selects);
  const readable = clusters.filter(({ name }) => !isEncrypted(name));
  if (readable.length < clusters.length) gaps.add('its cluster generator reads a Secret that is encrypted or redacted');
  const areKnown =
    declared.some(selects) || secrets.some(({ name, server }) => server !== LOCAL_CLUSTER.server && !isEncrypted(name));

  // The cluster that Argo CD runs in needs no Secret. It then has no labels, so only an empty selector matches it.
  const selectsAll =
    Object.keys(getRecord(selector, 'matchLabels')).length + getList(selector, 'matchExpressions').length === 0;
  const hasLocal = selectsAll && !clusters.some(({ server }) => server === LOCAL_CLUSTER.server);
  const found = [...readable, ...(hasLocal && (areKnown || !readsMetadata(expansion)) ? [LOCAL_CLUSTER] : [])];
  const isFlat = getBoolean(generator, 'flatList') === true;
  const others = areKnown || (isFlat && found.length > 0) ? [] : assumeClusters(selector, expansion);
  if (found.length > 0) for (const each of others) assumed.spare.add(getString(each, 'name') ?? '');
  const all = [...found, ...others].map((parameters) => withValues(parameters, generator, expansion));
  return isFlat ? [{ clusters: all }] : all;
}

function isEncrypted(name: Json | undefined): boolean {
  return typeof name !== 'string' || name.startsWith('ENC[');
}

function parametersOfDeclared({ name, server = name, labels, annotations = {} }: DeclaredCluster): Parameters {
  const metadata = { labels: { ...labels, [SECRET_TYPE]: 'cluster' }, annotations };
  return { name, nameNormalized: normalizeName(name), server, project: '', metadata };
}

/** The credentials are under the key `config`, which generators never read. */
function parametersOf({ body, labels, annotations }: KubeObject): Parameters {
  const read = (key: string): string | undefined => {
    const stored = getString(body, 'data', key);
    const decoded =
      stored !== undefined && /^[\w+/=\s]+$/.test(stored) ? Buffer.from(stored, 'base64').toString() : undefined;
    return getString(body, 'stringData', key) ?? decoded;
  };
  const name = read('name');
  return {
    name,
    nameNormalized: normalizeName(name ?? ''),
    server: read('server') ?? '',
    project: read('project') ?? '',
    metadata: { labels, annotations },
  };
}
