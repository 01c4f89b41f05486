// What a ResourceSet prunes when one of its input providers is deleted.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/controller/resourceset_controller.go
import type { DeletionFact, Removal } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getField, getList, getString, isRecord, type JsonObject, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append, groupBy } from '../../model/order.js';
import { labelSelector } from '../../model/selector.js';
import { nameOf } from '../../model/words.js';
import { controllerOf, planPrune, whyForbidden } from './deletion.js';
import { renderResourceSet } from './delivery/resource-set.js';
import { INPUT_PROVIDER, RESOURCE_SET } from './names.js';

const INPUTS_FROM = ['spec', 'inputsFrom'];

/** A merge of manifests needs none of this, because the ResourceSet is built again without the provider. */
export function deletionOfProvider(provider: Resource, graph: Graph): readonly DeletionFact[] {
  if (!provider.live) return [];
  const { index } = graph;
  if (index.ofType(RESOURCE_SET).length > 0 || index.collected(RESOURCE_SET, provider.namespace))
    return factsByProvider(graph)(provider.namespace).get(provider) ?? [];
  const because = 'a ResourceSet prunes what it made from this provider, and that kind was not captured';
  return [{ is: 'unknown-loss', because, remedy: `Capture ${RESOURCE_SET} as well.` }];
}

const factsByProvider = memoized((graph: Graph) => {
  const sets = groupBy(graph.index.ofType(RESOURCE_SET), ({ namespace }) => namespace);
  const providers = groupBy(graph.index.ofType(INPUT_PROVIDER), ({ namespace }) => namespace);
  const known = new Map<string, Map<Resource, DeletionFact[]>>();
  return (namespace: string): Map<Resource, DeletionFact[]> => {
    let facts = known.get(namespace);
    if (facts) return facts;
    known.set(namespace, (facts = new Map<Resource, DeletionFact[]>()));
    for (const set of sets.get(namespace) ?? [])
      for (const [provider, fact] of describePruning(set, providers.get(namespace) ?? [], graph))
        append(facts, provider, fact);
    return facts;
  };
});

function describePruning(set: Resource, nearby: readonly Resource[], graph: Graph): [Resource, DeletionFact][] {
  const entries = getList(set.body, ...INPUTS_FROM);
  const names = entries.flatMap((entry) => getString(entry, 'name') ?? []);
  const selectors = entries.flatMap((entry) =>
    getString(entry, 'name') === undefined ? labelSelector(getField(entry, 'selector')) : [],
  );
  // When a provider that it names is gone, the set stalls and prunes nothing.
  const named = nearby.filter(({ name }) => names.includes(name));
  const selected = nearby.filter((each) => !named.includes(each) && selectors.some((test) => test(each.labels)));
  if (selected.length === 0 || !set.live) return [];
  const removals = planPrune(set, graph).removals.filter(({ object }) => !whyForbidden(object, set, graph.index));
  const evidence = proof(set, INPUTS_FROM, 'selects it');
  const mayPrune = (why: string): [Resource, DeletionFact][] =>
    (removals.length === 0 ? [] : selected).map((provider) => [
      provider,
      {
        is: 'unknown-loss',
        because: `${nameOf(set)} prunes what it made from this provider, ${why}`,
        proof: evidence,
        remedy: `Run impact on ${nameOf(set)}, and protect the objects that should stay.`,
      },
    ]);
  if (graph.pauseOf(set)) return mayPrune('once it is resumed');
  const sources = findSources(set, named, selected, removals);
  if (!sources) return mayPrune('and its templates cannot be evaluated to tell which objects those are');
  const needs = controllerOf(set, graph);
  const because = `${nameOf(set)} prunes what it made from that input`;
  return removals.flatMap((removal) => {
    const lastOf = sources(removal);
    const fact = {
      is: 'deleted-after',
      object: removal.object,
      because,
      proof: evidence,
      by: set,
      needs,
      lastOf,
    } as const;
    return lastOf.map((provider): [Resource, DeletionFact] => [provider, fact]);
  });
}

/** For each object, the selected providers that it is made from. There are none if another input makes it too. */
function findSources(
  set: Resource,
  named: readonly Resource[],
  selected: readonly Resource[],
  removals: readonly Removal[],
): ((removal: Removal) => readonly Resource[]) | undefined {
  const fixed = [...inputsAt(set, ['spec', 'inputs']), ...named.flatMap(exportsOf)];
  // With no input left, the set makes nothing at all.
  if (fixed.length === 0 && selected.length === 1) return () => selected;
  const lasting = fixed.length === 0 ? [] : renderResourceSet(set, fixed);
  const makers = new Map<string, Resource[]>();
  for (const provider of selected) {
    const inputs = exportsOf(provider);
    const made = inputs.length === 0 ? [] : renderResourceSet(set, inputs);
    if (!made) return undefined;
    for (const { id } of made) append(makers, id, provider);
  }
  if (!lasting) return undefined;
  for (const { id } of lasting) makers.set(id, []);
  // An object that no input accounts for shows that the templates were not evaluated as the operator does it.
  if (removals.some(({ object }) => !makers.has(object.id))) return undefined;
  return ({ object }) => makers.get(object.id) ?? [];
}

function exportsOf(provider: Resource): JsonObject[] {
  return inputsAt(provider, ['status', 'exportedInputs']);
}

/** The operator adds to each input the object that it came from. */
function inputsAt({ body, apiVersion, kind, name, namespace }: Resource, path: Path): JsonObject[] {
  return getList(body, ...path)
    .filter(isRecord)
    .map((input) => ({ ...input, provider: { apiVersion, kind, name, namespace } }));
}
