// `replacements`: copying a field of one object into fields of others.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/filters/replacement/replacement.go
import { getBoolean, getField, getList, getNumber, getString, getStrings, isRecord } from '../../model/json.js';
import type { Json, Path } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { compileGoRegexp } from '../../schema/go-regexp.js';
import { EMPTY_BUILD, joinBuilds, unfollowed, type Build, type Rendered } from '../delivery.js';
import { scalarText, unquoted, withBody, withValue } from '../edit.js';
import type { FileTree } from '../file-tree.js';
import type { Entry } from './kustomization.js';
import { selectedBy, theOnlyMatch } from './select.js';
import { KustomizeError, readSettings, refuseIfTooLarge, runStep } from './step.js';

const DEFAULT_FIELD = 'metadata.name';
const LONGEST_PATH = 200;

export function applyReplacementEntry(build: Build, entry: Entry, folder: string, tree: FileTree): Build {
  const name = getString(entry.value, 'path');
  const { documents, reading } =
    name === undefined
      ? { documents: [entry.value], reading: EMPTY_BUILD }
      : readSettings(name, 'replacement file', folder, entry, tree);
  const replacements = documents.flatMap((document) => (Array.isArray(document) ? document : [document]));
  const skipped = new Set<string>();
  const result = runStep(joinBuilds([build, reading]), entry, tree, (items) =>
    replacements.reduce<readonly Rendered[]>((before, each) => applyReplacement(before, each, skipped), items),
  );
  const gaps = [...skipped].map((field) =>
    unfollowed({
      source: entry.source,
      what: `its replacement inside the text at ${field} is not applied`,
      fieldsOnly: true,
    }),
  );
  return gaps.length > 0 ? joinBuilds([result, ...gaps]) : result;
}

function applyReplacement(items: readonly Rendered[], replacement: Json, skipped: Set<string>): readonly Rendered[] {
  const targets = getField(replacement, 'targets');
  if (!Array.isArray(targets) || !targets.every((target) => isRecord(getField(target, 'select')))) {
    throw new KustomizeError('replacement-targets', 'a replacement needs targets, each with a select');
  }
  const value = scalarText(getField(replacement, 'sourceValue')) ?? readSource(items, getField(replacement, 'source'));
  return targets.reduce<readonly Rendered[]>((before, target) => {
    const isSelected = selectedBy(getField(target, 'select'));
    const rejections = getList(target, 'reject').map(selectedBy);
    return before.map((item) =>
      isSelected(item) && !rejections.some((rejects) => rejects(item))
        ? writeTarget(item, target, value, skipped)
        : item,
    );
  }, items);
}

function readSource(items: readonly Rendered[], source: Json | undefined): Json {
  const named = ['kind', 'name'].flatMap((key) => getString(source, key) ?? []).join(' ');
  const { object } = theOnlyMatch(items, selectedBy(source), named, `the source ${named} of a replacement`);
  const field = getString(source, 'fieldPath') ?? DEFAULT_FIELD;
  const [path] = locate(object.body, splitFieldPath(field), (text, wanted) => text === wanted);
  const value = path && getField(object.body, ...path);
  const delimiter = getString(source, 'options', 'delimiter');
  const index = getNumber(source, 'options', 'index') ?? 0;
  const part = delimiter === undefined ? value : scalarText(value)?.split(delimiter)[index];
  if (part !== undefined && part !== null) return part;
  throw new KustomizeError(
    `source-field ${field}`,
    `a replacement reads ${field}, which ${nameOf(object)} does not have`,
  );
}

function writeTarget(item: Rendered, target: Json, value: Json, skipped: Set<string>): Rendered {
  const options = getField(target, 'options');
  const fields = getStrings(target, 'fieldPaths');
  let body: Json | undefined = item.object.body;
  for (const field of fields.length > 0 ? fields : [DEFAULT_FIELD]) {
    const steps = splitFieldPath(field);
    if (getBoolean(options, 'create')) body = withCreated(body, steps);
    const paths = locate(body, steps, matchesPattern);
    if (paths.length === 0 && !leadsIntoText(body, steps)) {
      const what = `a replacement writes ${field}, which ${nameOf(item.object)} does not have`;
      throw new KustomizeError(`target-field ${field} ${item.object.type}/${item.object.name}`, what);
    }
    if (paths.length === 0) skipped.add(field);
    for (const path of paths) body = withValue(body, path, replaced(getField(body, ...path), value, options));
    refuseIfTooLarge(body, item.object);
  }
  return withBody(item, body);
}

/** A field that already holds a plain value keeps its type. */
function replaced(old: Json | undefined, value: Json, options: Json | undefined): Json {
  let text = scalarText(value);
  const delimiter = getString(options, 'delimiter');
  if (text === undefined || (scalarText(old) === undefined && delimiter === undefined)) return value;
  if (delimiter !== undefined) {
    const parts = (scalarText(old) ?? '').split(delimiter);
    const index = getNumber(options, 'index') ?? 0;
    text = (index < 0 ? [text, ...parts] : parts.toSpliced(index, 1, text)).join(delimiter);
  }
  return typeof old === 'string' ? text : unquoted(text);
}

/** Splits at dots, except escaped ones and those in brackets. `[a.b/c]` is a key, and `[name=web]` selects list items. */
function splitFieldPath(field: string): string[] {
  const steps = field.match(/\[[^\]]*\]|(?:\\\.|[^.])+/g) ?? [];
  return steps.slice(0, LONGEST_PATH).map((step) => step.replaceAll('\\.', '.').replace(/^\[([^=]*)\]$/, '$1'));
}

function itemFilterOf(step: string): { key: string; wanted: string } | undefined {
  const [, key, wanted] = /^\[([^=]*)=(.*)\]$/.exec(step) ?? [];
  return key === undefined || wanted === undefined ? undefined : { key, wanted };
}

function matchesPattern(text: string, pattern: string): boolean {
  return compileGoRegexp(pattern)?.test(text) ?? false;
}

type Matcher = (text: string, wanted: string) => boolean;

/** The keys or positions that one step selects. */
function select(value: Json | undefined, step: string, matches: Matcher): (string | number)[] {
  if (!Array.isArray(value)) return getField(value, step) === undefined ? [] : [step];
  const filter = itemFilterOf(step);
  return [...value.keys()].filter((position) => {
    if (!filter) return step === '*' || step === String(position);
    const text = scalarText(filter.key === '' ? value[position] : getField(value[position], filter.key));
    return text !== undefined && matches(text, filter.wanted);
  });
}

function locate(value: Json | undefined, steps: readonly string[], matches: Matcher): Path[] {
  const [step, ...rest] = steps;
  if (step === undefined) return [[]];
  return select(value, step, matches).flatMap((key) =>
    locate(getField(value, key), rest, matches).map((path) => [key, ...path]),
  );
}

/** Adds whatever is missing on the way to the field, and null for the field itself. */
function withCreated(value: Json | undefined, steps: readonly string[]): Json | undefined {
  const [step, ...rest] = steps;
  if (step === undefined) return value ?? null;
  const filter = itemFilterOf(step);
  const here = value ?? (filter || /^(\d+|\*)$/.test(step) ? [] : {});
  if (isRecord(here)) return withValue(here, [step], withCreated(getField(here, step), rest));
  if (!Array.isArray(here)) return here;
  const selected = select(here, step, matchesPattern);
  if (selected.length > 0)
    return here.map((item, at) => (selected.includes(at) ? (withCreated(item, rest) ?? item) : item));
  if (!filter && step !== String(here.length)) return here;
  return [...here, withCreated(filter && { [filter.key]: filter.wanted }, rest) ?? null];
}

/** kustomize can also edit YAML or JSON that is held in a string. Such an edit is left out, and is not a failure. */
function leadsIntoText(body: Json | undefined, steps: readonly string[]): boolean {
  return steps.some((_, length) =>
    locate(body, steps.slice(0, length), matchesPattern).some((path) => getString(body, ...path)?.includes(':')),
  );
}
