// Reads the values that a definition refers to: fields, flags, settings and the placeholders in its text.
import { refTo, type Index } from '../../graph/object-index.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import type { Ref } from '../../model/id.js';
import { formatPath, getString, type Json, type Path, type StringMap } from '../../model/json.js';
import { unique } from '../../model/order.js';
import { listed, nameOf, shortened } from '../../model/words.js';
import { matchesPattern } from '../../model/pattern.js';
import { titleOf, toList, type NamedObject, type OperatorDefinition, type ValueSource } from './definition.js';
import { findFields, parseTemplate } from './paths.js';
import { findInstallations, groupPrefixOf, readEnv, readFlag } from './workloads.js';

/** One object, looked at through one definition. */
export interface Context {
  readonly definition: OperatorDefinition;
  readonly object: Resource;
  readonly index: Index;
  /** Collects a sentence for each value that had to be assumed. */
  readonly assumptions?: Set<string>;
  /** The value that an edit takes out of the object's manifest. */
  readonly removed?: string;
}

export interface Value {
  /** Undefined for a map or a list. */
  readonly text: string | undefined;
  /** Where it comes from, as a clause: `its annotation example.org/keep is "true"`. */
  readonly because: string;
  readonly proof?: Proof;
}

interface Reading {
  readonly values: readonly Value[];
  /** Why the place could not be read, as a clause. */
  readonly unread?: string;
}

export const NAMED_PLACEHOLDERS = new Map<string, (context: Context) => string | undefined>([
  ['name', ({ object }) => object.name],
  ['namespace', ({ object }) => object.namespace],
  ['kind', ({ object }) => object.kind],
  ['group', ({ object }) => object.group],
  ['groupPrefix', ({ object }) => groupPrefixOf(object)],
  ['removed', ({ removed }) => removed],
  ['controller.namespace', (context) => workloadsOf(context)[0]?.namespace],
  // An empty last alternative, as in `{spec.namespace|}`, makes a placeholder optional.
  ['', () => ''],
]);

/** Fills in the placeholders. Returns undefined if one of them has no value. `proofs` collects the fields it read. */
export function expand(template: string, context: Context, proofs?: Proof[]): string | undefined {
  if (!template.includes('{')) return template;
  let result = '';
  for (const part of parseTemplate(template)) {
    const text = typeof part === 'string' ? part : readPlaceholder(part, context, proofs);
    if (text === undefined) return undefined;
    result += text;
  }
  return result;
}

function readPlaceholder(alternatives: readonly string[], context: Context, proofs?: Proof[]): string | undefined {
  for (const alternative of alternatives) {
    const named = NAMED_PLACEHOLDERS.get(alternative);
    const value = named ? { text: named(context), proof: undefined } : readVariable(alternative, context);
    if (value?.text === undefined) continue;
    if (value.proof) proofs?.push(value.proof);
    return value.text;
  }
  return undefined;
}

function readVariable(name: string, context: Context): Value | undefined {
  if (name.startsWith('settings.')) return readSetting(name.slice('settings.'.length), context);
  const source = name.startsWith('env.') ? { env: name.slice('env.'.length) } : { field: name };
  return readSource(source, context).values[0];
}

/** The values at a source. If the source was not captured, there are none, and the context notes that. */
export function readValues(source: ValueSource, context: Context): readonly Value[] {
  const { values, unread } = readSource(source, context);
  if (unread !== undefined)
    context.assumptions?.add(`${describeSource(source)} is assumed to be unset, because ${unread}.`);
  return values;
}

function describeSource({ field, annotation, label, flag, env }: ValueSource): string {
  return `The value of ${field ?? annotation ?? label ?? flag ?? env ?? ''}`;
}

export function readSetting(name: string, context: Context): Value | undefined {
  const { from = [], default: fallback } = context.definition.settings?.[name] ?? {};
  const unread: string[] = [];
  let value: Value | undefined;
  for (const source of from) {
    const reading = readSource(source, context);
    [value] = reading.values;
    if (value) break;
    if (reading.unread !== undefined) unread.push(reading.unread);
  }
  const subject = `the setting ${name} of ${titleOf(context.definition)}`;
  if (fallback !== undefined)
    value ??= { text: String(fallback), because: `${subject} defaults to ${String(fallback)}` };
  if (value && unread.length > 0) {
    const assumed = value.proof ? (value.text ?? '') : `${value.text ?? ''}, its default`;
    context.assumptions?.add(`This assumes that ${subject} is ${assumed}, because ${listed(unique(unread))}.`);
  }
  return value;
}

function readSource(source: ValueSource, context: Context): Reading {
  if (source.flag !== undefined || source.env !== undefined) return readFromController(source, context);
  const holder = findHolder(source, context);
  if (!holder) {
    // The name of the operator's config object usually comes from its controller.
    const isNamedByController = typeof source.in === 'object' && /\{(env|controller)\./.test(JSON.stringify(source.in));
    return isNamedByController && workloadsOf(context).length === 0 ? NO_CONTROLLER : { values: [] };
  }
  if (!isPresent(holder))
    return { values: [], unread: isGone(holder) ? undefined : `${nameOf(holder)} is not in the input` };
  const describe = (subject: string, path: Path, value: Json): Value => {
    const isSecret = holder.type === 'Secret' && (path[0] === 'data' || path[0] === 'stringData');
    const text = typeof value === 'object' ? undefined : String(value);
    const says = text === undefined || isSecret ? 'is set' : `is ${JSON.stringify(shortened(text, 120))}`;
    const place =
      holder === context.object
        ? `its ${subject}`
        : `${source.field === undefined ? 'the ' : ''}${subject} of ${nameOf(holder)}`;
    return { text: isSecret ? undefined : text, because: `${place} ${says}`, proof: proof(holder, path, says) };
  };
  if (source.field !== undefined) {
    // The value in a filter may be a placeholder.
    const field = source.field.includes('[?') ? expand(source.field, context) : source.field;
    const fields = field === undefined ? [] : findFields(holder.body, field);
    return { values: fields.map(({ path, value }) => describe(formatPath(path), path, value)) };
  }
  const [noun, map] = source.label === undefined ? ['annotation', 'annotations'] : ['label', 'labels'];
  const key = expand(source.label ?? source.annotation ?? '', context);
  const entries = source.label === undefined ? holder.annotations : holder.labels;
  const keys = key === undefined ? [] : findKeys(entries, key, source);
  return {
    values: keys.map((each) => describe(`${noun} ${each}`, ['metadata', map, each], getString(entries, each) ?? '')),
  };
}

function findKeys(entries: StringMap, pattern: string, { except }: ValueSource): string[] {
  if (!pattern.includes('*')) return Object.hasOwn(entries, pattern) ? [pattern] : [];
  return Object.keys(entries)
    .filter((key) => matchesPattern(pattern, key) && !toList(except).includes(key))
    .sort();
}

/** The object that a source reads from. */
export function findHolder({ in: place }: ValueSource, context: Context): Resource | undefined {
  if (place === undefined) return context.object;
  if (place !== 'namespace') return resolveNamed(place, context);
  const { namespace } = context.object;
  return namespace === '' ? undefined : resolveRef(refTo('Namespace', '', namespace), context);
}

export function resolveNamed(
  { kind, name, namespace = '{namespace}' }: NamedObject,
  context: Context,
): Resource | undefined {
  const fullName = expand(name, context);
  const place = fullName?.includes('/') ? fullName.split('/') : [expand(namespace, context), fullName];
  const [foundNamespace, foundName] = place;
  if (foundNamespace === undefined || foundName === undefined) return undefined;
  return resolveRef(refTo(kind, foundNamespace, foundName), context);
}

function resolveRef(ref: Ref, { object, index }: Context): Resource {
  return index.find(ref, object) ?? index.cluster?.find(ref) ?? index.resolve(ref, object);
}

const NO_CONTROLLER: Reading = { values: [], unread: 'its controller is not in the input' };

function workloadsOf({ definition, object, index }: Context): Resource[] {
  return findInstallations(definition, object, index).map(({ workload }) => workload);
}

function readFromController({ flag, env = '' }: ValueSource, context: Context): Reading {
  const workloads = workloadsOf(context);
  const [workload] = workloads;
  if (!workload) return NO_CONTROLLER;
  const name = flag ?? env;
  const found = workloads.map((each) => (flag === undefined ? readEnv : readFlag)(each, name, context.index));
  if (unique(found.map((value) => value?.text)).length > 1)
    return { values: [], unread: `its controllers differ in ${name}` };
  const [value] = found;
  if (!value) return { values: [] };
  if (value.text === undefined) return { values: [], unread: `${name} of ${nameOf(workload)} could not be read` };
  const says = `sets ${name} to ${JSON.stringify(shortened(value.text, 120))}`;
  return {
    values: [{ text: value.text, because: `${nameOf(workload)} ${says}`, proof: proof(workload, value.path, says) }],
  };
}
