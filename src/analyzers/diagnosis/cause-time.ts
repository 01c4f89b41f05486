// Since when the fault behind a finding has been there.
import { recentWarningOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { formatPath, getNumber } from '../../model/json.js';
import { fieldsOf, writersOf } from '../../model/managed-fields.js';
import { formatTime, parseTime } from '../../model/time.js';
import type { Finding } from '../check/findings.js';

/** Undefined when the input records no time for it. */
export function findCauseTime(
  { object, field, related, symptoms }: Finding,
  about: Rule['about'],
  graph: Graph,
): string | undefined {
  const find = (ids: readonly (string | null)[]): Resource[] => ids.flatMap((id) => graph.index.get(id ?? '') ?? []);
  const [subject] = find([object]);
  if (!subject?.live) return undefined;
  const earliest = (times: readonly (number | undefined)[]): number | undefined =>
    times.filter((time) => time !== undefined).sort((a, b) => a - b)[0];
  const failingSince = (objects: readonly Resource[]): number | undefined =>
    earliest(objects.map((each) => unhealthySince(each, graph)));

  // When a reference was written says nothing about when its target went, or about when an object began to fail.
  const written = about === undefined ? lastWriteOf(subject, field) : undefined;
  const own =
    about === 'deletion'
      ? earliest(find([object, ...related]).map(deletionRequestTime))
      : (written ?? failingSince([subject]));
  const time =
    own ??
    failingSince([...find(symptoms.map((symptom) => symptom.object)), ...(graph.healthOf(subject).causedBy ?? [])]) ??
    (about === 'failure' ? lastWriteOf(subject, field) : undefined);
  return time === undefined ? undefined : formatTime(time);
}

function unhealthySince(object: Resource, graph: Graph): number | undefined {
  const { status, since } = graph.healthOf(object);
  if (status !== 'degraded' && status !== 'progressing') return undefined;
  return parseTime(since) ?? recentWarningOf(object, graph.index)?.first;
}

/** `deletionTimestamp` is when the grace period ends. */
function deletionRequestTime({ deletedAt, body }: Resource): number | undefined {
  const due = parseTime(deletedAt);
  return due && due - (getNumber(body, 'metadata', 'deletionGracePeriodSeconds') ?? 0) * 1000;
}

/** When the manager of a field last wrote to the object, which is the latest that the field can have been set. */
function lastWriteOf(object: Resource, field: string | undefined): number | undefined {
  const writer = writersOf(object).find((each) =>
    fieldsOf(object, each).some(({ path }) => path !== undefined && formatPath(path) === field),
  );
  return parseTime(writer?.time);
}
