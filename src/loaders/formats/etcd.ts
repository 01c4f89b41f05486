// An etcd snapshot holds every object that the API server stores, so what it lacks did not exist.
import { getField, getString } from '../../model/json.js';
import { unique } from '../../model/order.js';
import type { FileContents } from '../contents.js';
import type { CoverageBuilder } from '../coverage.js';

export const ETCD = 'etcd-snapshot';

/** The server works these out on each request. Events are often kept in an etcd of their own. */
const NOT_STORED = ['ComponentStatus', 'Event', 'Event.events.k8s.io'];

/** Says whether the file is an etcd snapshot. */
export function readEtcdCoverage({ etcd, file, objects, problems }: FileContents, coverage: CoverageBuilder): boolean {
  if (!etcd || !problems.intact || objects.length === 0) return etcd !== undefined;
  // An aggregated API server keeps its objects elsewhere, or not at all.
  const exceptGroups = objects.flatMap(({ type, body }) =>
    type === 'APIService.apiregistration.k8s.io' && getField(body, 'spec', 'service')
      ? (getString(body, 'spec', 'group') ?? [])
      : [],
  );
  // An unreadable object may belong to anything, and may be the record of a Helm release.
  const exceptTypes = [...NOT_STORED, ...etcd.unreadableTypes];
  const reason = `the etcd snapshot ${file} holds every object of that kind`;
  coverage.add({ types: unique(objects.map(({ type }) => type)), exceptTypes, reason });
  if (etcd.namesEveryKind) coverage.add({ exceptTypes, exceptGroups, reason });
  coverage.everyKind ||= etcd.namesEveryKind;
  return true;
}
