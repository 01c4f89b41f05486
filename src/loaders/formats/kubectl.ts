// A List does not record what was asked for, so what it covers is inferred from what it holds.
import { parseType } from '../../model/id.js';
import { CRD } from '../../model/kind-table.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import type { KubeObject } from '../../model/object.js';
import type { CoverageBuilder } from '../coverage.js';

/** A List that was read to its end, with every item. */
export interface WholeList {
  readonly file: string;
  readonly objects: readonly KubeObject[];
  /** Nothing in its file failed, so a kind with no objects was not merely lost or refused. */
  readonly intact: boolean;
}

interface Contents {
  readonly types: Set<string>;
  /** Namespaces that hold an object. */
  readonly reached: Set<string>;
  /** Namespaces that are themselves listed. */
  readonly named: Set<string>;
}

const COMMON_CLUSTER_KINDS = ['Namespace', 'ClusterRole.rbac.authorization.k8s.io'];
const COMMON_NAMESPACED_KINDS = ['ServiceAccount', 'ConfigMap'];
// Nobody names several of these by hand: they come from a loop over `kubectl api-resources`.
const RARELY_REQUESTED_KINDS = [
  'APIService.apiregistration.k8s.io',
  'ComponentStatus',
  'CSINode.storage.k8s.io',
  'FlowSchema.flowcontrol.apiserver.k8s.io',
  'IPAddress.networking.k8s.io',
  'PriorityClass.scheduling.k8s.io',
  'PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io',
];
const RARELY_REQUESTED_NAMESPACED_KINDS = [
  'ControllerRevision.apps',
  'Endpoints',
  'EndpointSlice.discovery.k8s.io',
  'Event.events.k8s.io',
  'Lease.coordination.k8s.io',
  'PodMetrics.metrics.k8s.io',
];
const ENOUGH_RARE_KINDS = 3;
// People leave these out of a full dump for secrecy or size, so their absence proves nothing.
const OFTEN_LEFT_OUT = new Set(['Secret', 'Event', 'Event.events.k8s.io', CRD]);
// Where the second kind is present, a dump without the first has left it out.
const IMPLIED_BY = new Map([
  ['ReplicaSet.apps', 'Deployment.apps'],
  ['Pod', 'ReplicaSet.apps'],
]);

/** `intact` says that every file of the input was read without loss. */
export function inferCoverage(
  input: string,
  lists: readonly WholeList[],
  intact: boolean,
  coverage: CoverageBuilder,
): void {
  const usable = lists.filter(({ objects }) => objects.length > 0 && objects.every((object) => object.live));
  for (const list of usable) {
    const { file, objects } = list;
    if (sharesLabel(objects)) continue;
    const contents = describeContents(objects);
    const types = [...contents.types];
    const reason = `${file} lists other objects of that kind`;
    if (contents.reached.has('')) coverage.add({ types, namespaces: [''], reason });
    coverage.add({
      types,
      namespaces: listNamespaces(contents),
      reason: `${reason} and reaches into namespace {namespace}`,
    });
    if (list.intact) inferEveryKind(file, contents, coverage);
  }
  if (!intact || usable.length < 2) return;
  // A loop over the kinds writes one List for each.
  const together = describeContents(usable.flatMap(({ objects }) => objects));
  if (holdsEveryClusterKind(together) && spansCluster(together)) inferEveryKind(input, together, coverage);
}

function inferEveryKind(file: string, contents: Contents, coverage: CoverageBuilder): void {
  const { types } = contents;
  const clusterKinds = holdsEveryClusterKind(contents);
  const namespacedKinds =
    COMMON_NAMESPACED_KINDS.every((type) => types.has(type)) &&
    (clusterKinds || holdsSeveral(types, RARELY_REQUESTED_NAMESPACED_KINDS));
  const everywhere = clusterKinds && namespacedKinds && spansCluster(contents);

  if (!clusterKinds && !namespacedKinds) return;
  // A loop over the built-in kinds looks the same, until a custom resource shows that it went further.
  const isCustom = (type: string): boolean => !isBuiltInGroup(parseType(type).group);
  const custom = [...types].some(isCustom);
  if (everywhere && (custom || !types.has(CRD))) coverage.everyKind = true;
  const implied = [...IMPLIED_BY].flatMap(([type, sign]) => (types.has(sign) ? type : []));
  const kinds = {
    builtInOnly: !custom,
    exceptTypes: [...OFTEN_LEFT_OUT, ...implied].filter((type) => !types.has(type)),
  };
  const reason = `${file} is a dump of every`;
  if (everywhere) {
    coverage.add({ ...kinds, reason: `${reason} kind` });
    return;
  }
  if (clusterKinds) coverage.add({ ...kinds, namespaces: [''], reason: `${reason} cluster-scoped kind` });
  if (namespacedKinds) {
    coverage.add({ ...kinds, namespaces: listNamespaces(contents), reason: `${reason} kind in namespace {namespace}` });
  }
}

function listNamespaces({ reached }: Contents): string[] {
  return [...reached].filter((namespace) => namespace !== '');
}

function describeContents(objects: readonly KubeObject[]): Contents {
  const contents: Contents = { types: new Set(), reached: new Set(), named: new Set() };
  for (const { type, namespace, name, deletedAt } of objects) {
    contents.types.add(type);
    contents.reached.add(namespace);
    if (type === 'Namespace' && deletedAt === undefined) contents.named.add(name);
  }
  return contents;
}

function holdsEveryClusterKind({ types }: Contents): boolean {
  return COMMON_CLUSTER_KINDS.every((type) => types.has(type)) && holdsSeveral(types, RARELY_REQUESTED_KINDS);
}

function holdsSeveral(types: Set<string>, wanted: readonly string[]): boolean {
  return wanted.filter((type) => types.has(type)).length >= ENOUGH_RARE_KINDS;
}

/** Every namespace has a ServiceAccount, so one with no object at all was not asked for. */
function spansCluster({ named, reached }: Contents): boolean {
  return [...named].every((namespace) => reached.has(namespace));
}

/** One label with one value on every object is what `-l` leaves, and an owner need not carry it. */
function sharesLabel(objects: readonly KubeObject[]): boolean {
  // These are on every Node, whatever was asked for.
  const labels = Object.entries(objects[0]?.labels ?? {}).filter(
    ([key]) => !/^(beta\.)?kubernetes\.io\/(os|arch)$/.test(key),
  );
  return labels.some(([key, value]) => objects.every((object) => object.labels[key] === value));
}
