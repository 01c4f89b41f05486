import type { Branch, Section } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { UNKNOWN } from '../../model/id.js';
import { getField, getNumber, getList, getString, type Json } from '../../model/json.js';
import { groupBy, unique } from '../../model/order.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { findNodeId } from './children.js';
import { applySetIdOf, definitionOf, isDefinition, isInstance, typeDefinedBy } from './definitions.js';
import { collectionsOf, listNodeDependencies, membersOf, nodeOrderOf } from './members.js';
import { APPLYSET_ID, INSTANCE_ID, MEMBER_KINDS, PART_OF, REVISION, system } from './names.js';

export function buildSections(object: Resource, graph: Graph): Section[] {
  if (isDefinition(object)) return [definitionSection(object, graph)];
  return [...childSection(object, graph), ...(isInstance(object, graph.index) ? instanceSections(object, graph) : [])];
}

function omitEmptyRows(rows: readonly (readonly [string, string | undefined])[]): string[][] {
  return rows.flatMap(([name, value]) => (value ? [[name, value]] : []));
}

function childSection(child: Resource, graph: Graph): Section[] {
  const link = graph.ownerOf(child);
  if (link?.system !== system || isDefinition(link.owner)) return [];
  const { owner } = link;
  const { labels } = child;
  const { definition } = definitionOf(owner, graph.index);
  const size = labels['kro.run/collection-size'];
  const rows = omitEmptyRows([
    ['Definition', definition.name === UNKNOWN ? 'not in the input' : nameOf(definition)],
    ['Node', findNodeId(child, owner, graph.index)],
    ['Collection', size && `item ${Number(labels['kro.run/collection-index']) + 1} of ${size}`],
    ['ApplySet', labels[PART_OF] ?? labels['kro.run/applyset-id']],
  ]);
  const stale = isPresent(owner) && owner.uid !== undefined && (labels[INSTANCE_ID] ?? owner.uid) !== owner.uid;
  const notes = stale
    ? ['Its labels name an earlier instance of the same name. kro adopts it at its next reconcile.']
    : [];
  return rows.length === 0 ? [] : [{ title: 'Made by kro', rows, notes }];
}

function instanceSections(instance: Resource, graph: Graph): Section[] {
  const { definition } = definitionOf(instance, graph.index);
  const id = instance.labels[APPLYSET_ID];
  const summary = omitEmptyRows([
    ['State', getString(instance.body, 'status', 'state')],
    ['ApplySet', id ?? `${applySetIdOf(instance)} (computed)`],
    ['Member kinds', instance.annotations[MEMBER_KINDS]?.replaceAll(',', ', ')],
  ]);
  const notes =
    id !== undefined && id !== applySetIdOf(instance)
      ? ['Its ApplySet id does not match the one computed from its name.']
      : [];
  const members = membersOf(instance, graph);
  const short = collectionsOf(instance, graph).filter(({ members: found, size }) => found.length < size);
  const byNode = groupBy(members, (member) => findNodeId(member, instance, graph.index));
  const labelled = [...byNode.keys()].filter((node) => node !== undefined).sort();
  const rows = unique([...nodeOrderOf(definition, graph.index), ...labelled]).map((node) => {
    const made = (byNode.get(node) ?? []).map(nameOf);
    return [node, made.length > 0 ? listed(made) : whyNoChild(nodeNamed(definition, node))];
  });
  const gaps = short.map(
    ({ node, members: found, size, collected }) =>
      `Collection ${node} has ${found.length} of ${size} members; the rest are ${collected ? 'missing' : 'missing or not captured'}.`,
  );

  return [
    { title: 'kro instance', rows: summary, notes },
    ...(labelled.length > 0 ? [{ title: 'Nodes', columns: ['Node', 'Made'], rows, notes: gaps }] : []),
  ];
}

function nodeNamed(definition: Resource, id: string): Json | undefined {
  return getList(definition.body, 'spec', 'resources').find((node) => getString(node, 'id') === id);
}

function whyNoChild(node: Json | undefined): string {
  if (getField(node, 'externalRef') !== undefined) return 'nothing: it only reads an object';
  return getList(node, 'includeWhen').length > 0
    ? 'nothing in the capture; it has includeWhen'
    : 'nothing in the capture';
}

function definitionSection(definition: Resource, graph: Graph): Section {
  const revisions = graph.childrenOf(definition).filter(({ type }) => type === REVISION);
  const latest = getNumber(definition.body, 'status', 'lastIssuedRevision');
  const rows = omitEmptyRows([
    ['Defines', typeDefinedBy(definition)],
    ['Nodes', nodeOrderOf(definition, graph.index).join(', ')],
    ['Instances', String(instancesOf(definition, graph).length)],
    [
      'Revision',
      latest === undefined
        ? undefined
        : `${latest}, which every instance follows (${counted(revisions.length, 'revision')} captured)`,
    ],
  ]);
  return { title: 'kro definition', rows };
}

function instancesOf(definition: Resource, graph: Graph): Resource[] {
  return graph.dependenciesOn(definition).flatMap(({ object, role }) => (role === 'definition' ? object : []));
}

export function buildOutline(definition: Resource, graph: Graph): Branch[] {
  const dependencies = listNodeDependencies(definition, graph.index);
  const nodes = nodeOrderOf(definition, graph.index).map((id): Branch => {
    const node = nodeNamed(definition, id);
    const after = dependencies.get(id) ?? [];
    const traits = [
      getString(node, 'template', 'kind') ?? `reads a ${getString(node, 'externalRef', 'kind') ?? '?'}`,
      getList(node, 'forEach').length > 0 && 'collection',
      getList(node, 'includeWhen').length > 0 && 'optional',
      after.length > 0 && `after ${after.join(', ')}`,
    ];
    return { label: id, note: traits.filter(Boolean).join('; ') };
  });
  const objects = instancesOf(definition, graph);
  return [
    { label: 'Nodes', note: 'dependencies first', branches: nodes, whenAsked: true },
    {
      label: 'Instances',
      note: objects.length === 0 ? 'none in the input' : 'defined, not owned',
      objects,
      whenAsked: true,
    },
  ];
}
