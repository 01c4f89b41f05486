// Which CompositionDefinition serves a Composition, and what a definition needs in turn.
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { labelProof, proof } from '../../model/evidence.js';
import { UNKNOWN, versionOf } from '../../model/id.js';
import { getField, getList, getString, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { DEFINITION, DEFINITION_NAME, VERSION } from './names.js';

/** A dump shows a Composition under whichever API version was requested, so the label has the real one. */
export function readCompositionVersion({ labels, apiVersion }: Resource): string {
  return labels[VERSION] ?? versionOf(apiVersion);
}

export function readServedKind({ body }: Resource): string | undefined {
  return getString(body, 'status', 'kind');
}

export function readCurrentVersion({ body }: Resource): string {
  return versionOf(getString(body, 'status', 'apiVersion') ?? '');
}

/** From 2.x, the upgrade policies Manual and Paused leave Compositions on their old version, with its controller. */
export function listRetainedVersions(definition: Resource): string[] {
  if (!/^(Manual|Paused)$/.test(getString(definition.body, 'spec', 'upgradePolicy') ?? '')) return [];
  return getList(definition.body, 'status', 'managed', 'versionInfo').flatMap((entry) => {
    // The CRD's other versions are listed too, but only those that this definition deployed have a chart.
    const version = getField(entry, 'chart') ? getString(entry, 'version') : undefined;
    return version === undefined || version === readCurrentVersion(definition) ? [] : version;
  });
}

export function serves(definition: Resource, composition: Resource): boolean {
  if (readServedKind(definition) !== composition.kind) return false;
  const version = readCompositionVersion(composition);
  return version === readCurrentVersion(definition) || listRetainedVersions(definition).includes(version);
}

const definitionsByKind = memoized((index: Index) => groupBy(index.ofType(DEFINITION), readServedKind));

/** All the definitions that share the CRD of one kind. */
export function listDefinitionsOf(kind: string | undefined, index: Index): readonly Resource[] {
  return kind === undefined ? [] : (definitionsByKind(index).get(kind) ?? []);
}

export function findDefinitionDependency(composition: Resource, index: Index): Dependency {
  const { labels } = composition;
  const name = labels[DEFINITION_NAME];
  const ref = refTo(DEFINITION, labels['krateo.io/composition-definition-namespace'] ?? UNKNOWN, name ?? UNKNOWN);
  // A definition that has no status yet may turn out to serve this kind.
  const whyNotGone = name === undefined && definitionsByKind(index).has(undefined) ? 'no label names it' : undefined;
  const labelled = index.resolve(ref, composition, { whyNotGone });
  const target = serves(labelled, composition)
    ? labelled
    : (listDefinitionsOf(composition.kind, index).find((each) => serves(each, composition)) ?? labelled);
  return dependency({
    object: composition,
    target,
    role: 'definition',
    weight: 'required',
    proof:
      target === labelled && name !== undefined
        ? labelProof(composition, DEFINITION_NAME)
        : proof(composition, ['kind'], `is ${composition.kind}`),
    without: 'nothing reconciles it, and deleting it hangs',
  });
}

export function findDefinition(composition: Resource, graph: Graph): Resource | undefined {
  return graph.dependenciesOf(composition).find(({ target }) => target.type === DEFINITION)?.target;
}

/** Reads a `{ namespace, name }` reference to a Secret that the object cannot be reconciled without. */
export function findSecretDependency(object: Resource, path: Path, without: string, index: Index): Dependency[] {
  const name = getString(object.body, ...path, 'name');
  if (name === undefined) return [];
  const namespace = getString(object.body, ...path, 'namespace') ?? object.namespace;
  const target = index.resolve(refTo('Secret', namespace, name), object);
  const evidence = proof(object, path, `names ${nameOf(target)}`);
  return [dependency({ object, target, role: 'credentials', weight: 'required', proof: evidence, without })];
}

export const PASSWORD_REF = ['spec', 'chart', 'credentials', 'passwordRef'];

export function findChartCredentials(definition: Resource, index: Index): Dependency[] {
  const without = 'its chart cannot be downloaded, and deleting it or its Compositions hangs';
  return findSecretDependency(definition, PASSWORD_REF, without, index);
}

/** Everything that must exist for the object to be reconciled, and so for its finalizer to run. */
export function listRequirements(object: Resource, graph: Graph): Resource[] {
  return graph.requiredDependenciesOf(object).map(({ target }) => target);
}
