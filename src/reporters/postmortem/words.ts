// The sentences that the table and the Markdown of a post-mortem share.
import type { VolumeBackup } from '../../analyzers/backups/volume-backups.js';
import { senderOf } from '../../analyzers/history/audit.js';
import type { ChainLink, DismissedRequest, Incident, IncidentLoss } from '../../analyzers/postmortem/answer.js';
import type { IncidentDeployer, IncidentRequest, Postmortem } from '../../analyzers/postmortem/answer.js';
import { parseId, parseType } from '../../model/id.js';
import { counted, listed, named } from '../../model/words.js';

export const SEVERITY_WORDS: Record<Incident['severity'], string> = {
  'data-lost': 'Data lost',
  'data-at-risk': 'Data at risk',
  deleted: 'Deleted',
};

export const ROLE_WORDS: Record<IncidentRequest['role'], string> = {
  cause: 'Cause',
  'same-command': 'With it',
  contributing: 'Also needed',
  repeated: 'Repeated',
};

export const LOSS_WORDS: Record<IncidentLoss['state'], string> = {
  destroyed: 'Destroyed',
  pending: 'In danger',
  possible: 'May be lost',
};

export function verdictOf({ incidents }: Postmortem): string {
  if (incidents.length === 0) return 'The inputs show no incident.';
  const lost = incidents.flatMap((incident) => incident.lost);
  const volumes = lost.filter((id) => parseId(id).kind.startsWith('PersistentVolume')).length;
  const released = incidents.flatMap((incident) => incident.released).length;
  const destroyed = [
    ...(volumes > 0 ? [counted(volumes, 'volume')] : []),
    ...(lost.length > volumes ? [counted(lost.length - volumes, 'other resource')] : []),
  ];
  const isOpen = incidents.some(({ losses }) => losses.some(({ state }) => state !== 'destroyed'));
  const losses =
    lost.length > 0
      ? `${listed(destroyed)} ${lost.length === 1 ? 'was' : 'were'} destroyed.`
      : isOpen
        ? 'A loss of data cannot be ruled out.'
        : 'The inputs show no destroyed data.';
  const left =
    released > 0
      ? ` ${counted(released, 'volume')} lost ${released === 1 ? 'its claim and still exists' : 'their claims and still exist'}.`
      : '';
  return `${counted(incidents.length, 'incident')}. ${losses}${left}`;
}

export function timeOf({ time }: Pick<IncidentRequest, 'time'>): string {
  return time === null ? 'time unknown' : `${time.slice(0, 10)} ${time.slice(11, 19)}`;
}

export function whoSent({ user, impersonated }: IncidentRequest | DismissedRequest): string {
  return user === null ? 'unknown' : senderOf({ user, impersonated });
}

/** Why the object went, and what became of it. */
export function noteOf({ state, basis, via, because }: ChainLink): string {
  return [
    ...(via === null && because === 'as requested' ? [] : [because]),
    ...(state === 'recreated' ? ['a new object has its name'] : state === 'terminating' ? ['still Terminating'] : []),
    ...(basis === 'prediction' ? ['predicted, not seen'] : []),
  ].join('; ');
}

export function describeDeployer({ id, title, revision }: IncidentDeployer): string {
  return `${title} ${named(id)}${revision === undefined ? '' : ` (${revision})`}`;
}

export function describeBackup({ id, time, confirmed }: VolumeBackup): string {
  return `${named(id)}${time === null ? '' : ` of ${time}`}${confirmed ? '' : ' (it selects the claim; check that it copied the volume)'}`;
}

export function describeBackups({ backups }: Pick<IncidentLoss, 'backups'>): string {
  if (backups.length === 0) return 'The inputs show no snapshot or backup of it.';
  return `It is in ${listed(backups.map(describeBackup))}.`;
}

/** `2 Pods and 1 ReplicaSet`. */
export function countKinds(counts: readonly (readonly [type: string, count: number])[]): string {
  const totals = new Map<string, number>();
  for (const [type, count] of counts) totals.set(type, (totals.get(type) ?? 0) + count);
  const inOrder = [...totals].sort((a, b) => b[1] - a[1]);
  return listed(
    inOrder.map(([type, count]) => {
      const { kind } = parseType(type);
      return counted(count, kind, kind.endsWith('ss') ? `${kind}es` : kind.endsWith('s') ? kind : `${kind}s`);
    }),
    4,
  );
}

export function describeRoutine({ routine }: Postmortem): string[] {
  if (routine.length === 0) return [];
  return [`Left out as routine: the deletion of ${countKinds(routine.map(({ type, count }) => [type, count]))}.`];
}

/** The links that a table shows, each under the nearest shown one above it, and the kinds of the others. */
export function foldMinor(chain: readonly ChainLink[]): { shown: ChainLink[]; folded: string | undefined } {
  const parents = new Set(chain.flatMap(({ via, minor }) => (minor ? [] : via)));
  for (const { id, via } of chain.toReversed()) if (parents.has(id)) parents.add(via);
  const hasMajor = chain.some(({ minor }) => !minor);
  const isShown = ({ id, via, minor }: ChainLink): boolean => !minor || parents.has(id) || (via === null && !hasMajor);
  const hidden = chain.filter((link) => !isShown(link)).map(({ id }) => [parseId(id).kind, 1] as const);
  return { shown: chain.filter(isShown), folded: hidden.length > 0 ? countKinds(hidden) : undefined };
}
