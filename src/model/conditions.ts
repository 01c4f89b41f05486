import { getField, getNumber, getString, type Json, type Path } from './json.js';
import type { KubeObject } from './object.js';

const CONDITIONS = ['status', 'conditions'];

export interface Condition {
  readonly type: string;
  readonly status: string | undefined;
  readonly reason: string | undefined;
  readonly message: string | undefined;
  readonly since: string | undefined;
  /** Whether it was written for an older generation of the object. */
  readonly stale: boolean;
  readonly path: Path;
}

export function conditionsOf(object: KubeObject): Condition[] {
  return conditionsAt(object, CONDITIONS);
}

/** The conditions at any place in the object. Some operators keep them in a map by type, instead of a list. */
export function conditionsAt({ body }: KubeObject, path: Path): Condition[] {
  const conditions = getField(body, ...path);
  if (typeof conditions !== 'object' || conditions === null) return [];
  const generation = getNumber(body, 'metadata', 'generation') ?? 0;
  const read = (entry: Json | undefined, step: string | number): Condition => ({
    type: getString(entry, 'type') ?? (typeof step === 'string' ? step : ''),
    status: readStatus(getField(entry, 'status')),
    reason: getString(entry, 'reason'),
    message: getString(entry, 'message'),
    since: getString(entry, 'lastTransitionTime'),
    stale: (getNumber(entry, 'observedGeneration') ?? generation) < generation,
    path: [...path, step],
  });
  if (Array.isArray(conditions)) return conditions.map(read);
  return Object.keys(conditions)
    .sort()
    .map((type) => read(conditions[type], type));
}

/** An unquoted `True` reads as a boolean, and a few operators write it in lower case. */
function readStatus(status: Json | undefined): string | undefined {
  if (status === true || status === 'true') return 'True';
  return status === false || status === 'false' ? 'False' : getString(status);
}

export function conditionOf(object: KubeObject, type: string, status?: 'True' | 'False'): Condition | undefined {
  const found = conditionsOf(object).find((condition) => condition.type === type);
  return status === undefined || found?.status === status ? found : undefined;
}
