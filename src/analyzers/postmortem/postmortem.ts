// What was deleted, by whom, and what went with it, from any of a capture before, a capture after and an audit log.
import type { Resource } from '../../graph/resource.js';
import { formatAuditTime, isAccepted, isDeletion } from '../../model/audit.js';
import { parseId } from '../../model/id.js';
import { compareText, unique } from '../../model/order.js';
import { formatTime, MINUTE } from '../../model/time.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { senderOf } from '../history/audit.js';
import type { Incident, Postmortem } from './answer.js';
import { groupIntoCommands, type Command } from './commands.js';
import { DeletionFinder } from './deletions.js';
import { findEdits } from './edits.js';
import { IncidentWriter } from './incident.js';
import { linkDeletions } from './links.js';
import { Aftermath } from './losses.js';
import { Inputs, type Deletion, type PostmortemGraphs } from './records.js';
import { isChurn, isRoutine, RoutineCounter } from './routine.js';
import { linkByTiming } from './timing.js';

const SEVERITIES: readonly Incident['severity'][] = ['data-lost', 'data-at-risk', 'deleted'];

/** With `objects`, tells only the incidents that touched one of them, even if they were routine. */
export function postmortemOf(
  graphs: PostmortemGraphs,
  objects: readonly Resource[] = [],
  namespace?: string,
): Postmortem {
  const inputs = new Inputs(graphs);
  const asked = new Set(objects.map(({ id }) => id));
  const routine = new RoutineCounter();
  const finder = new DeletionFinder(inputs, (deletion) => {
    const folds = !asked.has(deletion.id) && isChurn(deletion);
    if (folds) routine.add(deletion);
    return folds;
  });
  const deletions = finder.find();
  linkDeletions(deletions, inputs);
  findEdits(deletions, inputs);
  linkByTiming(deletions, inputs);
  const writer = new IncidentWriter(deletions, new Aftermath(deletions, inputs), inputs);

  const tell = (command: Command): Incident[] => {
    const members = command.roots.flatMap((root) => writer.membersOf(root));
    if (asked.size > 0)
      return [writer.write(command)].filter((incident) => idsIn(incident).some((id) => asked.has(id)));
    if (members.every(wasAlreadyTerminating)) return [];
    if (
      command.roots.some((root) => !isRoutine(root, command.deployer !== undefined, inputs) || writer.touchesData(root))
    )
      return [writer.write(command)];
    for (const member of members) routine.add(member);
    return [];
  };
  const isInNamespace = (id: string): boolean =>
    parseId(id).namespace === namespace || id === `Namespace/${namespace ?? ''}`;
  const incidents = groupIntoCommands(deletions, inputs)
    .flatMap(tell)
    .filter((incident) => namespace === undefined || asked.size > 0 || idsIn(incident).some(isInNamespace))
    .sort(worstFirst);
  const told = new Set(incidents.flatMap(idsIn));
  return {
    incidents,
    routine: asked.size > 0 || namespace !== undefined ? [] : routine.list(),
    gaps: [
      ...objects.filter(({ id }) => !told.has(id)).map((object) => describeUntouched(object, inputs)),
      ...describeMissingInputs(inputs),
      ...describeCoverage(inputs, finder.unverified),
    ],
  };
}

function wasAlreadyTerminating({ state, object }: Deletion): boolean {
  return state === 'terminating' && object?.deletedAt !== undefined;
}

function idsIn({ chain, requests, losses, survivors, deployer }: Incident): string[] {
  const targets = requests.flatMap(({ target, role }) => (role === 'contributing' ? [] : target));
  return [...[...chain, ...losses, ...survivors].map(({ id }) => id), ...targets, ...(deployer ? [deployer.id] : [])];
}

function worstFirst(a: Incident, b: Incident): number {
  const keyOf = ({ requests: [cause] }: Incident): string => `${cause?.time ?? ''} ${cause?.target ?? ''}`;
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    b.lost.length - a.lost.length ||
    compareText(keyOf(a), keyOf(b))
  );
}

function describeUntouched(object: Resource, inputs: Inputs): string {
  const attempts = inputs
    .writesTo(object)
    .filter(isDeletion)
    .map((write) => {
      const outcome = write.dryRun ? 'a dry run' : isAccepted(write) ? 'without effect' : `refused with ${write.code}`;
      return `${senderOf(write.client)} at ${formatAuditTime(write.time)} (${outcome})`;
    });
  const tried = attempts.length > 0 ? ` Its deletion was asked for by ${listed(attempts)}.` : '';
  return `The inputs do not show that ${nameOf(object)} was deleted.${tried}`;
}

function describeMissingInputs({ before, after, log }: Inputs): string[] {
  return [
    !before &&
      'A capture from before (--before), such as an etcd snapshot, would show what went with each object and which data was destroyed, and lets restore bring objects back.',
    !after &&
      'A capture from afterwards (--after) would confirm what is gone and what survives. Without one, a dry run can pass for a deletion.',
    !log && 'An audit log (--audit) would show who sent each request and when, and which requests were one command.',
  ].filter((gap) => gap !== false);
}

/** A capture's time is the newest one in it, which can be a while before it was made. */
const QUIET_TIME = 10 * MINUTE;

function describeCoverage({ before, after, log }: Inputs, unverified: ReadonlySet<Resource>): string[] {
  const gaps: string[] = [];
  const [start, end] = [before?.index.time(), after?.index.time()];
  if (after && unverified.size > 0) {
    const kinds = listed(unique([...unverified].map(({ kind }) => kind)).sort());
    gaps.push(
      `The later capture does not show whether ${counted(unverified.size, 'object')} of the earlier one still exist (${kinds}). If it lists everything, pass --coverage complete.`,
    );
  }
  if (log && log.first > log.last) return [...gaps, 'The audit log records no write.'];
  if (log && start !== undefined && log.first > start + QUIET_TIME)
    gaps.push(
      `The audit log starts at ${formatTime(log.first)}, after the earlier capture (${formatTime(start)}). Add its rotated files.`,
    );
  if (log && end !== undefined && log.last < end - QUIET_TIME)
    gaps.push(`The audit log ends at ${formatTime(log.last)}, before the later capture (${formatTime(end)}).`);
  if (log && end !== undefined && log.last > end + QUIET_TIME)
    gaps.push(
      `The audit log goes on until ${formatTime(log.last)}. What the later capture (${formatTime(end)}) holds counts as not deleted.`,
    );
  return gaps;
}
