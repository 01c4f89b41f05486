import { proof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import { healthFrom, neverReconciled, type Health } from '../../graph/health.js';
import { nameOf } from '../../model/words.js';
import { syncedAndReady, wedgedCreate } from '../shared/crossplane-runtime.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { hasSwitch, pauseBySwitch, type PauseSwitch } from '../shared/pause-switch.js';
import { conditionOf, conditionsOf } from '../../model/conditions.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { hasNoPolicies } from './management.js';
import { system } from './names.js';
import { isInactive } from './ownership.js';
import { credentialsOf } from './providers.js';
import { roleOf } from './roles.js';

const PAUSE: PauseSwitch = {
  system,
  key: 'crossplane.io/paused',
  on: 'true',
  summary: 'is paused',
  effect: 'Crossplane does not reconcile it, and deleting it hangs. What lies beneath it keeps running.',
};
const PAUSABLE = /^((Provider|Function|Configuration)(Revision)?|ManagedResource\w+|(Cron|Watch)Operation)$/;

export function pausesOf(object: Resource, index: Index): Pause[] {
  const role = roleOf(object, index)?.name;
  const pauses: Pause[] = [];
  if (hasSwitch(object, PAUSE)) {
    // Any other custom kind may be a claim whose definition is elsewhere.
    const deaf =
      isBuiltInGroup(object.group) || role === 'provider config' || (role === 'system' && !PAUSABLE.test(object.kind));
    pauses.push(...pauseBySwitch(object, PAUSE, deaf ? `Crossplane does not read it on a ${object.kind}.` : undefined));
  }
  if (role === 'managed resource' && hasNoPolicies(object)) {
    const says = proof(object, ['spec', 'managementPolicies'], 'is empty');
    const remedy = 'Set spec.managementPolicies to ["*"], or to the actions that it may take.';
    pauses.push(
      pause({
        object,
        system,
        state: 'active',
        summary: 'is paused by empty managementPolicies',
        effect: PAUSE.effect,
        remedy,
        proof: says,
      }),
    );
  }
  return pauses;
}

export function healthOf(object: Resource, index: Index): Health | undefined {
  const role = roleOf(object, index);
  if (role === undefined) return undefined;
  if (role.name === 'provider config') return configHealth(object, index);
  if (role.name === 'system') return systemHealth(object);
  const own = syncedAndReady(object) ?? (role.confidence === 'high' ? neverReconciled(object) : undefined);
  const wedged = wedgedCreate(object, 'crossplane.io');
  if (own && wedged)
    return { ...own, reason: 'halted by a create whose result was never recorded', proof: wedged.proof };
  const failed = conditionOf(object, 'LastAsyncOperation', 'False');
  return failed && own?.status !== 'degraded' ? healthFrom('degraded', object, failed) : own;
}

/** A Secret that is gone is a missing dependency. One that lacks the key shows nowhere else. */
function configHealth(config: Resource, index: Index): Health | undefined {
  const bad = credentialsOf(config, index).find(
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

const VERDICTS =
  /^(Healthy|RevisionHealthy|RuntimeHealthy|Installed|Established|Offered|ValidPipeline|Ready|Synced|Succeeded)$/;

function systemHealth(object: Resource): Health | undefined {
  const conditions = conditionsOf(object).filter(({ type }) => VERDICTS.test(type));
  // Old revisions and definitions that nobody activated are meant to be idle.
  if (isInactive(object) || conditions.some(({ reason }) => reason === 'InactiveManagedResource')) {
    return { status: 'healthy', reason: 'inactive' };
  }
  const bad = conditions.find(({ status, reason }) => status !== 'True' && reason !== 'ReconcilePaused');
  if (!bad) return conditions[0] && healthFrom('healthy', object, conditions[0]);
  const passing = bad.status !== 'False' || /^(Unpacking|Terminating|Creating|Awaiting|Pending)/.test(bad.reason ?? '');
  return healthFrom(passing ? 'progressing' : 'degraded', object, bad);
}
