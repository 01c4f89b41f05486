// Which children kro prunes when a definition or an instance changes.
import { isDeepStrictEqual } from 'node:util';
import { drop, type Drop, type Merge } from '../../../graph/change-facts.js';
import type { Reason } from '../../../graph/deletion-facts.js';
import { proof, type Proof } from '../../../model/evidence.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getRecord, type JsonObject } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { overlaid } from '../../shared/applying.js';
import { NODE_ID, system } from '../names.js';
import { isOlderThan } from '../releases.js';
import { definitionFor, metadataField, resourceGraphOf, type GraphNode } from '../resource-graph.js';
import { render, type Member, type Wanted } from './render.js';

type Rendering = ReadonlyMap<string, Wanted>;

/** Real instances nest two or three deep. */
const DEEPEST = 16;

export interface Definitions {
  readonly old: Resource;
  readonly next: Resource;
}

/** Undefined when the definition is not in the input, or the merge removes it. */
function definitionsOf(instance: Resource, merge: Merge, cluster: Graph): Definitions | undefined {
  const stored = definitionFor(instance.type, instance, cluster.index);
  const edit = stored && merge.editOf(stored);
  const old = stored ?? definitionFor(instance.type, instance, merge.before.index);
  const next = stored ? (edit ? edit.after : stored) : definitionFor(instance.type, instance, merge.after.index);
  return old && next && { old, next };
}

/** `changed` is the field of a manifest that gave the instance its new spec, if it has one. */
export function prunedUnder(instance: Resource, spec: JsonObject, merge: Merge, changed?: Proof, depth = 0): Drop[] {
  const { cluster } = merge;
  const definitions = cluster && definitionsOf(instance, merge, cluster);
  if (!cluster || !definitions || depth > DEEPEST) return [];
  const renderBy = (definition: Resource, given: JsonObject): Rendering =>
    render(resourceGraphOf(definition, cluster.index), instance, given, cluster);
  const [old, next] = [renderBy(definitions.old, getRecord(instance.body, 'spec')), renderBy(definitions.next, spec)];
  const paused = cluster.pauseOf(instance);
  const children = cluster.childrenOf(instance).filter((child) => cluster.ownerOf(child)?.system === system);

  return children.flatMap((child) => {
    const [was, is] = [makerOf(child, old), makerOf(child, next)];
    if (is) {
      const [from, to] = [getRecord(was?.member.body, 'spec'), getRecord(is.member.body, 'spec')];
      if (paused || isDeepStrictEqual(from, to)) return [];
      const says = changed ?? proof(definitions.next, [...is.wanted.node.manifestPath, 'spec'], 'changes');
      return prunedUnder(child, overlaid(getRecord(child.body, 'spec'), from, to), merge, says, depth + 1);
    }
    const own = was?.wanted ?? old.get(child.labels[NODE_ID] ?? '');
    // A child that neither side accounts for is none of this merge's doing.
    if (!own || (!was && own.included !== undefined && own.members !== undefined)) return [];
    const now = next.get(own.node.id);
    const doubtful = [...next.values()].some(
      (each) => (each === now || !old.has(each.node.id)) && mayMake(each, child),
    );
    if (doubtful && !was && now && signatureOf(now.node) === signatureOf(own.node) && !changed) return [];
    const why = reasonFor(own.node, now, definitions, changed);
    if (isOlderThan(cluster.index, '0.5'))
      return drop(child, instance, { fate: 'kept', because: 'kro prunes nothing before 0.5' });
    if (doubtful)
      return drop(child, instance, {
        ...why,
        fate: 'maybe',
        because: `what node ${own.node.id} makes cannot be worked out offline`,
      });
    if (paused)
      return drop(child, instance, {
        ...why,
        fate: 'maybe',
        because: `${why.because}, but ${nameOf(instance)} is suspended`,
      });
    return drop(child, instance, { ...why, fate: 'deleted' });
  });
}

/** kro knows a child by its kind and name, so it outlives a change of node id. */
function makerOf(child: Resource, rendering: Rendering): { wanted: Wanted; member: Member } | undefined {
  for (const wanted of rendering.values()) {
    const member = wanted.included && !wanted.node.external && wanted.members?.find(({ live }) => live === child);
    if (member) return { wanted, member };
  }
  return undefined;
}

function mayMake({ node, included, members }: Wanted, child: Resource): boolean {
  if (node.external || included === false || node.type !== child.type) return false;
  return members?.some(({ live }) => live === child) ?? true;
}

function signatureOf(node: GraphNode): string {
  const deciding = node.fields.filter(({ place }) => place === 'includeWhen' || place === 'forEach');
  return JSON.stringify(
    [metadataField(node, 'name'), metadataField(node, 'namespace'), ...deciding].map((field) => field?.value),
  );
}

function reasonFor(
  node: GraphNode,
  now: Wanted | undefined,
  { old, next }: Definitions,
  changed: Proof | undefined,
): Reason {
  const edited = (path: GraphNode['path'], says: string): Proof =>
    changed && (old === next || (now && signatureOf(now.node) === signatureOf(node)))
      ? changed
      : proof(next, path, says);
  if (!now || now.node.external) {
    return {
      because: `${nameOf(next)} drops node ${node.id}`,
      proof: edited(['spec', 'resources'], `has no template for ${node.id}`),
    };
  }
  if (now.excludedBy) {
    const { id, path } = now.excludedBy;
    return {
      because: `includeWhen of node ${id} turns false`,
      proof: edited([...path, 'includeWhen'], 'is false for it'),
    };
  }
  return node.collection
    ? {
        because: `the forEach of node ${node.id} no longer yields it`,
        proof: edited([...now.node.path, 'forEach'], 'leaves it out'),
      }
    : {
        because: `node ${node.id} now makes another object`,
        proof: edited([...now.node.manifestPath, 'metadata', 'name'], 'names another'),
      };
}
