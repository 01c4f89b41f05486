// Says for each deletion which other one it followed from. No field of the audit log links the two, so the link comes
// from what controllers delete, and the log only has to agree with it.
import { claimRefOf } from '../../controllers/kubernetes/volume-binding.js';
import type { Graph } from '../../graph/graph.js';
import { readRef } from '../../graph/object-index.js';
import { toEvidence, type Evidence } from '../../model/evidence.js';
import { formatId } from '../../model/id.js';
import { getList, getString } from '../../model/json.js';
import { append, groupBy } from '../../model/order.js';
import { MINUTE } from '../../model/time.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import { isFromController, isFromControlPlane, isFromGarbageCollector } from '../history/audit.js';
import { CLAIM, rootOf, SECOND, startOf, VOLUME, type Deletion, type Inputs, type Link } from './records.js';

/** In order of preference. `owner` is any other evidence of ownership, for an operator whose rules are unknown. */
const WAYS = ['namespace', 'controller', 'collector', 'owner'] as const;

interface Candidate extends Link {
  readonly way: (typeof WAYS)[number];
}

/** The clocks of a cluster's API servers can differ by this much. */
const CLOCK_SKEW = SECOND;
/** How long after its last sign of life an owner's controller may still be cleaning up. */
const CLEAN_UP_TIME = MINUTE;

export function linkDeletions(deletions: readonly Deletion[], inputs: Inputs): void {
  const byId = groupBy(deletions, ({ id }) => id);
  const byRules = inputs.before ? candidatesByRules(deletions, inputs.before) : new Map<string, Candidate[]>();
  for (const deletion of deletions) {
    const candidates = [
      ...((deletion.object && byRules.get(deletion.id)) ?? []),
      ...namedParentsOf(deletion, inputs).flatMap(({ id, ...link }) =>
        (byId.get(id) ?? []).map((parent) => ({ parent, ...link })),
      ),
    ].filter((candidate) => rootOf(candidate.parent) !== deletion && fits(candidate, deletion, inputs));
    const [best] = candidates.sort((a, b) => compare(a, b, deletion));
    deletion.link = best;
  }
}

/** The same rules that `impact` runs on. */
function candidatesByRules(deletions: readonly Deletion[], before: Graph): Map<string, Candidate[]> {
  const model = deletionModelOf(before);
  const found = new Map<string, Candidate[]>();
  for (const parent of deletions.filter(({ object }) => object)) {
    // A Helm release is no object of the API, so its objects are linked to whatever uninstalled it.
    const sources = new Set([parent.id]);
    for (const source of sources) {
      const { dependents = [], finalizers = [], deletedAfter = [] } = model.specOf(source);
      for (const { object, proof } of dependents)
        append(found, object, { parent, way: 'collector', because: 'garbage collection', evidence: proof });
      for (const { object, because, proof } of [
        ...finalizers.flatMap(({ steps = [] }) => steps.flat()),
        ...deletedAfter,
      ]) {
        if (before.index.get(object)?.derived) sources.add(object);
        else if (parent.ref.kind !== 'Namespace')
          append(found, object, { parent, way: 'controller', because, evidence: proof });
      }
    }
  }
  return found;
}

interface NamedParent extends Omit<Candidate, 'parent'> {
  readonly id: string;
}

/** The objects that this one names itself, in a capture or in the log. */
function namedParentsOf(deletion: Deletion, inputs: Inputs): NamedParent[] {
  const { id, ref, outline } = deletion;
  const graph = deletion.object ? inputs.before : deletion.state === 'terminating' ? inputs.after : undefined;
  const object = graph?.index.get(id);
  const named = (way: Candidate['way'], parent: string, because: string, evidence?: Evidence): NamedParent => ({
    way,
    id: parent,
    because,
    evidence,
  });
  const parents =
    ref.namespace === '' ? [] : [named('namespace', `Namespace/${ref.namespace}`, 'its namespace is deleted')];
  for (const entry of getList(outline, 'owners')) {
    const owner = readRef(entry, ref.namespace);
    for (const namespace of owner ? new Set([owner.namespace, '']) : [])
      if (owner) parents.push(named('collector', formatId({ ...owner, namespace }), 'garbage collection'));
  }
  for (const { owner, strength, standing, proofs } of (object && graph?.ownerCandidatesOf(object)) ?? []) {
    if (strength === 'hint' || standing === 'copied') continue;
    parents.push(named('owner', owner.id, 'its owner is deleted', proofs[0] && toEvidence(proofs[0])));
  }
  const claim = claimOf(deletion);
  if (claim) {
    parents.push(named('controller', `${CLAIM}/${claim.namespace}/${claim.name}`, 'its claim is deleted'));
    parents.push(named('owner', `Namespace/${claim.namespace}`, 'the namespace of its claim is deleted'));
  }
  return parents;
}

/** The claim that a deleted volume was last bound to. */
export function claimOf({ ref, object, outline }: Deletion): { namespace: string; name: string } | undefined {
  if (ref.kind !== VOLUME) return undefined;
  const [namespace, name] = ['namespace', 'name'].map((key) => getString(outline, 'claimRef', key));
  const claim = namespace !== undefined && name !== undefined ? { namespace, name } : object && claimRefOf(object);
  return claim?.name === '' ? undefined : claim;
}

function fits({ parent, way }: Candidate, { id, ref, request }: Deletion, inputs: Inputs): boolean {
  const isOwnership = way === 'collector' || way === 'owner';
  if (isOwnership && parent.request?.propagationPolicy === 'Orphan') return false;
  const isSpared = (): boolean => inputs.specOf(parent.object).spared?.some(({ object }) => object === id) ?? false;
  if (!request) return way !== 'owner' || !isSpared();
  // A volume that someone deleted while it was bound goes only with its claim.
  if (ref.kind === VOLUME && parent.ref.kind === CLAIM && request.time < (startOf(parent) ?? 0) && !request.removedUid)
    return true;
  if (!isFromController(request, inputs.graph)) return false;
  if (parent.request && request.time < parent.request.time - CLOCK_SKEW) return false;
  // The garbage collector follows only ownerReferences, so if it acted, the object had gained one since the capture.
  if (!isOwnership || isFromGarbageCollector(request)) return way !== 'namespace' || isFromControlPlane(request);
  const lastSeen = parent.state === 'terminating' ? Infinity : (parent.writes.at(-1)?.time ?? Infinity);
  return request.time <= lastSeen + CLEAN_UP_TIME && !isSpared();
}

/** The best link is to the latest deletion that came before this one. */
function compare(a: Candidate, b: Candidate, { request }: Deletion): number {
  const rank = ({ parent, way }: Candidate): number[] => {
    if (!request) return [WAYS.indexOf(way)];
    const delay = request.time - (startOf(parent) ?? request.time);
    const isNamespace = way === 'namespace';
    // Only the namespace controller deletes whole collections, and it deletes nothing else.
    return [
      Number(delay < 0),
      Number(isNamespace !== (request.verb === 'deletecollection')),
      Number(way === 'owner'),
      Math.abs(delay),
      WAYS.indexOf(way),
    ];
  };
  const [first, second] = [rank(a), rank(b)];
  return first.map((value, position) => value - (second[position] ?? 0)).find(Boolean) ?? 0;
}
