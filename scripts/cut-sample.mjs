// Cuts samples/incident.yaml and samples/must-gather from a full capture: node scripts/cut-sample.mjs cluster.yaml.gz
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { buildGraph, loadText } from '../dist/index.js';

const ROOTS = [
  'Application.argoproj.io/argocd/root',
  'Bucket.storage.example.org/analytics/reports',
  'Bucket.storage.example.org/sandbox/demo',
  'Namespace/sandbox',
  'Object.kubernetes.crossplane.io/legacy-archive',
  'Object.kubernetes.crossplane.io/partner-feed',
  'Object.kubernetes.crossplane.io/partner-prices',
  'WebApp.kro.run/labs/beta',
  'ServiceStack.platform.example.org/labs/ratings',
  'Deployment.apps/labs/nightly',
  'Service/labs/nightly',
  'ConfigMap/labs/nightly-config',
  'Instance.kudo.dev/streaming/audit',
  'PortalSite.composition.krateo.io/portal/careers',
];
const LEFT_OUT = /^(CustomResourceDefinition|ManagedResourceDefinition|Provider|EndpointSlice|ControllerRevision)$/;

const text = gunzipSync(readFileSync(process.argv[2])).toString();
const lines = text.split('\n');
const graph = buildGraph(await loadText(text));
const wanted = (node) => !node.absence && !LEFT_OUT.test(node.kind);

// Whatever is kept brings its tree and its needs, so that nothing looks gone that was only cut.
const kept = new Set(ROOTS.map((id) => graph.index.get(id)));
for (const node of kept) {
  const below = node.kind === 'Function' ? [] : graph.childrenOf(node);
  const needed = graph.needsOf(node).map(({ target }) => target);
  for (const next of [...below, ...needed].filter(wanted)) kept.add(next);
}
const uids = new Set([...kept].map(({ uid }) => uid));
const events = graph.index.events.filter(({ body }) => body.type === 'Warning' && uids.has(body.involvedObject?.uid));
const objects = [...kept, ...events.filter(({ body }) => body.lastTimestamp >= '2026-12-25T06:03:30Z')]
  .filter(({ derived }) => !derived)
  .sort((a, b) => a.source.line - b.source.line);

function itemOf({ source }) {
  const end = lines.findIndex((line, position) => position >= source.line && /^\S/.test(line));
  return lines.slice(source.line - 1, end);
}
const listOf = (items, apiVersion = 'v1', kind = 'List') => [
  `apiVersion: ${apiVersion}`,
  'items:',
  ...items.flatMap(itemOf),
  `kind: ${kind}`,
  'metadata:',
  '  resourceVersion: ""',
];

function save(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${content.join('\n')}\n`);
}

save('samples/incident.yaml', listOf(objects));

const root = 'samples/must-gather';
rmSync(root, { recursive: true, force: true });
const lists = new Map();
for (const object of objects) {
  const { namespace, name, group, type, kind } = object;
  const place = join(group || 'core', graph.index.kinds.get(type).plural);
  const single = itemOf(object).map((line) => line.slice(2));
  const path = join(root, 'namespaces', namespace, `${place}.yaml`);
  if (kind === 'Namespace') save(join(root, 'namespaces', name, `${name}.yaml`), single);
  else if (namespace === '') save(join(root, 'cluster-scoped-resources', place, `${name}.yaml`), single);
  else lists.set(path, [...(lists.get(path) ?? []), object]);
}
for (const [path, items] of lists) save(path, listOf(items, items[0].apiVersion, `${items[0].kind}List`));
save(join(root, 'timestamp'), [
  `${new Date(graph.index.time()).toISOString().slice(0, 19).replace('T', ' ')} +0000 UTC`,
]);
