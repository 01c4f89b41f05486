import type { Applied } from '../../graph/controller.js';
import type { Branch, HistoryEntry, Section } from '../../graph/description.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { isCredentialName } from '../../model/credential-names.js';
import { isCredentialValue, MASK } from '../../model/credentials.js';
import { getField, getBoolean, getList, parseJson, getRecord, getString, type Json } from '../../model/json.js';
import { unique } from '../../model/order.js';
import { isKudo, isOperatorVersion, LAST_APPLIED } from './names.js';
import { findOperatorVersion } from './dependencies.js';
import {
  appliedBy,
  findBlockingSteps,
  isRunning,
  readPlans,
  readPlanElement,
  readExecution,
  listRuns,
  type PlanElement,
} from './plans.js';

const HEALTH_BY_STATUS = new Map<string, HealthStatus>([
  ['COMPLETE', 'healthy'],
  ['PENDING', 'progressing'],
  ['IN_PROGRESS', 'progressing'],
  ['ERROR', 'degraded'],
  ['FATAL_ERROR', 'degraded'],
]);

export function buildSections(object: Resource, graph: Graph): Section[] {
  if (isOperatorVersion(object)) return parameterTable(undefined, object, graph);
  if (!isKudo(object, 'Instance')) return [];
  const rows = listRuns(object, graph).map(({ name, status, time, current }) => [
    name,
    `${status}${current ? ' (current)' : ''}`,
    time ?? '',
  ]);
  const plans = rows.length === 0 ? [] : [{ title: 'Plans', columns: ['Plan', 'Status', 'Last update'], rows }];
  return [...plans, ...parameterTable(object, findOperatorVersion(object, graph.index), graph)];
}

function parameterTable(instance: Resource | undefined, version: Resource | undefined, graph: Graph): Section[] {
  const set = getRecord(instance?.body, 'spec', 'parameters');
  const declared = getList(version?.body, 'spec', 'parameters');
  const fallback = getField(readPlans(version), 'update') === undefined ? 'deploy' : 'update';
  const known = version !== undefined && !version.absence;
  const rows = unique([...declared.flatMap((entry) => getString(entry, 'name') ?? []), ...Object.keys(set).sort()]).map(
    (name) => {
      const entry = declared.find((each) => getString(each, 'name') === name);
      const value = getField(set, name) ?? getField(entry, 'default');
      const from = getField(set, name) === undefined ? (value === undefined ? 'unset' : 'default') : 'set';
      const plan = getBoolean(entry, 'immutable') ? 'refused: immutable' : (getString(entry, 'trigger') ?? fallback);
      return [name, shown(name, value, graph), from, entry ? plan : known ? 'refused: not declared' : 'unknown'];
    },
  );
  return rows.length === 0
    ? []
    : [{ title: 'Parameters', columns: ['Name', 'Value', 'From', 'A change starts'], rows }];
}

function shown(name: string, value: Json | undefined, graph: Graph): string {
  if (value === undefined || value === '') return '';
  const written = typeof value === 'string' ? value : JSON.stringify(value);
  // A map or a file can hold a credential under a key of its own.
  const nested = /[:=]/.test(written) && (written.match(/[\w.-]+(?=["']?\s*[:=])/g) ?? []).some(isCredentialName);
  return isCredentialName(name) || isCredentialValue(written) || nested ? MASK : graph.quote(written, 60);
}

export function buildOutline(object: Resource, graph: Graph): Branch[] {
  if (isKudo(object, 'Instance')) {
    const runs = listRuns(object, graph);
    return runs.length > 0
      ? runs.map((run) => planBranch(run, run.current, object, graph))
      : declaredPlans(findOperatorVersion(object, graph.index), graph);
  }
  if (isKudo(object, 'PlanExecution') && !graph.ownerOf(object))
    return [planBranch(readExecution(object, {}, true), true, object, graph)];
  if (!isOperatorVersion(object) && !isKudo(object, 'Operator', 'Framework')) return [];
  const objects = graph.dependenciesOn(object).map(({ object: user }) => user);
  const label = isOperatorVersion(object) ? 'Instances' : 'Versions';
  const users = { label, note: objects.length === 0 ? 'none in the input' : 'defined, not owned', objects };
  return [...declaredPlans(object, graph), users].map((branch) => ({ ...branch, whenAsked: true }));
}

function declaredPlans(version: Resource | undefined, graph: Graph): Branch[] {
  if (!version) return [];
  return Object.entries(readPlans(version)).map(([name, spec]) =>
    planBranch(readPlanElement(name, undefined, spec, []), false, version, graph),
  );
}

function planBranch(run: PlanElement, current: boolean, instance: Resource, graph: Graph): Branch {
  const blocking = current ? findBlockingSteps(run).map(({ step }) => step) : [];
  const noteOn = (element: PlanElement): string => {
    // KUDO runs the parts in parallel unless the strategy is exactly `serial`.
    const strategy = element.strategy && (element.strategy === 'serial' ? 'serial' : 'parallel');
    const message = element.message && blocking.includes(element) ? `: ${graph.quote(element.message)}` : '';
    return [strategy, element.status, blocking.includes(element) && `holds the plan up${message}`]
      .filter(Boolean)
      .join(', ');
  };
  const branches = run.parts.map((phase) => ({
    label: `Phase ${phase.name}`,
    note: noteOn(phase),
    health: HEALTH_BY_STATUS.get(phase.status),
    branches: phase.parts.map((step) => ({
      label: `Step ${step.name}`,
      note: noteOn(step),
      health: HEALTH_BY_STATUS.get(step.status),
      objects: appliedBy(instance, [run.name, phase.name, step.name], graph),
    })),
  }));
  return {
    label: `Plan ${run.name}`,
    note: noteOn(run),
    health: HEALTH_BY_STATUS.get(run.status),
    branches: run.status === 'NEVER_RUN' ? [] : branches,
  };
}

export function listHistory(instance: Resource, graph: Graph): HistoryEntry[] {
  return listRuns(instance, graph)
    .filter(({ time, status }) => time !== undefined && status !== 'NEVER_RUN')
    .map((run) => ({
      time: run.time,
      type: 'plan',
      // A running plan's time is that of its latest update. A PlanExecution's time is when it started.
      what:
        run.holder === instance
          ? `plan ${run.name} ${isRunning(run) ? 'is still' : 'ended'} ${run.status}`
          : `plan ${run.name} started, now ${run.status}`,
      proof: proof(run.holder, run.path, `says ${run.status}`),
    }));
}

export function findLastApplied(object: Resource, graph: Graph): Applied | undefined {
  // A ReplicaSet has a copy of its Deployment's annotation, so the owner must be checked.
  const body = graph.ownerOf(object)?.system === 'kudo' ? parseJson(object.annotations[LAST_APPLIED]) : undefined;
  if (body === undefined) return undefined;
  return {
    record: "KUDO's last-applied annotation",
    body,
    proof: proof(object, ['metadata', 'annotations', LAST_APPLIED], 'holds what was last applied'),
  };
}
