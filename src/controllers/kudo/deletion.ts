import { causes } from '../../graph/causes.js';
import { caveat, finalizer, spared, type DeletionFact, type Obstacle } from '../../graph/deletion-facts.js';
import { labelProof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getList, getString, getStrings } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { FINALIZER, IMAGES, system } from './names.js';
import { versionOf } from './needs.js';
import { plansIn, runsOf } from './plans.js';
import { runHealth } from './status.js';

export function instanceDeletion(instance: Resource, graph: Graph): DeletionFact[] {
  const version = versionOf(instance, graph.index);
  const facts: DeletionFact[] = graph
    .claimsBy(instance)
    .filter((claim) => claim.system === system && claim.standing === 'owner' && !claim.collected)
    .map(({ child }) => {
      const because =
        child.namespace === '' ? 'a cluster-scoped child has no ownerReference' : 'it has no ownerReference';
      return spared(child, because, labelProof(child, 'kudo.dev/instance'));
    });
  if (!instance.finalizers.includes(FINALIZER)) return facts;
  const kinds = cleanupTaskKinds(version);
  if (kinds.includes('Delete') || kinds.includes('Toggle')) {
    facts.push(
      caveat(
        `The cleanup plan of ${nameOf(instance)} deletes what its templates name, which may include objects shown as kept.`,
      ),
    );
  }
  const needs = [...(version ? [version] : []), ...findControllerWorkload(IMAGES, graph.index)];
  const creates = kinds.includes('Apply') || kinds.includes('Pipe');
  return [finalizer(FINALIZER, { needs, creates, blocked: cleanupObstacle(instance, version, graph) }), ...facts];
}

function cleanupTaskKinds(version: Resource | undefined): (string | undefined)[] {
  const names = getList(plansIn(version), 'cleanup', 'phases').flatMap((phase) =>
    getList(phase, 'steps').flatMap((step) => getStrings(step, 'tasks')),
  );
  return getList(version?.body, 'spec', 'tasks')
    .filter((task) => names.includes(getString(task, 'name') ?? ''))
    .map((task) => getString(task, 'kind'));
}

function cleanupObstacle(instance: Resource, version: Resource | undefined, graph: Graph): Obstacle | undefined {
  const run = runsOf(instance, graph).find(({ name }) => name === 'cleanup');
  if (!run || run.status === 'COMPLETE') return undefined;
  const { status, reason, proof, waitsFor = [] } = runHealth(run, instance, graph);
  if (version && !version.absence && getField(plansIn(version), 'cleanup') === undefined) {
    const remedy = `Put the cleanup plan back in ${nameOf(version)}, or remove the finalizer if there is nothing to clean up.`;
    return { because: `its status expects a cleanup plan that ${nameOf(version)} does not have`, proof, remedy };
  }
  if (status === 'degraded') {
    const remedy = 'Mend what the step reports, then run the plan again by giving spec.planExecution.uid a new value.';
    return { because: `its ${reason}`, proof, remedy, cause: causes.health(instance) };
  }
  const failing = waitsFor
    .flatMap((node) => [node, ...graph.descendantsOf(node)])
    .findLast((node) => graph.healthOf(node).status === 'degraded');
  if (!failing) return undefined;
  const waited = waitsFor.find((node) => node === failing || graph.descendantsOf(node).includes(failing)) ?? failing;
  const detail = waited === failing ? 'which' : `whose ${nameOf(failing)}`;
  return {
    node: failing,
    because: `its cleanup plan waits for ${nameOf(waited)}, ${detail} is failing (${graph.healthOf(failing).reason})`,
    proof,
    remedy: `Get ${nameOf(waited)} to finish. Parameters cannot change during deletion, so mend the object or its template in ${version ? nameOf(version) : 'the OperatorVersion'}.`,
    cause: causes.health(failing),
  };
}
