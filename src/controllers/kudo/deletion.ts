// See pkg/controller/instance/instance_controller.go. KUDO adds its finalizer only if the operator has a cleanup plan.
import { causes } from '../../graph/causes.js';
import { caveat, finalizer, keeps, type DeletionFact, type Obstacle } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { mayHoldData, type Inferred } from '../../graph/inference.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { labelProof, proof } from '../../model/evidence.js';
import { parseType } from '../../model/id.js';
import { getField } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { nameOf } from '../../model/words.js';
import { inferFromTemplates, type Template } from '../shared/templates.js';
import { findOperatorVersion } from './dependencies.js';
import { FINALIZER, IMAGES, system } from './names.js';
import { isRun, listTasks, readOperatorVersion } from './packages.js';
import { listRuns, readPlans } from './plans.js';
import { readRunHealth } from './status.js';
import { listTemplateObjects } from './templates.js';

export function inferChildren(instance: Resource, graph: Graph): Inferred[] {
  if (instance.live) return [];
  const version = findOperatorVersion(instance, graph.index);
  const templates = version && isPresent(version) ? listOwnedTemplates(version, graph) : undefined;
  return inferFromTemplates(instance, templates, graph);
}

export function describeInstanceDeletion(instance: Resource, graph: Graph): DeletionFact[] {
  if (!instance.live) return [];
  const version = findOperatorVersion(instance, graph.index);
  const kept = graph
    .childCandidatesOf(instance)
    .filter((candidate) => candidate.system === system && candidate.standing === 'owner' && !candidate.collected)
    .map(({ child }) => {
      const because =
        child.namespace === '' ? 'a cluster-scoped child has no ownerReference' : 'it has no ownerReference';
      return keeps(child, because, labelProof(child, 'kudo.dev/instance'));
    });
  return instance.finalizers.includes(FINALIZER) ? [...describeCleanup(instance, version, graph), ...kept] : kept;
}

/** The templates of the objects that get an ownerReference, which are the namespaced ones. */
function listOwnedTemplates(version: Resource, { index }: Graph): Template[] {
  const operator = readOperatorVersion(version);
  const tasks = listTasks(operator).filter((task) => task.kind !== 'Delete' && isRun(task, operator));
  const deployed = tasks.filter((task) => task.kind === 'Apply' && isRun(task, operator, 'deploy'));
  const certain = new Set(listTemplateObjects(deployed, operator).map(({ file }) => file));
  const templates = listTemplateObjects(tasks, operator)
    .filter(({ type = '' }) => index.kinds.isNamespaced(type) !== false)
    .map(({ file, text, apiVersion, kind, type = '', isConditional }): Template => {
      // Only the kind is read, which says too little about a custom resource or a StatefulSet that deletes its claims.
      const isKindEnough = isBuiltInGroup(parseType(type).group) && !text.includes('whenDeleted');
      return {
        body: isKindEnough ? { apiVersion, kind } : undefined,
        isOptional: isConditional || !certain.has(file),
        proof: proof(version, ['spec', 'templates', file], `makes a ${kind ?? 'resource'}`),
      };
    });
  const dependencies = tasks
    .filter(({ kind }) => kind === 'KudoOperator')
    .map(({ path }) => ({ body: undefined, proof: proof(version, ['spec', ...path], 'installs an operator') }));
  return [...templates, ...dependencies];
}

function describeCleanup(instance: Resource, version: Resource | undefined, graph: Graph): DeletionFact[] {
  const operator = version && readOperatorVersion(version);
  const tasks = operator ? listTasks(operator).filter((task) => isRun(task, operator, 'cleanup')) : [];
  const facts: DeletionFact[] = [
    finalizer(FINALIZER, {
      needs: [...(version ? [version] : []), ...findControllerWorkload(IMAGES, graph.index)],
      creates: tasks.some(({ kind }) => kind === 'Apply' || kind === 'Pipe'),
      blocked: findCleanupObstacle(instance, version, graph),
    }),
  ];
  const deleting = tasks.filter(({ kind }) => kind === 'Delete' || kind === 'Toggle');
  if (!version || !operator || deleting.length === 0) return facts;
  facts.push(
    caveat(
      `The cleanup plan of ${nameOf(instance)} deletes what its templates name, which may include objects shown as kept.`,
    ),
  );
  const risky = listTemplateObjects(deleting, operator).find(({ type }) => type === undefined || mayHoldData(type));
  if (!risky) return facts;
  return [
    ...facts,
    {
      is: 'unknown-loss',
      finalizer: FINALIZER,
      because: `its cleanup plan deletes the ${risky.kind ?? 'object'} in the template ${risky.file}, which is not rendered here`,
      proof: proof(version, ['spec', 'templates', risky.file], 'is in a Delete task of the cleanup plan'),
      remedy: `Read the template ${risky.file} in ${nameOf(version)} to see which object that is.`,
    },
  ];
}

function findCleanupObstacle(instance: Resource, version: Resource | undefined, graph: Graph): Obstacle | undefined {
  const run = listRuns(instance, graph).find(({ name }) => name === 'cleanup');
  if (!run || run.status === 'COMPLETE') return undefined;
  const { status, reason, proof: evidence, waitsFor = [] } = readRunHealth(run, instance, graph);
  if (version && isPresent(version) && getField(readPlans(version), 'cleanup') === undefined) {
    return {
      because: `its status expects a cleanup plan that ${nameOf(version)} does not have`,
      proof: evidence,
      remedy: `Put the cleanup plan back in ${nameOf(version)}, or remove the finalizer if there is nothing to clean up.`,
    };
  }
  if (status === 'degraded') {
    return {
      because: `its ${reason}`,
      proof: evidence,
      remedy:
        'Fix the error that the step reports, then run the plan again by giving spec.planExecution.uid a new value.',
      cause: causes.health(instance),
    };
  }
  const failing = waitsFor
    .flatMap((object) => [object, ...graph.descendantsOf(object)])
    .findLast((object) => graph.healthOf(object).status === 'degraded');
  if (!failing) return undefined;
  const awaited =
    waitsFor.find((object) => object === failing || graph.descendantsOf(object).includes(failing)) ?? failing;
  const detail = awaited === failing ? 'which' : `whose ${nameOf(failing)}`;
  return {
    object: failing,
    because: `its cleanup plan waits for ${nameOf(awaited)}, ${detail} is failing (${graph.healthOf(failing).reason})`,
    proof: evidence,
    remedy: `Get ${nameOf(awaited)} to finish. Parameters cannot change during deletion, so fix the object or its template in ${version ? nameOf(version) : 'the OperatorVersion'}.`,
    cause: causes.health(failing),
  };
}
