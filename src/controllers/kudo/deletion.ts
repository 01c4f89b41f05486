import { causes, caveat, finalizer, spared, type DeletionFact, type Obstacle } from '../../graph/deletion-facts.js';
import { labelProof } from '../../graph/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { runnerOf } from '../../graph/installations.js';
import type { Node } from '../../graph/node.js';
import { at, list, text, texts } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { FINALIZER, IMAGES, system } from './names.js';
import { versionOf } from './needs.js';
import { plansIn, runsOf } from './plans.js';
import { runHealth } from './status.js';

export function instanceDeletion(instance: Node, graph: Graph): DeletionFact[] {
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
  const needs = [...(version ? [version] : []), ...runnerOf(IMAGES, graph.index)];
  const creates = kinds.includes('Apply') || kinds.includes('Pipe');
  return [finalizer(FINALIZER, { needs, creates, blocked: cleanupObstacle(instance, version, graph) }), ...facts];
}

function cleanupTaskKinds(version: Node | undefined): (string | undefined)[] {
  const names = list(plansIn(version), 'cleanup', 'phases').flatMap((phase) =>
    list(phase, 'steps').flatMap((step) => texts(step, 'tasks')),
  );
  return list(version?.body, 'spec', 'tasks')
    .filter((task) => names.includes(text(task, 'name') ?? ''))
    .map((task) => text(task, 'kind'));
}

function cleanupObstacle(instance: Node, version: Node | undefined, graph: Graph): Obstacle | undefined {
  const run = runsOf(instance, graph).find(({ name }) => name === 'cleanup');
  if (!run || run.status === 'COMPLETE') return undefined;
  const { status, reason, proof, waitsFor = [] } = runHealth(run, instance, graph);
  if (version && !version.absence && at(plansIn(version), 'cleanup') === undefined) {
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
