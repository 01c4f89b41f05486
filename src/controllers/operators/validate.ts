// Finds the mistakes in a user's definition. A definition that silently matched nothing would hide a loss.
import schema from '../../../schemas/operator.schema.json' with { type: 'json' };
import { Failure } from '../../model/failure.js';
import { formatPath, getString, type Json, type Path } from '../../model/json.js';
import { listed } from '../../model/words.js';
import { findSchemaProblems, type Problem } from '../../schema/problems.js';
import {
  toList,
  type Check,
  type Conditional,
  type EditRule,
  type HoldRule,
  type OneOrMany,
  type OperatorDefinition,
  type ResourceRule,
  type Selector,
  type ValueSource,
} from './definition.js';
import { parseAlternatives, parsePath, parseTemplate } from './paths.js';
import { NAMED_PLACEHOLDERS } from './values.js';

const SOURCE_KEYS = ['field', 'annotation', 'label', 'flag', 'env'] as const;
const CHECK_KEYS = [...SOURCE_KEYS, 'setting', 'condition', 'finalizer', 'count', 'all'] as const;
const SELECTOR_KEYS = [
  'owns',
  'recreates',
  'shares',
  'needs',
  'deletes',
  'waitsFor',
  'goesWith',
  'overwrites',
] as const;
const PATH_KEYS = new Set<unknown>(['field', 'ref', 'idField', 'messageField']);
const PROSE_KEYS = new Set<unknown>(['title', 'notes', 'source', 'remedy', 'effect', 'summary', 'without', 'timing']);
const KIND = /^(\*[\w.-]*|[A-Za-z]\w*(\.[a-z0-9.-]+)?)$/;

/** `reserved` are the names of the systems that a definition cannot replace. */
export function findDefinitionProblems(value: unknown, reserved: readonly string[]): Problem[] {
  const problems = findSchemaProblems(schema, value);
  if (problems.length > 0) return problems;
  const definition = value as OperatorDefinition;
  const { name, settings = {}, resources = [] } = definition;
  return [
    ...(reserved.includes(name)
      ? [{ path: ['name'], message: 'is the name of a built-in system that is not a definition' }]
      : []),
    ...Object.entries(settings).flatMap(([key, { from }]) =>
      itemsOf(from, ['settings', key, 'from']).flatMap(([source, path]) =>
        checkSource(source, path, SOURCE_KEYS, definition),
      ),
    ),
    ...itemsOf(resources, ['resources']).flatMap(([rule, path]) => checkRule(rule, path, definition)),
    ...checkStrings(value as Json, [], definition),
  ];
}

export function assertValidDefinition(value: unknown, reserved: readonly string[]): void {
  const subject = `the operator definition ${getString(value as Json, 'name') ?? 'without a name'}`;
  const [first, ...rest] = new Set(
    findDefinitionProblems(value, reserved).map(({ path, message }) =>
      path.length === 0 ? `${subject} ${message}` : `${subject}: ${formatPath(path)} ${message}`,
    ),
  );
  if (first !== undefined) throw new Failure(first, rest);
}

function itemsOf<T>(value: OneOrMany<T> | undefined, path: Path): [T, Path][] {
  if (value === undefined) return [];
  return Array.isArray(value)
    ? (value as T[]).map((item, position) => [item, [...path, position]])
    : [[value as T, path]];
}

/** The items that each of these has under one key. */
function innerItems<T>(outer: readonly [object, Path][], key: string): [T, Path][] {
  return outer.flatMap(([value, path]) => itemsOf((value as Record<string, OneOrMany<T>>)[key], [...path, key]));
}

function problemIf(isWrong: unknown, path: Path, message: string): Problem[] {
  return isWrong ? [{ path, message }] : [];
}

function checkRule(rule: ResourceRule, path: Path, definition: OperatorDefinition): Problem[] {
  const { owner, finalizer } = rule;
  const holds = (['hangsWhen', 'refusedWhen'] as const).flatMap((key) => itemsOf<HoldRule>(rule[key], [...path, key]));
  const edits = itemsOf<EditRule>(rule.onEdit, [...path, 'onEdit']);
  const selectors = [
    ...SELECTOR_KEYS.flatMap((key) => itemsOf<Selector>(rule[key], [...path, key])),
    ...innerItems<Selector>(holds, 'untilDeleting'),
    ...innerItems<Selector>(itemsOf(rule.waitsFor, [...path, 'waitsFor']), 'whileDeleting'),
    ...innerItems<Selector>(edits, 'deletes'),
    ...itemsOf(rule.destroys?.unlessGone, [...path, 'destroys', 'unlessGone']),
  ];
  const checks = [
    ...(['health', 'pauses'] as const).flatMap((key) => itemsOf<Check>(rule[key], [...path, key])),
    ...holds,
    ...innerItems<Check>(selectors, 'where'),
  ];
  const conditionals = [
    ...itemsOf<Conditional>(rule, path),
    ...itemsOf(rule.destroys, [...path, 'destroys']),
    ...itemsOf(rule.controls, [...path, 'controls']),
    ...edits,
    ...innerItems<Conditional>(edits, 'destroys'),
    ...selectors,
  ];
  for (const [{ when, unless }, place] of conditionals)
    checks.push(...itemsOf(when, [...place, 'when']), ...itemsOf(unless, [...place, 'unless']));
  return [
    ...checkKinds(rule.match, [...path, 'match']),
    ...checkKinds(rule.destroys?.through, [...path, 'destroys', 'through']),
    ...(['waits', 'waitsFor', 'hangsWhen'] as const).flatMap((key) =>
      problemIf(
        rule[key] !== undefined && finalizer === undefined,
        [...path, key],
        'needs a finalizer in the same entry',
      ),
    ),
    ...problemIf(
      owner && !rule.when && !/\{[^}]*[.[]/.test(owner.name),
      [...path, 'owner'],
      'needs evidence: take its name from a label or an annotation, or give the entry a when',
    ),
    ...edits.flatMap(([{ deletes, destroys }, place]) =>
      problemIf(!deletes && !destroys, place, 'needs deletes or destroys'),
    ),
    ...problemIf(
      finalizer === undefined && toList(rule.needs).some(({ toDelete }) => toDelete),
      [...path, 'needs'],
      'has toDelete, which needs a finalizer in the same entry',
    ),
    ...selectors.flatMap(([selector, place]) => [
      ...problemIf(selector.kind === undefined && selector.ref === undefined, place, 'needs a kind or a ref'),
      ...(String(selector.kind).includes('{') ? [] : checkKinds(selector.kind, [...place, 'kind'])),
    ]),
    ...checks.flatMap(([check, place]) => checkSource(check, place, CHECK_KEYS, definition)),
  ];
}

function checkKinds(kinds: OneOrMany<string> | undefined, path: Path): Problem[] {
  return itemsOf(kinds, path).flatMap(([kind, place]) =>
    problemIf(!KIND.test(kind), place, 'must be written as Kind.group, such as Deployment.apps, with no version'),
  );
}

function checkSource(
  check: Check & ValueSource,
  path: Path,
  keys: readonly (keyof Check)[],
  definition: OperatorDefinition,
): Problem[] {
  const given = keys.filter((key) => check[key] !== undefined);
  const isCompared = check.equals !== undefined || check.notEquals !== undefined;
  const hasNoValue = given.some((key) => ['condition', 'finalizer', 'all'].includes(key));
  const readsObject = given.some((key) => ['field', 'annotation', 'label'].includes(key));
  return [
    ...problemIf(
      given.length !== 1,
      path,
      `needs exactly one of ${listed(keys, keys.length).replace(' and ', ' or ')}`,
    ),
    ...problemIf(isCompared && hasNoValue, path, `cannot compare ${given.join()} with equals or notEquals`),
    ...problemIf(check.equals !== undefined && check.notEquals !== undefined, path, 'has both equals and notEquals'),
    ...problemIf(check.status !== undefined && check.condition === undefined, [...path, 'status'], 'needs a condition'),
    ...problemIf(check.count && !isCompared, [...path, 'count'], 'needs equals or notEquals'),
    ...checkKinds(check.count?.kind, [...path, 'count', 'kind']),
    ...problemIf(check.except && !check.annotation?.includes('*'), [...path, 'except'], 'needs an annotation with a *'),
    ...problemIf(check.in !== undefined && !readsObject, [...path, 'in'], 'needs a field, an annotation or a label'),
    ...problemIf(
      check.setting !== undefined && !hasSetting(check.setting, definition),
      [...path, 'setting'],
      'is not in settings',
    ),
    ...itemsOf(check.all, [...path, 'all']).flatMap(([inner, place]) => checkSource(inner, place, keys, definition)),
  ];
}

function hasSetting(name: string, { settings = {} }: OperatorDefinition): boolean {
  return Object.hasOwn(settings, name);
}

/** Checks every path and every placeholder. */
function checkStrings(value: Json | undefined, path: Path, definition: OperatorDefinition): Problem[] {
  if (PROSE_KEYS.has(path.at(-1))) return [];
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) => [
      ...(path.at(-1) === 'fields' ? checkPath(key, [...path, key]) : []),
      ...checkStrings(inner, [...path, Array.isArray(value) ? Number(key) : key], definition),
    ]);
  }
  if (typeof value !== 'string') return [];
  if (PATH_KEYS.has(path.at(-1)) && path.at(-2) !== 'labels') return checkPath(value, path);
  return parseTemplate(value)
    .flatMap((part) => (typeof part === 'string' ? [] : part))
    .flatMap((name) => problemIf(!isPlaceholder(name, path, definition), path, `cannot use the placeholder {${name}}`));
}

function checkPath(source: string, path: Path): Problem[] {
  // The value in a filter may be a placeholder, which has brackets of its own.
  const isMalformed = parseAlternatives(source.replace(/=\{[^{}]*\}\]/g, '=]')).includes(undefined);
  return problemIf(isMalformed, path, 'is not a path such as spec.rules[*].name or metadata.labels[example.org/team]');
}

function isPlaceholder(name: string, path: Path, definition: OperatorDefinition): boolean {
  if (path.at(-2) === 'images') return name === 'groupPrefix';
  if (name === 'removed') return path.includes('onEdit');
  // A setting that used a setting could refer to itself.
  if (name.startsWith('settings.'))
    return path[0] !== 'settings' && hasSetting(name.slice('settings.'.length), definition);
  return NAMED_PLACEHOLDERS.has(name) || (parsePath(name)?.length ?? 0) > 1;
}
