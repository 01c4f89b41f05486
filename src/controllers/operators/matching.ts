// Finds the objects that have a selector's kind, name, labels and fields.
import { matchesKind } from '../../graph/dispatch.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { groupOf, parseType, type Ref } from '../../model/id.js';
import { getField, getString, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append, unique } from '../../model/order.js';
import { toList, type Selector } from './definition.js';
import { findFields } from './paths.js';
import { expand, type Context } from './values.js';

export interface Selected {
  /** A placeholder, if the selector names an object that is not in the input. */
  readonly target: Resource;
  readonly proof: Proof;
}

const EVERY_NAMESPACE = '*';

/** A path, and the value that a selected object has there. */
type Requirement = readonly [path: string, value: string];

export function findMatching(selector: Selector, context: Context): Selected[] {
  const requirements = requirementsOf(selector, context);
  const namespace = expand(selector.namespace ?? '{namespace}', context);
  if (!requirements || namespace === undefined) return [];
  return findCandidates(selector, namespace, requirements, context).filter(({ target }) => meets(target, requirements));
}

function meets(target: Resource, requirements: readonly Requirement[]): boolean {
  return requirements.every(([path, value]) => valuesAt(target, path).includes(value));
}

/** A kind may be a pattern, or come from placeholders. One in the core group then ends in a dot. */
function typesOf({ kind }: Selector, context: Context): string[] {
  return toList(kind).flatMap((each) =>
    each.startsWith('*')
      ? context.index.types.filter((type) => type.endsWith(each.slice(1)))
      : (expand(each, context)?.replace(/\.$/, '') ?? []),
  );
}

/** Whether the selector's kind, name, labels and fields all fit the object. */
export function isMatching(target: Resource, selector: Selector, context: Context): boolean {
  if (!matchesKind(toList(selector.kind), target)) return false;
  if (selector.name !== undefined && expand(selector.name, context) !== target.name) return false;
  const requirements = requirementsOf(selector, context);
  return requirements !== undefined && meets(target, requirements);
}

function requirementsOf({ labels = {}, fields = {} }: Selector, context: Context): Requirement[] | undefined {
  const templates = [
    ...Object.entries(labels).map(([key, value]) => [`metadata.labels[${key}]`, value] as const),
    ...Object.entries(fields),
  ];
  const requirements: Requirement[] = [];
  for (const [path, template] of templates) {
    const value = expand(template, context);
    if (value === undefined) return undefined;
    // A value that depends on the object narrows the search most, so it goes first.
    if (value === template) requirements.push([path, value]);
    else requirements.unshift([path, value]);
  }
  return requirements;
}

function valuesAt({ body }: Resource, path: string): string[] {
  return findFields(body, path).flatMap(({ value }) => (typeof value === 'object' ? [] : String(value)));
}

function findCandidates(
  selector: Selector,
  namespace: string,
  requirements: Requirement[],
  context: Context,
): Selected[] {
  const { object, index } = context;
  const kinds = typesOf(selector, context);
  if (selector.ref !== undefined) {
    return findFields(object.body, selector.ref).flatMap(({ path, value }) => {
      const ref = readReference(value, kinds[0], namespace);
      return ref
        ? { target: index.resolve(ref, object), proof: proof(object, path, `names ${ref.kind} ${ref.name}`) }
        : [];
    });
  }
  if (selector.name !== undefined) {
    const proofs: Proof[] = [];
    const name = expand(selector.name, context, proofs);
    if (name === undefined) return [];
    const [evidence = proof(object, ['metadata', 'name'], `is ${object.name}`)] = proofs;
    return kinds.map((kind) => ({ target: index.resolve(refTo(kind, namespace, name), object), proof: evidence }));
  }
  const [requirement] = requirements;
  const [path, value] = requirement ?? ['metadata.namespace', namespace];
  if (!requirement && namespace === EVERY_NAMESPACE)
    return kinds
      .flatMap((kind) => index.ofType(kind))
      .map((target) => ({ target, proof: proof(target, ['kind'], `is ${target.kind}`) }));
  return kinds
    .flatMap((kind) => {
      const found = lookUp(index, kind, path);
      // An object in a namespace may select a cluster-scoped one.
      return unique([namespace, namespace === EVERY_NAMESPACE ? namespace : '']).flatMap(
        (place) => found.get(`${place}/${value}`) ?? [],
      );
    })
    .map((target) => ({ target, proof: proof(target, findFields(target.body, path)[0]?.path ?? [], `is ${value}`) }));
}

function readReference(value: Json, defaultType: string | undefined, namespace: string): Ref | undefined {
  const fallback = defaultType === undefined ? undefined : parseType(defaultType);
  const name = getString(value, 'name');
  const kind = getString(value, 'kind') ?? fallback?.kind;
  if (name === undefined || kind === undefined) return undefined;
  const apiVersion = getString(value, 'apiVersion');
  // An empty group names the core group, so it must not fall back on the default.
  const written = getField(value, 'group') ?? getField(value, 'apiGroup');
  const implied = apiVersion === undefined ? (fallback?.group ?? '') : groupOf(apiVersion);
  const group = typeof written === 'string' ? written : implied;
  return { group, kind, namespace: getString(value, 'namespace') ?? namespace, name };
}

const lookUps = memoized<Index, Map<string, Map<string, Resource[]>>>(() => new Map());

/** The objects of a kind, keyed by `namespace/value` for each value that they have at the path. */
export function lookUp(index: Index, kind: string, path: string): ReadonlyMap<string, readonly Resource[]> {
  const key = `${kind} ${path}`;
  let found = lookUps(index).get(key);
  if (!found) {
    found = new Map();
    for (const object of index.ofType(kind)) {
      // A manifest may get its namespace from its deployer, and then its body does not show it.
      const values = path === 'metadata.namespace' ? [object.namespace] : valuesAt(object, path);
      for (const value of values)
        for (const place of [object.namespace, EVERY_NAMESPACE]) append(found, `${place}/${value}`, object);
    }
    lookUps(index).set(key, found);
  }
  return found;
}
