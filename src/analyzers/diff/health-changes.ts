import type { HealthStatus } from '../../graph/health.js';
import { sortedBy } from '../../model/order.js';
import type { Comparison } from './comparison.js';

export interface HealthChange {
  id: string;
  /** Null for an object that is only in the later capture. Those are listed if they are degraded. */
  from: HealthStatus | null;
  to: HealthStatus;
  /** Why it has its later status. */
  reason: string;
}

const WORST_FIRST: readonly HealthStatus[] = ['degraded', 'progressing', 'unknown', 'healthy'];

/** The live objects whose health differs between two captures, with the worst new status first. */
export function findHealthChanges({ pairs, old, next }: Comparison): HealthChange[] {
  if (!old.live) return [];
  const changes = pairs.flatMap(({ before, after }): HealthChange[] => {
    if (!after?.object.live || before?.object.live === false) return [];
    const from = before ? old.graph.healthOf(before.object).status : null;
    const { status: to, reason } = next.graph.healthOf(after.object);
    const isNews = from === null ? to === 'degraded' : from !== to;
    return isNews ? [{ id: after.object.id, from, to, reason: next.graph.quote(reason) }] : [];
  });
  return sortedBy(changes, ({ id, to }) => `${WORST_FIRST.indexOf(to)} ${id}`);
}
