import { proof } from '../../model/evidence.js';
import type { Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { health, healthFrom, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { conditionOf } from '../../model/conditions.js';
import { getBoolean, getString } from '../../model/json.js';
import type { Remedy } from '../../model/remedy.js';
import { shellWord } from '../../model/words.js';
import { commandToSet } from '../shared/kubectl.js';
import { activePause } from '../shared/pause-switch.js';
import { system } from './names.js';
import { appliedBy, findBlockingSteps, isRunning, readExecution, listRuns, type Run } from './plans.js';

export function readInstanceHealth(instance: Resource, graph: Graph): Health | undefined {
  const ready = conditionOf(instance, 'Ready');
  const run = listRuns(instance, graph).find(({ current }) => current);
  const own = run && readRunHealth(run, instance, graph);
  if (own?.status === 'degraded' && ready?.status === 'True')
    return { ...own, reason: `${own.reason}, although Ready=True` };
  if (own && own.status !== 'healthy')
    return { ...own, since: own.since ?? (ready?.status === 'Unknown' ? ready.since : undefined) };
  if (ready && ready.status !== 'True') return healthFrom('progressing', instance, ready);
  const summary = getString(instance.body, 'status', 'status');
  if (own || summary === undefined) return own ?? (ready && healthFrom('healthy', instance, ready));
  const status = summary === 'COMPLETE' ? 'healthy' : summary.endsWith('ERROR') ? 'degraded' : 'progressing';
  return health(status, `its plan is ${summary}`, instance, ['status', 'status']);
}

export function readRunHealth(run: Run, instance: Resource, graph: Graph): Health {
  const blocking = findBlockingSteps(run);
  const failed = blocking.find(({ step }) => step.status.endsWith('ERROR'));
  const { phase, step } = failed ?? blocking[0] ?? {};
  const place = phase && step ? ` at step ${phase.name}/${step.name}` : '';
  const path = step?.path ?? run.path;
  const message = step?.message ?? run.message;
  if (run.status === 'COMPLETE') return health('healthy', `plan ${run.name} is complete`, run.holder, run.path);
  const applied = phase && step ? appliedBy(instance, [run.name, phase.name, step.name], graph) : [];
  const own = !applied.some(
    (each) => each !== run.holder && each.kind !== 'Instance' && graph.healthOf(each).status === 'degraded',
  );
  if (run.status === 'FATAL_ERROR') {
    return health('degraded', `plan ${run.name} failed fatally${place}`, run.holder, path, {
      message,
      since: run.time,
      own,
      remedy: [
        { text: 'KUDO does not retry a fatal error. Fix the template or the parameter that the message names.' },
        { text: 'Then start the plan again:', command: commandToTrigger(run, instance) },
      ],
    });
  }
  if (failed || run.status === 'ERROR') {
    const remedy = wayOut(instance, message);
    return health('degraded', `plan ${run.name} keeps failing${place}`, run.holder, path, { message, own, remedy });
  }
  // The Instance of a dependency has no step annotations, so this list can be empty.
  const waitsFor = blocking.flatMap((each) => appliedBy(instance, [run.name, each.phase.name, each.step.name], graph));
  const reason = `plan ${run.name} is ${isRunning(run) ? 'in progress' : 'scheduled'}${place}`;
  return health('progressing', reason, run.holder, path, {
    message,
    waitsFor: waitsFor.length > 0 ? waitsFor : undefined,
    remedy: wayOut(instance),
  });
}

function commandToTrigger(run: Run, { name, namespace }: Resource): string {
  return `kubectl kudo plan trigger --name ${shellWord(run.name)} --instance ${shellWord(name)} -n ${shellWord(namespace)}`;
}

/**
 * While a plan runs, the webhook refuses an upgrade and any other plan, but accepts a parameter of the same plan. It
 * ends a run whose status is terminal. See isPlanTerminal in pkg/webhook/instance_admission.go.
 */
function wayOut(instance: Resource, message = ''): Remedy | undefined {
  // Earlier versions keep a run in a PlanExecution, and start the next whatever became of it.
  if (instance.apiVersion.endsWith('/v1alpha1')) return undefined;
  const fix = /immutable|updates to statefulset spec/i.test(message)
    ? 'The step changes a field that cannot be updated. Set the parameter back, or delete that object with --cascade=orphan so that the step creates it again.'
    : 'Fix what the step fails on or waits for.';
  return [
    { text: `KUDO tries the step for ever, and refuses upgrades and other plans until it succeeds. ${fix}` },
    {
      text: 'To give the plan up instead, so that an upgrade is accepted:',
      command: commandToSet(instance, ['spec', 'planExecution', 'status'], 'FATAL_ERROR'),
    },
  ];
}

export function readExecutionHealth(execution: Resource, graph: Graph): Health | undefined {
  const instance = instanceOf(execution, graph.index);
  // An execution that a newer one replaced can stay IN_PROGRESS forever.
  if (instance && !isActive(execution, instance)) return { status: 'healthy', reason: 'an earlier run' };
  const run = readExecution(execution, {}, true);
  return run.status === '' ? undefined : readRunHealth(run, instance ?? execution, graph);
}

function instanceOf(execution: Resource, index: Index): Resource | undefined {
  const { group, namespace, body } = execution;
  return index.find({ group, kind: 'Instance', namespace, name: getString(body, 'spec', 'instance', 'name') ?? '' });
}

function isActive(execution: Resource, instance: Resource): boolean {
  return getString(instance.body, 'status', 'activePlan', 'name') === execution.name;
}

/** `suspend` on the active PlanExecution is the only way to pause KUDO. Versions from 0.7 have none. */
export function findPauses(execution: Resource, index: Index): Pause[] {
  if (getBoolean(execution.body, 'spec', 'suspend') !== true) return [];
  const instance = instanceOf(execution, index);
  if (!instance || !isActive(execution, instance)) return [];
  const says = proof(execution, ['spec', 'suspend'], 'is true');
  const own = activePause(says, system, 'is suspended', 'The plan does not advance.');
  return [{ ...own, object: instance, summary: 'has its active plan suspended' }, own];
}
