// Reads the parts of a status that have a status of their own: a route's parents, a Gateway's listeners, components.
import type { Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { formatPath, getString, isRecord, type Json, type JsonObject, type Path } from '../../../model/json.js';
import { readConditions } from './conditions.js';
import { errorAt, flagAt, healthFromState, statesAt } from './fields.js';

const MAX_DEPTH = 3;

/** Records of the past, and copies of a spec or of an outside resource, say nothing about the object's health. */
export const SKIPPED =
  /^(conditions|atProvider|metadata|outputs|events|template)$|^(previous|prev|prior|old|desired)|(^h|H)istory|(^s|S)pec$|Transition/;

/** Some statuses hold thousands of plain records. This quick test of their keys spares reading them. */
const MAY_HOLD_HEALTH = /conditions|phase|stat(e|us)|health|error|failure|success/i;

/** In the Gateway API and in OpenShift's routes, these hold the only verdict that there is on the object. */
const ATTACHMENTS = new Set(['parents', 'ancestors', 'listeners', 'ingress']);

export interface Parts {
  /** What the lists of parents, listeners and routers say. */
  readonly attachments: Health[];
  /** What fields named `health` say, at any depth. */
  readonly healths: Health[];
  /** Failures in any other part. They count only if the object gives no good verdict on itself. */
  readonly failures: Health[];
}

export function readParts(object: Resource): Parts {
  const parts: Parts = { attachments: [], healths: [], failures: [] };
  const visit = (value: Json | undefined, path: Path, depth: number): void => {
    if (Array.isArray(value)) {
      value.forEach((item, position) => {
        if (isRecord(item) && !isAboutSomethingElse(item)) visit(item, [...path, position], depth);
      });
    } else if (isRecord(value)) {
      const keys = Object.keys(value);
      if (depth > 0 && keys.some((key) => MAY_HOLD_HEALTH.test(key))) readPart(object, path, value, parts);
      const nested =
        depth < MAX_DEPTH ? keys.filter((key) => typeof value[key] === 'object' && !SKIPPED.test(key)) : [];
      for (const key of nested.sort()) visit(value[key], [...path, key], depth + 1);
    }
  };
  visit(object.body.status, ['status'], 0);
  return parts;
}

/** An item with a time of its own records a past attempt. */
export function isRecordOfPast(item: JsonObject): boolean {
  return ['time', 'timestamp', 'finishedAt', 'completionTime', 'endTime'].some((key) => key in item);
}

/** An item with a kind and a name repeats another object's status. */
function isAboutSomethingElse(item: JsonObject): boolean {
  return isRecordOfPast(item) || ('kind' in item && 'name' in item);
}

function readPart(object: Resource, path: Path, part: Json, { attachments, healths, failures }: Parts): void {
  const conditions = readConditions(object, [...path, 'conditions']);
  if (conditions) {
    const name = getString(part, 'name') ?? getString(part, 'parentRef', 'name');
    const reason = `${conditions.reason} in ${formatPath(path.slice(1))}${name === undefined ? '' : ` (${name})`}`;
    if (ATTACHMENTS.has(String(path[1]))) attachments.push({ ...conditions, reason, tentative: false });
    else if (conditions.status === 'degraded') failures.push({ ...conditions, reason });
  }
  for (const state of statesAt(object, path).filter(({ main }) => main)) {
    const failed = state.meaning === 'failure' || state.meaning === 'warning';
    if (state.key === 'health' || path.at(-1) === 'health') {
      const status = failed ? 'degraded' : state.meaning === 'success' ? 'healthy' : 'unknown';
      healths.push({ ...healthFromState(status, object, state), partial: state.meaning === 'warning' });
    } else if (failed) {
      failures.push(healthFromState('degraded', object, state));
    }
  }
  const other = errorAt(object, path) ?? flagAt(object, path);
  if (other?.status === 'degraded' && !other.tentative) failures.push(other);
}
