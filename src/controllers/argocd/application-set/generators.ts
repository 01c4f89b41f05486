// https://github.com/argoproj/argo-cd/tree/37ee0097cf851bc2dd7665fc081bbce61a7e836e/applicationset/generators
import { parseDocuments } from '../../../loaders/embedded.js';
import { rewriteText, mergeDeep, withValue } from '../../../manifests/edit.js';
import { GenerationError } from '../../../manifests/generated.js';
import { getField, getList, getRecord, getString, getStrings, isRecord } from '../../../model/json.js';
import type { Json, JsonObject } from '../../../model/json.js';
import { labelSelector } from '../../../model/selector.js';
import { assumeClusters, bind, bindToFiles } from './assumed-clusters.js';
import { generateFromClusters } from './cluster-generator.js';
import { flatten, withValues, type Expansion, type Parameters } from './expansion.js';
import { generateFromGit, patternsOf } from './git-generator.js';

const MOST_APPLICATIONS = 50_000;

export function generatorTypeOf(generator: Json): string {
  return Object.keys(getRecord(generator)).find((key) => key !== 'selector') ?? '';
}

export function runGenerator(generator: Json, expansion: Expansion): Parameters[] {
  const type = generatorTypeOf(generator);
  const all = generate(type, getRecord(generator, type), expansion);
  const selector = getField(generator, 'selector');
  if (selector === undefined) return all;
  const isSelected = labelSelector(selector);
  return all.filter((parameters) => isSelected(flatten(parameters)));
}

function generate(type: string, generator: JsonObject, expansion: Expansion): Parameters[] {
  switch (type) {
    case 'list': {
      const [more] = parseDocuments(getString(generator, 'elementsYaml') ?? '');
      if (more && !Array.isArray(more.value)) expansion.gaps.add('the elementsYaml of its list could not be read');
      return [...getList(generator, 'elements'), ...getList(more?.value)].filter(isRecord);
    }
    case 'git':
      return generateFromGit(generator, expansion);
    case 'clusters':
      return generateFromClusters(generator, expansion);
    case 'clusterDecisionResource':
      expansion.gaps.add('its clusters are chosen by a resource that is not in the input');
      return assumeClusters({}, expansion).map((each) => withValues(each, generator, expansion));
    case 'matrix':
      return multiply(getList(generator, 'generators'), expansion);
    case 'merge':
      return merge(getList(generator, 'generators'), getStrings(generator, 'mergeKeys'), expansion);
    default:
      expansion.gaps.add(`its ${type} generator cannot be run offline`);
      return [];
  }
}

/** The second generator may use the parameters of the first, which win where both have one. */
function multiply(generators: readonly Json[], expansion: Expansion): Parameters[] {
  const [first, second] = generators;
  if (first === undefined || second === undefined || generators.length > 2) {
    throw new GenerationError('matrix', 'a matrix generator needs exactly two generators');
  }
  const combined: Parameters[] = [];
  const outers = runGenerator(first, expansion).flatMap((outer) => {
    const patterns = patternsOf(getField(second, 'git')).included.map((pattern) => expansion.render(pattern, outer));
    return bindToFiles(outer, patterns, expansion);
  });
  for (const outer of outers) {
    const render: Expansion['render'] = (text, own) => expansion.render(text, mergeDeep(own, outer));
    const inners = runGenerator(interpolate(second, outer, expansion), { ...expansion, render });
    for (const inner of inners) combined.push(mergeDeep(inner, outer));
    if (combined.length <= MOST_APPLICATIONS) continue;
    expansion.gaps.add('its matrix generator makes too many Applications to follow');
    return [];
  }
  return combined;
}

/** The `values` of a generator may also use that generator's own parameters, so they are filled in later, with both. */
function interpolate(generator: Json, outer: Parameters, expansion: Expansion): Json {
  const field = [generatorTypeOf(generator), 'values'];
  const rest = rewriteText(withValue(generator, field, undefined) ?? null, (text) => expansion.render(text, outer));
  return withValue(rest, field, getField(generator, ...field)) ?? null;
}

/** Later generators override the parameters of the first one that have the same merge keys, and add no Application. */
function merge(generators: readonly Json[], keys: readonly string[], expansion: Expansion): Parameters[] {
  if (generators.length < 2 || keys.length === 0) {
    throw new GenerationError('merge', 'a merge generator needs mergeKeys and at least two generators');
  }
  const keyOf = (parameters: Parameters): string => {
    const flat = flatten(parameters);
    return JSON.stringify(keys.map((key) => flat[key]));
  };
  const [base, ...overrides] = generators.map((generator) => {
    const all = runGenerator(generator, expansion);
    const byKey = new Map(all.map((parameters) => [keyOf(parameters), parameters]));
    if (byKey.size < all.length) {
      throw new GenerationError('merge-keys', 'a generator gives two sets of parameters with the same mergeKeys');
    }
    return byKey;
  });
  const all = new Map(base);
  // An assumed cluster may be any of those that a later generator names.
  for (const parameters of expansion.assumed.names.size > 0 ? [...all.values()] : []) {
    const flat = flatten(parameters);
    const open = keys.filter((key) => expansion.assumed.names.has(flat[key] ?? ''));
    for (const [key, override] of open.length > 0 ? overrides.flatMap((byKey) => [...byKey]) : []) {
      const theirs = flatten(override);
      const named = bind(parameters, new Map(open.map((each) => [flat[each] ?? '', theirs[each] ?? ''])), expansion);
      if (!all.has(key) && keyOf(named) === key) all.set(key, named);
    }
  }
  return [...all].map(([key, parameters]) =>
    overrides.reduce((merged, byKey) => mergeDeep(merged, byKey.get(key) ?? {}), parameters),
  );
}
