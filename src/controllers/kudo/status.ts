import { proof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { health, healthFrom, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { conditionOf } from '../../model/conditions.js';
import { getBoolean, getString } from '../../model/json.js';
import { kubectlTarget } from '../../model/words.js';
import { isKudo, system } from './names.js';
import { appliedBy, holdersOf, isRunning, runOf, runsOf, type Run } from './plans.js';

export function instanceHealth(instance: Resource, graph: Graph): Health | undefined {
  const ready = conditionOf(instance, 'Ready');
  const run = runsOf(instance, graph).find(({ current }) => current);
  const own = run && runHealth(run, instance, graph);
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

export function runHealth(run: Run, instance: Resource, graph: Graph): Health {
  const holders = holdersOf(run);
  const failed = holders.find(({ step }) => step.status.endsWith('ERROR'));
  const { phase, step } = failed ?? holders[0] ?? {};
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
    });
  }
  if (failed || run.status === 'ERROR')
    return health('degraded', `plan ${run.name} keeps failing${place}`, run.holder, path, { message, own });
  // A step that runs a dependency leaves no mark on that Instance.
  const waitsFor = holders.flatMap((each) => appliedBy(instance, [run.name, each.phase.name, each.step.name], graph));
  const reason = `plan ${run.name} is ${isRunning(run) ? 'in progress' : 'scheduled'}${place}`;
  return health('progressing', reason, run.holder, path, {
    message,
    waitsFor: waitsFor.length > 0 ? waitsFor : undefined,
  });
}

export function executionHealth(execution: Resource, graph: Graph): Health | undefined {
  const instance = instanceOf(execution, graph.index);
  // One that a newer plan replaced can say IN_PROGRESS for ever.
  if (instance && !isActive(execution, instance)) return { status: 'healthy', reason: 'an earlier run' };
  const run = runOf(execution, {}, true);
  return run.status === '' ? undefined : runHealth(run, instance ?? execution, graph);
}

function instanceOf(execution: Resource, index: Index): Resource | undefined {
  const { group, namespace, body } = execution;
  return index.find({ group, kind: 'Instance', namespace, name: getString(body, 'spec', 'instance', 'name') ?? '' });
}

function isActive(execution: Resource, instance: Resource): boolean {
  return getString(instance.body, 'status', 'activePlan', 'name') === execution.name;
}

/** The only pause that KUDO ever had, and only on the run that is active. */
export function pausesOf(execution: Resource, index: Index): Pause[] {
  if (!isKudo(execution, 'PlanExecution') || getBoolean(execution.body, 'spec', 'suspend') !== true) return [];
  const instance = instanceOf(execution, index);
  if (!instance || !isActive(execution, instance)) return [];
  const shared = {
    system,
    state: 'active',
    effect: 'The plan does not advance.',
    remedy: {
      text: 'Resume it:',
      command: `kubectl patch ${kubectlTarget(execution)} --type merge -p '{"spec":{"suspend":false}}'`,
    },
    proof: proof(execution, ['spec', 'suspend'], 'is true'),
  } as const;
  return [
    pause({ ...shared, object: instance, summary: 'has its active plan suspended' }),
    pause({ ...shared, object: execution, summary: 'is suspended' }),
  ];
}
