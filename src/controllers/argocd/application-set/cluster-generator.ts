// https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/applicationset/generators/cluster.go
import { getBoolean, getList, getRecord, getString, type JsonObject } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { labelSelector } from '../../../model/selector.js';
import { normalizeName, withValues, type Expansion, type Parameters } from './expansion.js';

const LOCAL_CLUSTER = {
  name: 'in-cluster',
  nameNormalized: 'in-cluster',
  server: 'https://kubernetes.default.svc',
  project: '',
};

export function generateFromClusters(generator: JsonObject, expansion: Expansion): Parameters[] {
  const { context, gaps } = expansion;
  const secrets = context.list('Secret', ({ labels }) => labels['argocd.argoproj.io/secret-type'] === 'cluster');
  if (secrets.length === 0) gaps.add('its cluster generator reads cluster Secrets, and the input has none');
  const selector = getRecord(generator, 'selector');
  const isSelected = labelSelector(selector);
  const clusters = secrets.filter(({ labels }) => isSelected(labels)).map(parametersOf);
  const readable = clusters.filter(({ name }) => typeof name === 'string' && !name.startsWith('ENC['));
  if (readable.length < clusters.length) gaps.add('its cluster generator reads a Secret that is encrypted or redacted');

  // The cluster that Argo CD runs in needs no Secret. It then has no labels, so only an empty selector matches it.
  const selectsAll =
    Object.keys(getRecord(selector, 'matchLabels')).length + getList(selector, 'matchExpressions').length === 0;
  const local = selectsAll && !clusters.some(({ server }) => server === LOCAL_CLUSTER.server) ? [LOCAL_CLUSTER] : [];
  const all = [...readable, ...local].map((parameters) => withValues(parameters, generator, expansion));
  return getBoolean(generator, 'flatList') ? [{ clusters: all }] : all;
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
