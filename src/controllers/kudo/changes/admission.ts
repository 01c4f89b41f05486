// Which plan KUDO's webhook starts for a new or changed Instance, or why it refuses. See pkg/webhook/instance_admission.go.
import { getField, getBoolean, getList, getString, type Json, type Path } from '../../../model/json.js';
import { unique } from '../../../model/order.js';
import { listed } from '../../../model/words.js';
import { asParameterValue, valueProblem } from '../parameter-values.js';

export type Parameters = ReadonlyMap<string, string>;

export interface InstanceState {
  readonly parameters: Parameters;
  /** `spec.planExecution`. */
  readonly plan: string | undefined;
  readonly run: string | undefined;
  /** The spec of its OperatorVersion. */
  readonly version: Json;
}

export interface Request {
  readonly old: InstanceState;
  readonly next: InstanceState;
  readonly upgrade: boolean;
  readonly deleting: boolean;
}

export interface Refusal {
  readonly path: Path;
  readonly message: string;
}

/** A plan's name, null for none, or why the webhook refuses. */
export type Verdict = string | null | Refusal;

const VERSION = ['spec', 'operatorVersion', 'name'];
const PLAN = ['spec', 'planExecution', 'planName'];
const parameterPath = (name = ''): Path => ['spec', 'parameters', name];

function readParameters(version: Json): Map<string, Json> {
  return new Map(getList(version, 'parameters').map((entry) => [getString(entry, 'name') ?? '', entry]));
}

function findFirstPlan(version: Json, ...plans: string[]): string | undefined {
  return plans.find((plan) => getField(version, 'plans', plan) !== undefined);
}

/** What the webhook writes into an Instance when it is created. */
export function immutableDefaults(version: Json): [string, string][] {
  return [...readParameters(version)].flatMap(([name, entry]): [string, string][] => {
    const defaultValue = getField(entry, 'default') ?? null;
    return getBoolean(entry, 'immutable') && defaultValue !== null ? [[name, asParameterValue(defaultValue)]] : [];
  });
}

export function admitCreation(next: InstanceState): Verdict {
  const plan = findFirstPlan(next.version, 'deploy');
  return findInvalidValue(next) ?? plan ?? { path: VERSION, message: 'its OperatorVersion has no deploy plan' };
}

export function admitUpdate(request: Request): Verdict {
  const { old, next, upgrade, deleting } = request;
  const changed = unique([...old.parameters.keys(), ...next.parameters.keys()])
    .filter((name) => old.parameters.get(name) !== next.parameters.get(name))
    .sort();
  const asked = next.plan !== old.plan;
  if (changed.length === 0 && !upgrade && !asked && next.run === old.run) return null;
  const [was, is] = [readParameters(old.version), readParameters(next.version)];
  const unknown = changed.find((name) => next.parameters.has(name) && !is.has(name) && !was.has(name));
  if (unknown !== undefined) return refuseParameter(unknown, 'is not defined by the OperatorVersion');
  const refusal =
    (upgrade ? findNewlyImmutable(request) : findChangedImmutable(changed, next)) ?? findInvalidValue(next);
  if (refusal) return refusal;

  // In an upgrade, a parameter that only one of the two versions knows selects nothing.
  const counted = changed.filter((name) => is.has(name) && was.has(name));
  const triggered = findTriggeredPlan(counted, next.version);
  if (typeof triggered === 'object') return triggered;
  const cause = upgrade ? VERSION : triggered === undefined ? PLAN : parameterPath(counted[0]);
  const refuse = (message: string, path = cause): Refusal => ({ path, message });
  if (deleting) {
    const harmless = !upgrade && triggered === undefined && (!asked || next.plan === 'cleanup');
    return harmless ? null : refuse('it is being deleted, so only its cleanup plan may run');
  }
  if (old.plan !== undefined) {
    const other = asked || upgrade || (triggered ?? old.plan) !== old.plan;
    if (other) return refuse(`its plan ${old.plan} is still scheduled, and can be neither replaced nor cancelled`);
    return triggered ?? (next.run === old.run ? null : old.plan);
  }
  if (next.plan !== undefined) {
    if (upgrade || triggered !== undefined)
      return refuse('a plan cannot be asked for together with an upgrade or a parameter change', PLAN);
    if (next.plan === 'cleanup') return refuse('only the controller may start the cleanup plan');
    return findFirstPlan(next.version, next.plan) ?? refuse(`the plan ${next.plan} is not defined`);
  }
  if (!upgrade) return triggered ?? null;
  if (triggered !== undefined && triggered !== 'deploy') {
    const message = `an upgrade cannot come with a change to ${listed(counted)}, which starts the plan ${triggered}`;
    return refuse(message, parameterPath(counted[0]));
  }
  const plan = findFirstPlan(next.version, 'upgrade', 'update', 'deploy');
  return plan ?? refuse('the new OperatorVersion has no upgrade, update or deploy plan');
}

function refuseParameter(name: string, problem: string): Refusal {
  return { path: parameterPath(name), message: `the parameter ${name} ${problem}` };
}

function findInvalidValue({ parameters, version }: InstanceState): Refusal | undefined {
  for (const [name, entry] of readParameters(version)) {
    const value = parameters.get(name);
    // Flux or another tool may yet replace a variable.
    const problem = value?.includes('${') ? undefined : valueProblem(entry, value);
    if (problem !== undefined) return refuseParameter(name, problem);
  }
  return undefined;
}

/** The webhook does not check a parameter that is removed. */
function findChangedImmutable(changed: readonly string[], { parameters, version }: InstanceState): Refusal | undefined {
  const definitions = readParameters(version);
  const name = changed.find((each) => parameters.has(each) && getBoolean(definitions.get(each), 'immutable'));
  return name === undefined ? undefined : refuseParameter(name, 'is immutable');
}

function findNewlyImmutable({ old, next }: Request): Refusal | undefined {
  const was = readParameters(old.version);
  const [name] =
    [...readParameters(next.version)].find(
      ([each, entry]) =>
        getBoolean(entry, 'immutable') && !getBoolean(was.get(each), 'immutable') && !next.parameters.has(each),
    ) ?? [];
  return name === undefined
    ? undefined
    : refuseParameter(name, 'becomes immutable, so the Instance must set it; a default is not enough');
}

function findTriggeredPlan(names: readonly string[], version: Json): string | Refusal | undefined {
  if (names.length === 0) return undefined;
  const definitions = readParameters(version);
  const triggers = names.flatMap((name) => {
    const plan = getString(definitions.get(name), 'trigger');
    return plan === undefined ? [] : { name, plan };
  });
  const dangling = triggers.find(({ plan }) => findFirstPlan(version, plan) === undefined);
  if (dangling) return refuseParameter(dangling.name, `triggers the plan ${dangling.plan}, which is not defined`);
  const plans = unique(triggers.map(({ plan }) => plan));
  if (plans.length > 1) {
    const each = triggers.map(({ name, plan }) => `${name} starts ${plan}`);
    return {
      path: parameterPath(triggers[0]?.name),
      message: `one change may start only one plan, but ${listed(each)}`,
    };
  }
  const plan = plans[0] ?? findFirstPlan(version, 'update', 'deploy');
  return plan ?? refuseParameter(names[0] ?? '', 'has no trigger, and there is no update or deploy plan');
}
