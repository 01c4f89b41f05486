// What the controllers built on crossplane-runtime, or on a fork of it, have in common.
import { causes, STUCK_AFTER } from '../../graph/causes.js';
import { conditionOf } from '../../model/conditions.js';
import { parseTime } from '../../model/time.js';
import type { Obstacle } from '../../graph/deletion-facts.js';
import { annotationProof } from '../../model/evidence.js';
import type { Pause } from '../../graph/facts.js';
import { healthFrom, type Health } from '../../graph/health.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { commandToSet } from './kubectl.js';

/** `prefix` is the domain of the runtime's annotations, such as `crossplane.io`. */
export function readRuntimeHealth(object: Resource, prefix: string, index: Index): Health | undefined {
  const health = readSyncedAndReady(object);
  const halted = health && findUnrecordedCreate(object, prefix, index);
  return halted
    ? {
        ...health,
        reason: 'halted by a create whose result was never recorded',
        proof: halted.proof,
        remedy: halted.remedy,
      }
    : health;
}

/** Synced comes first, because a failed reconcile leaves Ready as the last good one wrote it. */
function readSyncedAndReady(object: Resource): Health | undefined {
  const ready = conditionOf(object, 'Ready');
  const synced = conditionOf(object, 'Synced');
  if (synced?.status === 'False' && synced.reason !== 'ReconcilePaused') {
    const failed = {
      ...healthFrom('degraded', object, synced),
      own: !synced.message?.startsWith('Unsynced resources'),
    };
    return ready?.status === 'True' ? { ...failed, reason: `${failed.reason}, although Ready=True` } : failed;
  }
  if (!ready) return synced && healthFrom(synced.status === 'True' ? 'progressing' : 'unknown', object, synced);
  if (ready.status === 'True') return healthFrom('healthy', object, synced?.stale ? synced : ready);
  return healthFrom(ready.reason === 'Unavailable' ? 'degraded' : 'progressing', object, ready);
}

/** If the result of a create was never recorded, the controller does nothing more, and does not even delete. */
export function findUnrecordedCreate(object: Resource, prefix: string, index: Index): Obstacle | undefined {
  const key = `${prefix}/external-create-pending`;
  const timeOf = (stage: string): number => parseTime(object.annotations[`${prefix}/external-create-${stage}`]) ?? 0;
  if (timeOf('pending') <= Math.max(timeOf('succeeded'), timeOf('failed'))) return undefined;
  // The annotations look the same while a create is in flight, and then the error may be that of the attempt before.
  const { reason, message } = conditionOf(object, 'Synced', 'False') ?? {};
  const isInFlight =
    !message?.includes('cannot determine creation result') && (index.ageOf(timeOf('pending')) ?? 0) < STUCK_AFTER;
  if (reason !== 'ReconcileError' || isInFlight) return undefined;
  return {
    because: 'the result of its create was never recorded, so its controller has halted',
    proof: annotationProof(object, key),
    remedy: [
      {
        text: `Look for a resource that the create left behind. If there is one, delete it, or put its id in the annotation ${prefix}/external-name.`,
      },
      { text: 'Then let the controller go on:', command: commandToSet(object, ['metadata', 'annotations', key], null) },
    ],
    cause: causes.health(object),
  };
}

/** These controllers check for a pause before they check for deletion. */
export function blockedByPause({ object, proof, remedy }: Pause): Obstacle {
  return {
    because: 'it is paused, and a paused object keeps its finalizer',
    proof,
    remedy,
    cause: causes.pause(object),
  };
}
