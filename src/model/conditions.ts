import { getNumber, getList, getString, type Path } from './json.js';
import type { KubeObject } from './object.js';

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

export function conditionsOf({ body }: KubeObject): Condition[] {
  const generation = getNumber(body, 'metadata', 'generation') ?? 0;
  return getList(body, 'status', 'conditions').map((entry, position) => ({
    type: getString(entry, 'type') ?? '',
    status: getString(entry, 'status'),
    reason: getString(entry, 'reason'),
    message: getString(entry, 'message'),
    since: getString(entry, 'lastTransitionTime'),
    stale: (getNumber(entry, 'observedGeneration') ?? generation) < generation,
    path: ['status', 'conditions', position],
  }));
}

export function conditionOf(object: KubeObject, type: string, status?: 'True' | 'False'): Condition | undefined {
  const found = conditionsOf(object).find((condition) => condition.type === type);
  return status === undefined || found?.status === status ? found : undefined;
}
