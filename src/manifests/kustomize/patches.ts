import type { Rendered } from '../delivery.js';
import { groupOf, versionOf } from '../../model/id.js';
import { getField, isRecord, getRecord, getString, type Json } from '../../model/json.js';
import { BUILT_IN_KINDS } from '../../model/kinds.js';
import type { StringMap } from '../../model/json.js';
import { parseSelector } from '../../model/selector.js';
import { withBody, withValue } from '../edit.js';
import { applyOperations } from './json-patch.js';
import { mergePatch } from './merge-patch.js';

const BUILT_IN_GROUPS = new Set(BUILT_IN_KINDS.map(({ group }) => group));

/** `entry` is the item of `patches` that holds or names the patch. */
export function applyPatch(items: readonly Rendered[], patch: Json, entry: Json): Rendered[] {
  const target = getField(entry, 'target');
  const picks = isRecord(target) ? selectorOf(target) : namedBy(patch);
  return items.flatMap((item) => {
    if (!picks(item)) return item;
    const { body, group } = item.object;
    if (Array.isArray(patch)) return withBody(item, applyOperations(body, patch));
    const merged = mergePatch(body, patch, BUILT_IN_GROUPS.has(group));
    if (merged === undefined) return [];
    const fixed = [['apiVersion'], ['kind'], ['metadata', 'namespace']];
    if (getField(entry, 'options', 'allowNameChange') !== true) fixed.push(['metadata', 'name']);
    return withBody(
      item,
      fixed.reduce<Json | undefined>((result, path) => withValue(result, path, getField(body, ...path)), merged),
    );
  });
}

function namesOf({ object, formerNames = [] }: Rendered): string[] {
  return [object.name, ...formerNames];
}

function namespacesOf({ object, original }: Rendered): string[] {
  return [object.namespace || 'default', original.namespace || 'default'];
}

function namedBy(patch: Json): (item: Rendered) => boolean {
  const { name, namespace } = getRecord(patch, 'metadata');
  return (item) =>
    item.object.kind === getString(patch, 'kind') &&
    item.object.group === groupOf(getString(patch, 'apiVersion')) &&
    namesOf(item).some((each) => each === name) &&
    (namespace === undefined || namespacesOf(item).some((each) => each === namespace));
}

function selectorOf(target: Json): (item: Rendered) => boolean {
  const field = (key: string, valuesOf: (item: Rendered) => string[]): ((item: Rendered) => boolean) => {
    const pattern = getString(target, key);
    if (pattern === undefined) return () => true;
    const whole = patternOf(pattern);
    return (item) => valuesOf(item).some((value) => value === pattern || whole?.test(value));
  };
  const selector = (key: string, mapOf: (item: Rendered) => StringMap): ((item: Rendered) => boolean) => {
    const source = getString(target, key);
    const test = source === undefined ? () => true : parseSelector(source);
    return (item) => test?.(mapOf(item)) ?? false;
  };
  const tests = [
    field('kind', ({ object }) => [object.kind]),
    field('group', ({ object }) => [object.group]),
    field('version', ({ object }) => [versionOf(object.apiVersion)]),
    field('name', namesOf),
    field('namespace', namespacesOf),
    selector('labelSelector', ({ object }) => object.labels),
    selector('annotationSelector', ({ object }) => object.annotations),
  ];
  return (item) => tests.every((test) => test(item));
}

function patternOf(source: string): RegExp | undefined {
  // kustomize matches in linear time and JavaScript does not, so a repeated group or a pile of repeats is left literal.
  if (/\)[*+{]/.test(source) || source.split(/[*+?{]/).length > 5) return undefined;
  try {
    return new RegExp(`^(?:${source})$`);
  } catch {
    return undefined;
  }
}
