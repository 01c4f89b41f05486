// Everything that is known about one object.
import { toAdvice, type Advice } from '../model/remedy.js';
import type { Standing } from '../graph/choose-owner.js';
import type { Section } from '../graph/controller.js';
import { toEvidence, type Evidence } from '../model/evidence.js';
import type { Graph } from '../graph/graph.js';
import { stateOf, type Resource, type State } from '../graph/resource.js';
import { referencesOf } from '../graph/owner-references.js';
import { UNKNOWN } from '../model/id.js';
import { getStrings } from '../model/json.js';
import { memoized } from '../model/lazy.js';
import { writersOf } from '../model/managed-fields.js';
import { append, unique } from '../model/order.js';
import { failuresBeneath } from './causes.js';
import { stuckDeletionsIn, describeStuck, type StuckDeletion } from './deletion/stuck.js';
import { appliedTo, driftOf, overridingEditsOf, type Drift } from './drift.js';
import { entryOf, toOwner, type Entry, type Owner } from './entry.js';
import {
  credentialsOf,
  healthDetailOf,
  toDependency,
  toPauseDetail,
  type CredentialDetail,
  type DependencyDetail,
  type HealthDetail,
  type PauseDetail,
} from './facts.js';
import { byId } from './find.js';
import { commandToCapture } from './gaps.js';
import type { Log } from './logs.js';
import { mutationOf, type Mutation } from './mutation.js';
import { findChangesBeforeFailure, type RecentChange } from './recent-changes.js';
import { revertOf, type Revert } from './revert.js';
import { kindOfWriter } from './writers.js';

export interface DeletionBlocker extends Advice {
  object: string;
  message: string;
  losses: string[];
}

export interface Explanation extends Entry {
  state: State;
  /** Why an absent object counts as gone, or only as not captured. */
  why?: string;
  /** What relies on it without being owned by it. */
  neededBy: string[];
  /** What the object is in the terms of a system, such as a Crossplane claim. */
  role: { system: string; title: string; name: string; confidence: 'high' | 'medium'; evidence: Evidence } | null;
  /** The owner in words, as `kro instance`; or why there is none. */
  ownedBy: string;
  /** The command that would capture an owner that is not in the input. */
  capture?: string;
  /** The other objects that claim to own it. */
  claims: (Owner & { standing: Standing })[];
  status: HealthDetail;
  /** The failing objects at the bottom of its tree, or among its dependencies. */
  causes: (HealthDetail & { id: string; state: State })[];
  /** What changed shortly before it, or something below it, began to fail. Newest first. */
  changes: RecentChange[];
  /** The last lines of the failing container's log. Only the command line reads it, from a bundle that has logs. */
  log?: Log;
  /** Its own pauses, then those above it. */
  pauses: PauseDetail[];
  /** Present while it is being deleted. */
  deletion?: {
    since: string;
    finalizers: string[];
    blockers: DeletionBlocker[];
  };
  dependencies: DependencyDetail[];
  credentials: CredentialDetail[];
  sections: Section[];
  drift: Drift;
  mutation: Mutation & { revert?: Revert };
}

export function explain(graph: Graph, node: Resource): Explanation {
  const role = graph.roleOf(node);
  const chain = graph.chainOf(node);
  const mutation = mutationOf(node, graph);
  const [edit] = overridingEditsOf(node, graph);
  const notCaptured = [node, ...chain.map((link) => link.owner)].find(
    ({ absence }) => absence?.state === 'not-captured',
  );
  // Node 20 is ten times slower to build an object that starts with a spread, and a report explains every object.
  const { id, source, owner, chain: ownerIds, health, paused } = entryOf(node, graph);
  return {
    id,
    source,
    owner,
    chain: ownerIds,
    health,
    paused,
    state: stateOf(node),
    why: node.absence?.why,
    neededBy: byId(graph.neededBy(node).map(({ object }) => object)).map((object) => object.id),
    role: role
      ? {
          system: role.system,
          title: graph.titleOf(role.system),
          name: role.name,
          confidence: role.confidence,
          evidence: toEvidence(role.proof),
        }
      : null,
    ownedBy: describeOwner(node, graph),
    capture: notCaptured && commandToCapture([notCaptured], graph),
    claims: graph
      .claimsOn(node)
      .flatMap((claim) =>
        claim.standing === 'owner' ? [] : Object.assign(toOwner(claim), { standing: claim.standing }),
      ),
    status: healthDetailOf(node, graph),
    causes: byId(failuresBeneath(node, graph)).map((cause) => ({
      id: cause.id,
      state: stateOf(cause),
      ...healthDetailOf(cause, graph),
    })),
    changes: findChangesBeforeFailure(graph, node),
    pauses: [...graph.pausesOf(node), ...chain.flatMap((link) => graph.pauseOf(link.owner) ?? [])].map(toPauseDetail),
    deletion: deletionOf(node, graph),
    dependencies: graph.needsOf(node).map((need) => toDependency(need, graph)),
    credentials: credentialsOf(node, graph),
    sections: node.absence ? [] : graph.ask(node, (kind) => kind.sections?.(node, graph)),
    drift: driftOf(node, graph),
    mutation: Object.assign(mutation, { revert: edit && revertOf(edit, node, graph) }),
  };
}

function describeOwner(node: Resource, graph: Graph): string {
  const claim = graph.ownerOf(node);
  if (!claim) {
    const managesItself = graph.claimsOn(node).some(({ standing }) => standing === 'self');
    if (managesItself) return 'it manages itself';
    if (referencesOf(node).length > 0) return 'its ownerReference is invalid';
    const isAppliedByHand =
      writersOf(node).some(({ manager }) => kindOfWriter(manager, node, graph) === 'person') || appliedTo(node, graph);
    return graph.whySystemGenerated(node) ?? (isAppliedByHand ? 'applied by hand' : 'nothing in the input claims it');
  }
  const role = graph.roleOf(claim.owner);
  const name = (role?.system === claim.system && role.name !== 'system' ? role.name : undefined) ?? claim.ownerRole;
  const { kind } = claim.owner;
  return [graph.titleOf(claim.system), name ?? (kind === UNKNOWN ? '' : kind)].filter(Boolean).join(' ');
}

/** Each stuck deletion, under the object that is stuck and under every object that waits for it. */
const stuckDeletionsByObject = memoized((graph: Graph) => {
  const found = new Map<Resource, StuckDeletion[]>();
  for (const stuck of stuckDeletionsIn(graph))
    for (const object of unique([stuck.node, ...stuck.waiters])) append(found, object, stuck);
  return found;
});

function deletionOf(node: Resource, graph: Graph): Explanation['deletion'] {
  if (node.deletedAt === undefined) return undefined;
  const blockers = (stuckDeletionsByObject(graph).get(node) ?? []).map((stuck) => ({
    object: stuck.node.id,
    message: describeStuck(stuck),
    ...toAdvice(stuck.remedy),
    losses: [...stuck.losses],
  }));
  const inSpec = node.type === 'Namespace' ? getStrings(node.body, 'spec', 'finalizers') : [];
  return { since: node.deletedAt, finalizers: [...node.finalizers, ...inSpec], blockers };
}
