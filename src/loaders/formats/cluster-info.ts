// `kubectl cluster-info dump`: the Nodes, then the same seven lists for each namespace.
import { getString } from '../../model/json.js';
import type { FileContents, Listing } from '../contents.js';
import type { CoverageBuilder } from '../coverage.js';
import { builtInType, rootBefore, wholeListing, type Format } from './format.js';

const TYPES = [
  'Event',
  'ReplicationController',
  'Service',
  'DaemonSet.apps',
  'Deployment.apps',
  'ReplicaSet.apps',
  'Pod',
];
const MARKER = /(?<=^|\/)[^/]+\/replication-controllers\.(?:json|yaml)$/;
const LIST_PATH =
  /^(?:(nodes)|([^/]+)\/(events|replication-controllers|services|daemonsets|deployments|replicasets|pods))\.(?:json|yaml)$/;
export const CLUSTER_INFO = 'cluster-info-dump';

export const clusterInfo: Format = {
  name: CLUSTER_INFO,

  rootOf: (file) => (file.listings[0]?.type === 'ReplicationController' ? rootBefore(file, MARKER) : undefined),

  read({ files }, coverage) {
    for (const [path, file] of files) {
      const [matched, nodes, namespace = '', plural] = LIST_PATH.exec(path) ?? [];
      if (matched === undefined) continue;
      file.assumeType(builtInType(nodes ?? plural ?? ''));
      const type = wholeListing(file)?.type;
      if (type !== undefined) coverage.addListing(type, namespace, file.file);
    }
    return {};
  },
};

/** The same dump on standard output, where only their order shows which lists belong together. */
export function readClusterInfoStream(file: FileContents, coverage: CoverageBuilder): boolean {
  const [nodes, ...lists] = file.listings;
  if (nodes?.type !== 'Node' || lists[0]?.type !== 'Event' || lists[1]?.type !== 'ReplicationController') return false;
  // After a lost list, the rest can no longer be told apart by position.
  if (!file.problems.intact || file.fragments.length > 0) return true;
  const state = ({ type, whole }: Listing, namespace: string): void => {
    if (whole && type !== undefined) coverage.addListing(type, namespace, file.file);
  };
  state(nodes, '');
  for (let first = 0; first < lists.length; first += TYPES.length) {
    const group = lists.slice(first, first + TYPES.length);
    if (group.some(({ type }, position) => type !== TYPES[position])) break;
    const [namespace, ...others] = new Set(group.flatMap(namespacesOf));
    if (namespace !== undefined && others.length === 0) for (const listing of group) state(listing, namespace);
  }
  return true;
}

function namespacesOf({ objects, header }: Listing): string[] {
  const linked = /\/namespaces\/([^/]+)\//.exec(getString(header, 'metadata', 'selfLink') ?? '')?.[1];
  return linked === undefined ? objects.map(({ namespace }) => namespace) : [linked];
}
