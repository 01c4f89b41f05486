import type { Branch } from '../../graph/description.js';
import { DEEPEST, type Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import { isPresent, stateOf, type Resource, type State } from '../../graph/resource.js';
import { byId } from '../objects/find.js';

/** An object, with an `id`, or a part of a controller's own structure, with a `label`. */
export interface TreeNode {
  id?: string;
  label?: string;
  note?: string;
  state?: State;
  /** The system that makes it its parent's child. */
  system?: string;
  health?: HealthStatus;
  paused?: boolean;
  deleting?: boolean;
  /** Other owners that claim it. */
  rivals?: string[];
  children: TreeNode[];
}

export interface Tree {
  roots: TreeNode[];
  /** How many objects `hideSystemGenerated` left out. */
  hidden: number;
}

export interface TreeOptions {
  /** Only roots that have something in this namespace. */
  readonly namespace?: string;
  /** Leave out the objects that Kubernetes and controllers make for themselves. */
  readonly hideSystemGenerated?: boolean;
}

/** Everything below the object. Without an object, the tree of every root that owns something. */
export function treeOf(graph: Graph, object?: Resource, { namespace, hideSystemGenerated }: TreeOptions = {}): Tree {
  const seen = new Set<Resource>();
  const tree: Tree = { roots: [], hidden: 0 };
  const childNodes = (objects: Iterable<Resource>, depth: number): TreeNode[] =>
    byId(objects).flatMap((each) => {
      if (seen.has(each)) return [];
      if (!hideSystemGenerated || graph.whySystemGenerated(each) === undefined) return objectNode(each, depth);
      seen.add(each);
      tree.hidden += 1;
      return [];
    });
  const branchNode = ({ label, note, branches = [], objects = [] }: Branch, depth: number): TreeNode => ({
    label,
    note,
    children: [...branches.map((branch) => branchNode(branch, depth)), ...childNodes(objects, depth + 1)],
  });
  const objectNode = (each: Resource, depth: number): TreeNode => {
    seen.add(each);
    const branches = object ? graph.describe(each, 'outline') : [];
    const outline = branches.filter(({ whenAsked }) => depth === 0 || !whenAsked);
    const isTooDeep = depth >= DEEPEST;
    const children = isTooDeep
      ? []
      : [...outline.map((branch) => branchNode(branch, depth)), ...childNodes(graph.childrenOf(each), depth + 1)];
    return { ...describe(each, graph), ...(isTooDeep && { note: 'deeper levels are not shown' }), children };
  };
  if (object) tree.roots.push(objectNode(object, 0));
  else for (const root of rootsOf(graph, namespace)) if (!seen.has(root)) tree.roots.push(objectNode(root, 0));
  if (!object) tree.roots = tree.roots.filter(({ children }) => children.length > 0);
  return tree;
}

function describe(object: Resource, graph: Graph): Omit<TreeNode, 'children'> {
  const candidate = graph.ownerOf(object);
  const { status, reason } = graph.healthOf(object);
  const rivals = graph
    .ownerCandidatesOf(object)
    .flatMap(({ standing, owner }) => (standing === 'rival' ? owner.id : []));
  return {
    id: object.id,
    note:
      candidate?.droppedFromInventory ??
      (isPresent(object) && (status === 'degraded' || status === 'progressing') && object.deletedAt === undefined
        ? reason
        : undefined),
    state: stateOf(object),
    system: candidate?.system,
    health: status,
    paused: graph.pauseOf(object) !== undefined,
    deleting: object.deletedAt === undefined ? undefined : true,
    rivals: rivals.length > 0 ? rivals : undefined,
  };
}

function rootsOf(graph: Graph, namespace: string | undefined): Resource[] {
  const tops = new Set<Resource>();
  for (const object of graph.index.objects) {
    if (namespace !== undefined && object.namespace !== namespace) continue;
    const chain = graph.chainOf(object);
    const top =
      namespace === undefined
        ? chain.at(-1)?.owner
        : (chain.findLast(({ owner }) => owner.namespace === namespace) ?? chain[0])?.owner;
    // A chain that reached the depth limit has not reached its root. A cycle has no root, so any member stands in.
    if (top && chain.length < DEEPEST) tops.add(top);
  }
  return byId(tops);
}
