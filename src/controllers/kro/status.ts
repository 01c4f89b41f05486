import type { Pause } from '../../graph/facts.js';
import { health, healthFrom, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { hasSwitch, pauseBySwitch, type PauseSwitch } from '../shared/pause-switch.js';
import { conditionOf, conditionsOf } from '../../model/conditions.js';
import { getString } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { isAtLeast } from '../../model/version.js';
import { isDefinition } from './definitions.js';
import { system } from './names.js';

const SUSPENSION: PauseSwitch = {
  system,
  key: 'kro.run/reconcile',
  on: 'suspended',
  accepts: (value) => /^(suspended|disabled)$/i.test(value),
  summary: 'is suspended',
  effect: 'kro neither applies nor prunes its children. Nested instances keep running, and deletion still works.',
};

export function pausesOf(object: Resource, index: Index): Pause[] {
  if (!hasSwitch(object, SUSPENSION)) return [];
  // Any custom kind may be an instance whose definition is elsewhere.
  if (isBuiltInGroup(object.group) || isDefinition(object))
    return pauseBySwitch(object, SUSPENSION, 'kro reads it only on an instance.');
  const version = versionOn(object) ?? index.version(system);
  const floor = /^suspended$/i.test(object.annotations[SUSPENSION.key] ?? '') ? '0.9.1' : '0.9.0';
  const tooOld = version !== undefined && !isAtLeast(version, floor);
  return pauseBySwitch(
    object,
    SUSPENSION,
    tooOld ? `kro ${version} does not know it; that takes ${floor}.` : undefined,
  );
}

export function versionOn({ labels }: Resource): string | undefined {
  return /^v?(\d+\.\d+\.\d+)/.exec(labels['kro.run/kro-version'] ?? '')?.[1];
}

export function instanceHealth(instance: Resource): Health | undefined {
  const state = getString(instance.body, 'status', 'state');
  const ready = conditionOf(instance, 'Ready') ?? conditionOf(instance, 'InstanceSynced');
  const failed = state === 'ERROR' || state === 'FAILED' || /^(Management|Resolution)Failed$/.test(ready?.reason ?? '');
  if (ready)
    return healthFrom(failed ? 'degraded' : ready.status === 'True' ? 'healthy' : 'progressing', instance, ready);
  // A definition with conditions of its own may have no Ready.
  if (state === undefined) return undefined;
  return health(failed ? 'degraded' : state === 'ACTIVE' ? 'healthy' : 'progressing', `state ${state}`, instance, [
    'status',
    'state',
  ]);
}

/** Of a definition or a graph revision. The conditions' names differ by version. */
export function graphHealth(object: Resource): Health | undefined {
  const conditions = conditionsOf(object);
  const failed = conditions.find(({ status }) => status === 'False');
  if (failed) return { ...healthFrom('degraded', object, failed), own: true };
  const telling = conditions.find(({ status }) => status !== 'True') ?? conditionOf(object, 'Ready') ?? conditions[0];
  return telling && healthFrom(telling.status === 'True' ? 'healthy' : 'progressing', object, telling);
}
