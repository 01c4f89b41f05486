import { caveat, finalizer, keeps, type DeletionFact, type Removal } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { mayHoldData, type Inferred } from '../../graph/inference.js';
import { findControllerWorkload, installationsOf } from '../../graph/installations.js';
import type { Index } from '../../graph/object-index.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { finalizerProof, proof } from '../../model/evidence.js';
import { CRD } from '../../model/kind-table.js';
import { groupBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';
import { inferFromTemplates, type Template } from '../shared/templates.js';
import { findGoneChildren, findNodeId, hasChildOfEachKind, hasNoNode } from './children.js';
import { definitionOf } from './definitions.js';
import { findNamedReferences } from './dependencies.js';
import { findInstanceManifest, reachedNodes } from './instance-manifests.js';
import { listTemplateKinds, membersOf, nodeOrderOf } from './members.js';
import { findFinalizer, FINALIZER, IMAGES, MEMBER_KINDS } from './names.js';
import { metadataField, resourceGraphOf } from './resource-graph.js';
import { isOlderThan, SINCE } from './versions.js';

/** kro's finalizer deletes the children, so neither a suspension nor `--cascade=orphan` keeps them. */
export function describeInstanceDeletion(instance: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const members = membersOf(instance, graph);
  const name = instance.live ? findFinalizer(instance) : FINALIZER;
  if (name === undefined) return members.map((object) => keeps(object, 'its instance has no kro finalizer'));

  const { definition } = definitionOf(instance, index);
  const skipped = findSkippedChildren(instance, definition, members, index);
  const order = nodeOrderOf(definition, index);
  const positionOf = (child: Resource): number =>
    Number(child.annotations['internal.kro.run/apply-order']) ||
    order.indexOf(findNodeId(child, instance, index) ?? '');
  const remove = (object: Resource): Removal => ({
    object,
    because: 'kro deletes it',
    proof: finalizerProof(instance, name),
  });
  const deleted = members.filter((child) => !skipped.has(child));
  const steps = [...groupBy(deleted, positionOf)].sort(([a], [b]) => b - a).map(([, children]) => children.map(remove));
  const read = findReadByConditions(instance, definition, index);
  return [
    finalizer(name, { steps, waits: true, needs: [definition, ...read, ...findControllerWorkload(IMAGES, index)] }),
    ...[...skipped].map(([child, because]) => keeps(child, because)),
    ...(instance.live ? describeUncapturedChildren(instance, definition, members, index) : []),
  ];
}

/**
 * Up to 0.9.3, kro evaluates every `includeWhen` again while it deletes, and fails if one reads an external reference
 * that is gone. See planNodesForDeletion in pkg/controller/instance/deletion.go.
 */
function findReadByConditions(instance: Resource, definition: Resource, index: Index): Resource[] {
  const references = findNamedReferences(instance, definition, index);
  if (references.size === 0 || !instance.live || !isOlderThan(index, SINCE.deletesByLabel)) return [];
  const read = resourceGraphOf(definition, index).fields.flatMap(({ field }) =>
    field.place === 'includeWhen' ? field.variables : [],
  );
  return [...references].flatMap(([id, target]) => (read.includes(id) ? target : []));
}

export function inferChildren(instance: Resource, graph: Graph): Inferred[] {
  return instance.live ? [] : inferFromTemplates(instance, listTemplates(instance, graph.index), graph);
}

function listTemplates(instance: Resource, index: Index): Template[] | undefined {
  const manifest = findInstanceManifest(instance, index);
  if (!manifest) return undefined;
  const { definition, graph } = manifest;
  const reached = reachedNodes(manifest);
  return graph.nodes
    .filter(({ external }) => !external)
    .map(({ id, manifest: body, manifestPath }) => ({
      body,
      isOptional: !reached.some(({ node, members }) => node.id === id && members.length > 0),
      proof: proof(definition, manifestPath, `is the template of node ${id}`),
    }));
}

/**
 * Up to 0.9.3, kro finds what to delete by evaluating the definition again. It skips a child that the definition no
 * longer has, and one whose template reads a child that is gone. With an unknown version, all are taken to be deleted.
 */
function findSkippedChildren(
  instance: Resource,
  definition: Resource,
  members: readonly Resource[],
  index: Index,
): Map<Resource, string> {
  const skipped = new Map<Resource, string>();
  if (members.length === 0 || !isOlderThan(index, SINCE.deletesByLabel)) return skipped;
  const goneChildren = hasChildOfEachKind(members, listTemplateKinds(definition))
    ? []
    : findGoneChildren(instance, index).filter(({ node }) => !node.collection);
  const gone = [
    ...goneChildren.map(({ node, child }) => [node.id, child] as const),
    ...[...findNamedReferences(instance, definition, index)].filter(([, target]) => isGone(target)),
  ];
  for (const child of members) {
    if (hasNoNode(child, instance, index)) skipped.set(child, `${nameOf(definition)} no longer has a node for it`);
    if (gone.length === 0) continue;
    const node = resourceGraphOf(definition, index).byId.get(findNodeId(child, instance, index) ?? '');
    if (!node) continue;
    const evaluated = isOlderThan(index, SINCE.deletesByName)
      ? node.fields.filter(({ place }) => place === 'template')
      : ['name', 'namespace'].flatMap((key) => metadataField(node, key) ?? []);
    const lacking = gone.find(([id]) => evaluated.some(({ variables }) => variables.includes(id)))?.[1];
    if (lacking) skipped.set(child, `its template reads ${nameOf(lacking)}, which is gone, so kro skips it`);
  }
  return skipped;
}

function describeUncapturedChildren(
  instance: Resource,
  definition: Resource,
  members: readonly Resource[],
  index: Index,
): DeletionFact[] {
  if (instance.annotations[MEMBER_KINDS] === undefined && definition.absence && !index.snapshot.coverage.everyKind) {
    const because = 'kro deletes its children, and neither its definition nor every kind was captured';
    return [{ is: 'unknown-loss', because, remedy: `Capture ${nameOf(definition)} as well.` }];
  }
  const types =
    instance.annotations[MEMBER_KINDS]?.split(',').filter(Boolean) ??
    listTemplateKinds(definition).map(({ type }) => type);
  const uncaptured = [...new Set(types)].filter(
    (type) =>
      !members.some((member) => member.type === type) &&
      !index.collected(type, index.kinds.isNamespaced(type) === false ? '' : instance.namespace),
  );
  if (uncaptured.length === 0 || !isPresent(instance)) return [];
  const note = caveat(`${nameOf(instance)} also has children of kinds that were not captured: ${listed(uncaptured)}.`);
  const risky = uncaptured.filter(mayHoldData);
  if (risky.length === 0) return [note];
  return [
    note,
    {
      is: 'unknown-loss',
      because: `kro also deletes its children of the kind ${listed(risky)}, which were not captured`,
      proof: proof(instance, ['kind'], `is ${instance.kind}`),
      remedy: `Capture ${listed(risky)} as well.`,
    },
  ];
}

export function describeDefinitionDeletion(definition: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const crds = graph.childrenOf(definition).filter(({ type }) => type === CRD);
  const installations = IMAGES.flatMap((image) => installationsOf(image, index));
  const needs = findControllerWorkload(IMAGES, index);
  if (installations.some(({ args }) => args.some((arg) => /^--?allow-crd-deletion(=true)?$/.test(arg)))) {
    const because = 'kro runs with --allow-crd-deletion';
    return [
      finalizer(FINALIZER, { needs }),
      ...crds.map((object): DeletionFact => ({ is: 'deleted-after', object, because })),
    ];
  }
  const facts = [finalizer(FINALIZER, { needs }), ...crds.map((crd) => keeps(crd, 'kro leaves the CRD by default'))];
  if (installations.length > 0) return facts;
  return [
    ...facts,
    caveat("kro's own Deployment was not captured. With --allow-crd-deletion, kro also deletes the CRD."),
  ];
}
