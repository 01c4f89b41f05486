import type { DeployerChange, Pruning } from '../../../graph/change-facts.js';
import type { Reason } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { proof } from '../../../model/evidence.js';
import { nameOf } from '../../../model/words.js';
import { whyApplicationsStay } from '../application-set.js';
import { APPLICATION, APPLICATION_SET, automates, isAutomated } from '../application.js';
import { whyNotTracked } from '../copied-markers.js';
import { isHook } from '../hooks.js';
import { whyNotPermitted } from '../projects.js';
import { applicationOption, explainIgnoredOption, objectOption, protectionOf } from '../sync-options.js';

const AUTOMATED = ['spec', 'syncPolicy', 'automated'];

export function pruningOf(object: Resource, deployer: DeployerChange, graph: Graph): Pruning | undefined {
  if (deployer.now.type === APPLICATION_SET) return pruningBySet(deployer, graph);
  return deployer.now.type === APPLICATION ? pruningByApplication(object, deployer, graph) : undefined;
}

function pruningBySet({ now, before, after }: DeployerChange, { index }: Graph): Pruning {
  const kept = whyApplicationsStay(after ?? before ?? now, index);
  return kept ? { outcome: 'kept', ...kept } : { outcome: 'deleted', because: `${nameOf(now)} no longer generates it` };
}

function pruningByApplication(object: Resource, deployer: DeployerChange, { index }: Graph): Pruning {
  const { now, before, after, emptied, successor } = deployer;
  const running = now.absence ? before : now;
  const next = after ?? running ?? now;
  const option = protectionOf('Prune', object, next, index);
  if (option?.value === 'false' || option?.value === 'confirm') {
    const because = `it has the sync option Prune=${option.value}`;
    return { outcome: option.value === 'false' ? 'kept' : 'maybe', because, proof: option.proof };
  }
  if (isHook(object)) return { outcome: 'kept', because: 'a hook is not pruned' };
  const untouched = whyNotTracked(object, now, index) ?? whyNotPermitted(object, now, index);
  if (untouched) return { outcome: 'kept', ...untouched };
  if (next.absence) return { outcome: 'maybe', because: `${nameOf(now)} was not captured, and may prune it` };
  if (!automates(next, 'prune')) {
    const off = proof(next, [...AUTOMATED, 'prune'], 'is not true');
    return running && automates(running, 'prune')
      ? {
          outcome: 'maybe',
          because: 'pruning is turned off in the same merge, which Argo CD may see too late',
          proof: off,
        }
      : { outcome: 'kept', because: `${nameOf(next)} prunes only when someone asks it to`, proof: off };
  }
  if (emptied && !automates(next, 'allowEmpty')) {
    const because = 'automatic sync refuses to empty an Application, until it has something else to apply';
    return { outcome: 'maybe', because, proof: proof(next, [...AUTOMATED, 'allowEmpty'], 'is not true') };
  }
  const stopped = whyFailedSyncKeeps(object, next, deployer);
  if (stopped) return { outcome: 'kept', ...stopped };
  const policy = applicationOption('PrunePropagationPolicy', next)?.value;
  return {
    outcome: 'deleted',
    because: `Argo CD prunes it${explainIgnoredOption('Prune', next, index)}`,
    proof: proof(next, [...AUTOMATED, 'prune'], 'is true'),
    // An Application that waits to be synced by hand cannot take the object over in time.
    beforeSuccessor: successor?.deployer.type === APPLICATION && !isAutomated(successor.deployer),
    cascade: policy === 'background' || policy === 'orphan' ? policy : 'foreground',
  };
}

/** A sync prunes before it applies, so a refused update saves an object only if its pruning is put off to the end. */
function whyFailedSyncKeeps(
  object: Resource,
  application: Resource,
  { refused = [] }: DeployerChange,
): Reason | undefined {
  const [failing] = refused;
  const last = [objectOption('PruneLast', object), applicationOption('PruneLast', application)].find(
    (option) => option?.value === 'true',
  );
  if (!failing || !last) return undefined;
  return {
    because: `the sync fails on ${nameOf(failing)}, and with PruneLast prunes nothing before that`,
    proof: last.proof,
  };
}

/** Argo CD reads `Force=true` only from the object's own annotation, and never from the Application. */
export function forcingOf(object: Resource, application: Resource): Reason | undefined {
  const option = application.type === APPLICATION ? objectOption('Force', object) : undefined;
  return option?.value === 'true' ? { because: 'Argo CD recreates it, by Force=true', proof: option.proof } : undefined;
}
