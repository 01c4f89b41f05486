// Which children kro prunes when a definition or an instance changes.
import { isDeepStrictEqual } from 'node:util';
import { drop, type Drop, type Merge, type Pruning } from '../../../graph/change-facts.js';
import type { Reason } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { proof, type Proof } from '../../../model/evidence.js';
import { getRecord, type JsonObject, type Path } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { overlaid } from '../../shared/applying.js';
import { isInstance } from '../definitions.js';
import { NODE_ID, system } from '../names.js';
import { findRendered, render, type RenderedNode, type Rendering } from '../render.js';
import { definitionFor, metadataField, type GraphNode } from '../resource-graph.js';
import { isOlderThan, SINCE } from '../versions.js';

/** Real instances nest two or three deep. The limit stops a definition that includes itself. */
const MAX_NESTING = 16;

interface Definitions {
  readonly old: Resource;
  readonly next: Resource;
}

/** Returns undefined if the definition is not in the input, or if the merge removes it. */
function findDefinitions(instance: Resource, merge: Merge, cluster: Graph): Definitions | undefined {
  const stored = definitionFor(instance.type, instance, cluster.index);
  const edit = stored && merge.editOf(stored);
  const old = stored ?? definitionFor(instance.type, instance, merge.before.index);
  const next = stored ? (edit ? edit.after : stored) : definitionFor(instance.type, instance, merge.after.index);
  return old && next && { old, next };
}

/** `changed` is the manifest field that gives the instance its new `spec`, if the merge edits one. */
export function predictPruning(instance: Resource, spec: JsonObject, merge: Merge, changed?: Proof, depth = 0): Drop[] {
  const { cluster } = merge;
  const definitions = cluster && findDefinitions(instance, merge, cluster);
  if (!cluster || !definitions || depth > MAX_NESTING) return [];
  const old = render(definitions.old, instance, getRecord(instance.body, 'spec'), cluster.index);
  const next = render(definitions.next, instance, spec, cluster.index);
  const children = cluster.childrenOf(instance).filter((child) => cluster.ownerOf(child)?.system === system);

  return children.flatMap((child) => {
    const before = findIncluded(child, old);
    const after = findIncluded(child, next);
    if (after) {
      // The child stays, but its new spec may delete children of its own.
      const from = getRecord(before?.object.body, 'spec');
      const to = getRecord(after.object.body, 'spec');
      if (cluster.pauseOf(instance) || isDeepStrictEqual(from, to)) return [];
      const evidence = changed ?? proof(definitions.next, [...after.rendered.node.manifestPath, 'spec'], 'changes');
      if (!isInstance(child, cluster.index))
        return predictChildUpdate(child, from, to, merge).map((each) => ({ ...each, proof: evidence }));
      return predictPruning(child, overlaid(getRecord(child.body, 'spec'), from, to), merge, evidence, depth + 1);
    }
    const oldNode = before?.rendered ?? findLikelyNode(child, old);
    // The old definition did not ask for this child either, so the merge is not what drops it.
    if (!oldNode || (!before && oldNode.included !== undefined && oldNode.objects !== undefined)) return [];
    const newNode = next.get(oldNode.node.id);
    const uncertain = [...next.values()].some(
      (each) => (each === newNode || !old.has(each.node.id)) && mayMake(each, child),
    );
    if (uncertain && !before && newNode && makesSameNames(newNode.node, oldNode.node) && !changed) return [];
    const reason = explainDrop(oldNode.node, newNode, definitions, changed);
    return drop(child, instance, decidePruning(instance, reason, uncertain ? oldNode.node : undefined, cluster));
  });
}

/** Asks the controllers that know the child's kind, as when a StatefulSet is scaled down and deletes its claims. */
function predictChildUpdate(child: Resource, from: JsonObject, to: JsonObject, merge: Merge): Drop[] {
  const withSpec = (spec: JsonObject): Resource => ({ ...child, live: false, body: { spec } });
  // A field that is absent from `to` may only be one that could not be evaluated, so it is not taken to be removed.
  const edit = { before: withSpec(from), after: withSpec(overlaid(from, {}, to)), live: child };
  return merge.after.ask(child, 'onUpdate', (hook) => hook(edit, merge)).filter((each) => each.is === 'drop');
}

function decidePruning(instance: Resource, reason: Reason, uncertain: GraphNode | undefined, cluster: Graph): Pruning {
  if (isOlderThan(cluster.index, SINCE.prunesChildren))
    return { outcome: 'kept', because: `kro prunes nothing before ${SINCE.prunesChildren}` };
  if (uncertain)
    return { ...reason, outcome: 'maybe', because: `what node ${uncertain.id} makes cannot be worked out offline` };
  if (cluster.pauseOf(instance))
    return { ...reason, outcome: 'maybe', because: `${reason.because}, but ${nameOf(instance)} is suspended` };
  if (cluster.index.version(system) !== undefined) return { ...reason, outcome: 'deleted' };
  const assumption = `kro's version is unknown, so it is taken to be ${SINCE.prunesChildren} or later, which prunes`;
  return { ...reason, outcome: 'deleted', because: `${reason.because} (${assumption})` };
}

function findIncluded(child: Resource, rendering: Rendering): ReturnType<typeof findRendered> {
  const found = findRendered(child, rendering);
  return found?.rendered.included ? found : undefined;
}

/** For a child whose name or `includeWhen` cannot be evaluated. Older versions of kro do not label it with its node. */
function findLikelyNode(child: Resource, rendering: Rendering): RenderedNode | undefined {
  const id = child.labels[NODE_ID];
  return id === undefined ? [...rendering.values()].find((each) => mayMake(each, child)) : rendering.get(id);
}

function mayMake({ node, included, objects }: RenderedNode, child: Resource): boolean {
  if (node.external || included === false || node.type !== child.type) return false;
  return objects?.some(({ live }) => live === child) ?? true;
}

/** Whether two versions of a node agree in all the fields that decide which objects they make. */
function makesSameNames(a: GraphNode, b: GraphNode): boolean {
  const decidingValues = (node: GraphNode): unknown[] =>
    [
      metadataField(node, 'name'),
      metadataField(node, 'namespace'),
      ...node.fields.filter(({ place }) => place === 'includeWhen' || place === 'forEach'),
    ].map((field) => field?.value);
  return isDeepStrictEqual(decidingValues(a), decidingValues(b));
}

function explainDrop(
  node: GraphNode,
  newNode: RenderedNode | undefined,
  { old, next }: Definitions,
  changed: Proof | undefined,
): Reason {
  const blame = (path: Path, says: string): Proof =>
    changed && (old === next || (newNode && makesSameNames(newNode.node, node))) ? changed : proof(next, path, says);
  if (!newNode || newNode.node.external) {
    return {
      because: `${nameOf(next)} drops node ${node.id}`,
      proof: blame(['spec', 'resources'], `has no template for ${node.id}`),
    };
  }
  if (newNode.excludedBy) {
    const { id, path } = newNode.excludedBy;
    return {
      because: `includeWhen of node ${id} turns false`,
      proof: blame([...path, 'includeWhen'], 'is false for it'),
    };
  }
  return node.collection
    ? {
        because: `the forEach of node ${node.id} no longer yields it`,
        proof: blame([...newNode.node.path, 'forEach'], 'leaves it out'),
      }
    : {
        because: `node ${node.id} now makes another object`,
        proof: blame([...newNode.node.manifestPath, 'metadata', 'name'], 'names another object'),
      };
}
