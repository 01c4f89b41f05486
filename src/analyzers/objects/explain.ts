// Everything that is known about one object.
import { toAdvice, type Advice } from '../../model/remedy.js';
import type { CandidateRole } from '../../graph/choose-owner.js';
import type { Section } from '../../graph/description.js';
import { toEvidence, type Evidence } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { stateOf, type Resource, type State } from '../../graph/resource.js';
import { referencesOf } from '../../graph/owner-references.js';
import { UNKNOWN } from '../../model/id.js';
import { getStrings } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append, unique } from '../../model/order.js';
import type { Finding } from '../check/findings.js';
import { check } from '../check/index.js';
import type { Policy } from '../check/policy.js';
import { sinceOf, toCause } from '../diagnosis/doctor.js';
import { failuresBeneath } from '../diagnosis/causes.js';
import { stuckDeletionsIn, describeStuck, type StuckDeletion } from '../deletion/stuck.js';
import { driftOf, overridingEditsOf, type Drift } from '../history/drift.js';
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
} from './details.js';
import { latestEventsOf, type EventDetail } from './events.js';
import { byId } from './find.js';
import { commandToCapture } from '../capture/gaps.js';
import type { Log } from './logs.js';
import { traceSectionsOf } from '../history/audited-requests.js';
import { mutationOf, type Mutation } from '../history/mutation.js';
import { findChangesBeforeFailure, type RecentChange } from '../history/recent-changes.js';
import { revertOf, type Revert } from '../history/revert.js';
import { makerOf } from '../ownership/maker.js';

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
  claims: (Owner & { standing: CandidateRole })[];
  status: HealthDetail;
  /** The failing objects at the bottom of its tree, or among its dependencies. */
  causes: (HealthDetail & { id: string; state: State })[];
  /** What changed shortly before it, or something below it, began to fail. Newest first. */
  changes: RecentChange[];
  /** The last lines of the failing container's log. Only the command line reads it, from a bundle that has logs. */
  log?: Log;
  /** The findings that name it, as their object, as a symptom or as affected. Most harmful first. */
  findings?: Finding[];
  /** Its latest Events, newest first. Warnings are kept in preference to others. */
  events?: EventDetail[];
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

/** The explanation, with all that `doctor` says of the object. Unlike `explain`, this runs every rule. */
export function explainWithFindings(graph: Graph, subject: Resource, policy?: Policy): Explanation {
  const explanation = explain(graph, subject);
  const named = check(graph, policy).findings.filter(
    ({ object, related }) => object === subject.id || related.includes(subject.id),
  );
  const own = named
    .filter(({ object }) => object === subject.id)
    .map((finding) => toCause(finding, graph).changes ?? []);
  return {
    ...explanation,
    changes: own.find(({ length }) => length > 0) ?? explanation.changes,
    findings: named.map((finding) => ({ ...finding, since: sinceOf(finding, graph) })),
    events: latestEventsOf(subject, graph),
  };
}

export function explain(graph: Graph, subject: Resource): Explanation {
  const role = graph.roleOf(subject);
  const chain = graph.chainOf(subject);
  const mutation = mutationOf(subject, graph);
  const [edit] = overridingEditsOf(subject, graph);
  const notCaptured = [subject, ...chain.map((link) => link.owner)].find(
    ({ absence }) => absence?.state === 'not-captured',
  );
  // Node 20 is ten times slower to build an object that starts with a spread, and a report explains every object.
  const { id, source, owner, chain: ownerIds, health, paused } = entryOf(subject, graph);
  return {
    id,
    source,
    owner,
    chain: ownerIds,
    health,
    paused,
    state: stateOf(subject),
    why: subject.absence?.why,
    neededBy: byId(graph.dependenciesOn(subject).map(({ object }) => object)).map((object) => object.id),
    role: role
      ? {
          system: role.system,
          title: graph.titleOf(role.system),
          name: role.name,
          confidence: role.confidence,
          evidence: toEvidence(role.proof),
        }
      : null,
    ownedBy: describeOwner(subject, graph),
    capture: notCaptured && commandToCapture([notCaptured], graph),
    claims: graph
      .ownerCandidatesOf(subject)
      .filter(({ standing }) => standing !== 'owner')
      .map((candidate) => Object.assign(toOwner(candidate), { standing: candidate.standing })),
    status: healthDetailOf(subject, graph),
    causes: byId(failuresBeneath(subject, graph)).map((cause) => ({
      id: cause.id,
      state: stateOf(cause),
      ...healthDetailOf(cause, graph),
    })),
    changes: findChangesBeforeFailure(graph, subject),
    pauses: [...graph.pausesOf(subject), ...chain.flatMap((link) => graph.pauseOf(link.owner) ?? [])].map(
      toPauseDetail,
    ),
    deletion: deletionOf(subject, graph),
    dependencies: graph.dependenciesOf(subject).map((need) => toDependency(need, graph)),
    credentials: credentialsOf(subject, graph),
    sections: [...(subject.absence ? [] : graph.describe(subject, 'sections')), ...traceSectionsOf(subject, graph)],
    drift: driftOf(subject, graph),
    mutation: Object.assign(mutation, { revert: edit && revertOf(edit, subject, graph) }),
  };
}

function describeOwner(object: Resource, graph: Graph): string {
  const candidate = graph.ownerOf(object);
  if (!candidate) {
    const managesItself = graph.ownerCandidatesOf(object).some(({ standing }) => standing === 'self');
    if (managesItself) return 'it manages itself';
    if (referencesOf(object).length > 0) return 'its ownerReference is invalid';
    return makerOf(object, graph).why;
  }
  const role = graph.roleOf(candidate.owner);
  const name =
    (role?.system === candidate.system && role.name !== 'system' ? role.name : undefined) ?? candidate.ownerRole;
  const { kind } = candidate.owner;
  return [graph.titleOf(candidate.system), name ?? (kind === UNKNOWN ? '' : kind)].filter(Boolean).join(' ');
}

/** Each stuck deletion, under the object that is stuck and under every object that waits for it. */
const stuckDeletionsByObject = memoized((graph: Graph) => {
  const found = new Map<Resource, StuckDeletion[]>();
  for (const stuck of stuckDeletionsIn(graph))
    for (const object of unique([stuck.object, ...stuck.waiters])) append(found, object, stuck);
  return found;
});

function deletionOf(object: Resource, graph: Graph): Explanation['deletion'] {
  if (object.deletedAt === undefined) return undefined;
  const blockers = (stuckDeletionsByObject(graph).get(object) ?? []).map((stuck) => ({
    object: stuck.object.id,
    message: describeStuck(stuck),
    ...toAdvice(stuck.remedy),
    losses: [...stuck.losses],
  }));
  const inSpec = object.type === 'Namespace' ? getStrings(object.body, 'spec', 'finalizers') : [];
  return { since: object.deletedAt, finalizers: [...object.finalizers, ...inSpec], blockers };
}
