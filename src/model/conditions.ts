import { count, list, text, type Path } from './json.js';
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
  const generation = count(body, 'metadata', 'generation') ?? 0;
  return list(body, 'status', 'conditions').map((entry, position) => ({
    type: text(entry, 'type') ?? '',
    status: text(entry, 'status'),
    reason: text(entry, 'reason'),
    message: text(entry, 'message'),
    since: text(entry, 'lastTransitionTime'),
    stale: (count(entry, 'observedGeneration') ?? generation) < generation,
    path: ['status', 'conditions', position],
  }));
}

export function conditionOf(object: KubeObject, type: string, status?: 'True' | 'False'): Condition | undefined {
  const found = conditionsOf(object).find((condition) => condition.type === type);
  return status === undefined || found?.status === status ? found : undefined;
}
