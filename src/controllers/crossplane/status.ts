import { proof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import { healthFrom, neverReconciled, type Health } from '../../graph/health.js';
import { nameOf } from '../../model/words.js';
import { readRuntimeHealth } from '../shared/crossplane-runtime.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { hasSwitch, pauseBySwitch, type PauseSwitch } from '../shared/pause-switch.js';
import { conditionOf, conditionsOf } from '../../model/conditions.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { hasNoPolicies } from './management.js';
import { system } from './names.js';
import { isInactive } from './ownership.js';
import { findCredentials } from './credentials.js';
import { findRole } from './roles.js';

const PAUSE: PauseSwitch = {
  system,
  key: 'crossplane.io/paused',
  on: 'true',
  summary: 'is paused',
  effect: 'Crossplane does not reconcile it, and deleting it hangs. The objects that it owns keep running.',
};
const PAUSABLE = /^((Provider|Function|Configuration)(Revision)?|ManagedResource\w+|(Cron|Watch)Operation)$/;

export function findPauses(object: Resource, index: Index): Pause[] {
  const role = findRole(object, index)?.name;
  const pauses: Pause[] = [];
  if (hasSwitch(object, PAUSE)) {
    // Any other custom kind may be a claim whose definition is elsewhere.
    const ignoresPause =
      isBuiltInGroup(object.group) || role === 'provider config' || (role === 'system' && !PAUSABLE.test(object.kind));
    pauses.push(
      ...pauseBySwitch(object, PAUSE, ignoresPause ? `Crossplane does not read it on a ${object.kind}.` : undefined),
    );
  }
  if (role === 'managed resource' && hasNoPolicies(object)) {
    const evidence = proof(object, ['spec', 'managementPolicies'], 'is empty');
    const remedy = 'Set spec.managementPolicies to ["*"], or to the actions that it may take.';
    pauses.push(
      pause({
        object,
        system,
        state: 'active',
        summary: 'is paused by empty managementPolicies',
        effect: PAUSE.effect,
        remedy,
        proof: evidence,
      }),
    );
  }
  return pauses;
}

export function readHealth(object: Resource, index: Index): Health | undefined {
  const role = findRole(object, index);
  if (role === undefined) return undefined;
  if (role.name === 'provider config') return configHealth(object, index);
  if (role.name === 'system') return systemHealth(object);
  const own =
    readRuntimeHealth(object, 'crossplane.io', index) ??
    (role.confidence === 'high' ? neverReconciled(object) : undefined);

  const failed = conditionOf(object, 'LastAsyncOperation', 'False');
  return failed && own?.status !== 'degraded' ? healthFrom('degraded', object, failed) : own;
}

/** A Secret that is gone is reported as a missing dependency. This reports one that exists but lacks the key. */
function configHealth(config: Resource, index: Index): Health | undefined {
  const bad = findCredentials(config, index).find(
    ({ state, secret }) => state === 'missing' && secret?.live && !secret.absence,
  );
  return (
    bad?.secret && {
      status: 'degraded',
      reason: `${nameOf(bad.secret)} is there, but ${bad.why}`,
      proof: bad.proof,
      own: true,
    }
  );
}

const HEALTH_CONDITIONS =
  /^(Healthy|RevisionHealthy|RuntimeHealthy|Installed|Resolved|Established|Offered|ValidPipeline|Ready|Synced|Succeeded)$/;

function systemHealth(object: Resource): Health | undefined {
  const conditions = conditionsOf(object).filter(({ type }) => HEALTH_CONDITIONS.test(type));
  // Old revisions and definitions that nobody activated are meant to be idle.
  if (isInactive(object) || conditions.some(({ reason }) => reason === 'InactiveManagedResource')) {
    return { status: 'healthy', reason: 'inactive' };
  }
  const unmet = conditions.filter(({ status, reason }) => status !== 'True' && reason !== 'ReconcilePaused');
  const bad = unmet.find(({ status }) => status === 'False') ?? unmet[0];
  if (!bad) return conditions[0] && healthFrom('healthy', object, conditions[0]);
  const isUnderWay =
    bad.status !== 'False' || /^(Unpacking|Terminating|Creating|Awaiting|Pending)/.test(bad.reason ?? '');
  // A package that cannot be fetched keeps the reason UnpackingPackage, and only the message shows the error.
  const hasFailed = /^(cannot|failed) /.test(bad.message ?? '');
  return healthFrom(isUnderWay && !hasFailed ? 'progressing' : 'degraded', object, bad);
}
