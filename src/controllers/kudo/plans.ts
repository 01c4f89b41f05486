// One shape for plan runs, whether they are recorded in `planStatus` or in PlanExecutions.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getList, getRecord, getString, type Json, type JsonObject, type Path } from '../../model/json.js';
import { sortedBy } from '../../model/order.js';
import { isKudo } from './names.js';
import { findOperatorVersion } from './dependencies.js';
import { stepMarkedOn } from './ownership.js';

export interface PlanElement {
  readonly name: string;
  readonly status: string;
  readonly message: string | undefined;
  readonly strategy: string | undefined;
  /** A plan's phases, or a phase's steps. */
  readonly parts: readonly PlanElement[];
  readonly path: Path;
}

export interface Run extends PlanElement {
  /** The object that `path` is in. */
  readonly holder: Resource;
  readonly time: string | undefined;
  /** The plan that is running, or else the one that ran last. */
  readonly current: boolean;
}

export function isRunning({ status }: PlanElement): boolean {
  return status === 'PENDING' || status === 'IN_PROGRESS' || status === 'ERROR';
}

/** An example in KUDO's FAQ puts `plans` next to `spec`. KUDO does not read them there, but they are still shown. */
export function readPlans(version: Resource | undefined): JsonObject {
  return getRecord(getField(version?.body, 'spec', 'plans') ?? getField(version?.body, 'plans'));
}

export function readPlanElement(
  name: string,
  state: Json | undefined,
  spec: Json | undefined,
  path: Path,
  levels = ['phases', 'steps'],
): PlanElement {
  const [level, ...deeper] = levels;
  const declared = level === undefined ? [] : getList(spec, level);
  const recorded = level === undefined ? [] : getList(state, level);
  const parts = (recorded.length > 0 ? recorded : declared).map((part, position) => {
    const partName = getString(part, 'name') ?? '';
    const partSpec = declared.find((each) => getString(each, 'name') === partName);
    return readPlanElement(partName, recorded[position], partSpec, [...path, level ?? '', position], deeper);
  });
  const status = getString(state, 'status') ?? getString(state, 'state') ?? '';
  return {
    name,
    status,
    message: getString(state, 'message'),
    strategy: getString(state, 'strategy') ?? getString(spec, 'strategy'),
    parts,
    path,
  };
}

export function readExecution(execution: Resource, plans: JsonObject, current: boolean): Run {
  const name = getString(execution.body, 'spec', 'planName') ?? '';
  const time = getString(execution.body, 'metadata', 'creationTimestamp');
  return {
    ...readPlanElement(name, getField(execution.body, 'status'), getField(plans, name), ['status']),
    holder: execution,
    time,
    current,
  };
}

/** Oldest first. */
export function listRuns(instance: Resource, graph: Graph): Run[] {
  const plans = readPlans(findOperatorVersion(instance, graph.index));
  const { body } = instance;
  const executions = graph.childrenOf(instance).filter((child) => isKudo(child, 'PlanExecution') && !child.absence);
  const recorded = Object.entries(getRecord(body, 'status', 'planStatus')).map(([name, state]) => ({
    holder: instance,
    time: getString(state, 'lastUpdatedTimestamp') ?? getString(state, 'lastFinishedRun'),
    current: false,
    ...readPlanElement(name, state, getField(plans, name), ['status', 'planStatus', name]),
  }));
  const runs = sortedBy(
    [...recorded, ...executions.map((execution) => readExecution(execution, plans, false))],
    ({ time, name }) => `${time ?? '~'} ${name}`,
  );
  const scheduled =
    getString(body, 'spec', 'planExecution', 'planName') ??
    getString(body, 'status', 'aggregatedStatus', 'activePlanName');
  const current =
    runs.find(({ holder }) => holder !== instance && holder.name === getString(body, 'status', 'activePlan', 'name')) ??
    runs.find(({ holder, name }) => holder === instance && name === scheduled) ??
    runs.find((run) => run.holder === instance && isRunning(run)) ??
    runs.findLast(({ status }) => status !== 'NEVER_RUN');
  return runs.map((run) => (run === current ? { ...run, current: true } : run));
}

/** The steps that keep a run from finishing. A step's ERROR is not copied to its phase or plan. */
export function findBlockingSteps(run: PlanElement): { phase: PlanElement; step: PlanElement }[] {
  return run.parts.flatMap((phase) =>
    phase.parts.filter(({ status }) => /^(IN_PROGRESS|(FATAL_)?ERROR)$/.test(status)).map((step) => ({ phase, step })),
  );
}

export function appliedBy(instance: Resource, names: readonly string[], graph: Graph): Resource[] {
  return graph.childrenOf(instance).filter((child) => stepMarkedOn(child).join('/') === names.join('/'));
}
