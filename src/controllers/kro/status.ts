import type { Pause } from '../../graph/facts.js';
import { health, healthFrom, neverReconciled, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { hasSwitch, pauseBySwitch, type PauseSwitch } from '../shared/pause-switch.js';
import { conditionOf, conditionsOf } from '../../model/conditions.js';
import { getString } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { isAtLeast } from '../../model/version.js';
import { isDefinition } from './definitions.js';
import { system } from './names.js';
import { readVersionLabel } from './versions.js';

const SUSPENSION: PauseSwitch = {
  system,
  key: 'kro.run/reconcile',
  on: 'suspended',
  accepts: (value) => /^(suspended|disabled)$/i.test(value),
  summary: 'is suspended',
  effect: 'kro neither applies nor prunes its children. Nested instances keep running, and deletion still works.',
};

export function findPauses(object: Resource, index: Index): Pause[] {
  if (!hasSwitch(object, SUSPENSION)) return [];
  // Any custom kind may be an instance whose definition is elsewhere.
  if (isBuiltInGroup(object.group) || isDefinition(object))
    return pauseBySwitch(object, SUSPENSION, 'kro reads it only on an instance.');
  const version = readVersionLabel(object) ?? index.version(system);
  const floor = /^suspended$/i.test(object.annotations[SUSPENSION.key] ?? '') ? '0.9.1' : '0.9.0';
  const tooOld = version !== undefined && !isAtLeast(version, floor);
  return pauseBySwitch(
    object,
    SUSPENSION,
    tooOld ? `kro ${version} does not support it. It needs ${floor} or later.` : undefined,
  );
}

export function readInstanceHealth(instance: Resource): Health | undefined {
  const found = readInstanceStatus(instance) ?? neverReconciled(instance);
  return found?.status === 'degraded' ? { ...found, own: true } : found;
}

function readInstanceStatus(instance: Resource): Health | undefined {
  const state = getString(instance.body, 'status', 'state');
  const ready = conditionOf(instance, 'Ready') ?? conditionOf(instance, 'InstanceSynced');
  const failed = state === 'ERROR' || state === 'FAILED' || /^(Management|Resolution)Failed$/.test(ready?.reason ?? '');
  if (ready) {
    const found = healthFrom(
      failed ? 'degraded' : ready.status === 'True' ? 'healthy' : 'progressing',
      instance,
      ready,
    );
    // Old versions write InstanceSynced with a new time at every retry, so its time says nothing about the wait.
    const isWaiting = ready.type === 'InstanceSynced' && found.status === 'progressing';
    return isWaiting ? { ...found, since: getString(instance.body, 'metadata', 'creationTimestamp') } : found;
  }
  // A definition that declares its own conditions may have no Ready.
  if (state === undefined) return undefined;
  const status = failed ? 'degraded' : state === 'ACTIVE' ? 'healthy' : 'progressing';
  return health(status, `state ${state}`, instance, ['status', 'state']);
}

/** Also for a graph revision. Every condition counts, because their names differ between versions. */
export function readDefinitionHealth(object: Resource): Health | undefined {
  const conditions = conditionsOf(object);
  const failed = conditions.find(({ status }) => status === 'False');
  if (failed) return { ...healthFrom('degraded', object, failed), own: true };
  const telling = conditions.find(({ status }) => status !== 'True') ?? conditionOf(object, 'Ready') ?? conditions[0];
  return telling && healthFrom(telling.status === 'True' ? 'healthy' : 'progressing', object, telling);
}
