// Which composed resources are deleted when a Composition changes, or when a composite selects another one.
import { drop, type Consequence, type Merge, type Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import { proof, type Proof } from '../../../model/evidence.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { groupOf, typeOf } from '../../../model/id.js';
import { getField, getRecord, getString, type Json, type JsonObject } from '../../../model/json.js';
import { labelSelector } from '../../../model/selector.js';
import { isAtLeast } from '../../../model/version.js';
import { listed, nameOf } from '../../../model/words.js';
import { onceApplied, overlaid } from '../../shared/applying.js';
import { COMPOSITION, COMPOSITION_REVISION as REVISION, SLOT } from '../names.js';
import { droppedSlots, readSlots } from './slots.js';

/** Crossplane 2 keeps these fields under `spec.crossplane`. */
function readCrossplaneFields(spec: Json | undefined): JsonObject {
  return getField(spec, 'crossplane') === undefined ? getRecord(spec) : getRecord(spec, 'crossplane');
}

function claimOf(composite: Resource, cluster: Graph): Resource | undefined {
  return getField(composite.body, 'spec', 'claimRef') === undefined ? undefined : cluster.ownerOf(composite)?.owner;
}

/** Which Composition and revision the composite selects after the merge has changed it or its claim. */
function selectionOf(composite: Resource, merge: Merge, cluster: Graph): JsonObject {
  const edit = merge.editOf(claimOf(composite, cluster) ?? composite);
  const own = readCrossplaneFields(composite.body.spec);
  if (!edit?.after) return own;
  return overlaid(own, {}, readCrossplaneFields(onceApplied({ ...edit, live: undefined, after: edit.after }, 'spec')));
}

/** The Composition or revision that a composite will be rendered from. */
function findCompositionToUse(
  selection: JsonObject,
  merge: Merge,
  cluster: Graph,
  near: Resource,
): Resource | undefined {
  const name = getString(selection, 'compositionRef', 'name') ?? '';
  const pinned = cluster.index.get(`${REVISION}/${getString(selection, 'compositionRevisionRef', 'name') ?? ''}`);
  if (getString(selection, 'compositionUpdatePolicy') === 'Manual') return pinned;
  const stored = cluster.index.get(`${COMPOSITION}/${name}`);
  const newest = stored
    ? (merge.editOf(stored)?.after ?? stored)
    : merge.after.index.get(`${COMPOSITION}/${name}`, near);
  return newest && labelSelector(getField(selection, 'compositionRevisionSelector'))(newest.labels) ? newest : pinned;
}

function dropComposedResources(
  composite: Resource,
  old: Resource,
  next: Resource,
  evidence: Proof,
  cluster: Graph,
): Consequence[] {
  const dropped = droppedSlots(readSlots(old), readSlots(next));
  const paused = cluster.pauseOf(composite);
  const cascade = isAtLeast(cluster.index.version('crossplane') ?? '0', '2.2') ? 'foreground' : 'background';
  return cluster.childrenOf(composite).flatMap((object) => {
    const slot = object.annotations[SLOT] ?? '';
    const outcome = dropped.get(slot);
    if (!outcome) return [];
    const because = `${nameOf(next)} has no resource "${slot}"`;
    if (paused)
      return drop(object, composite, { outcome: 'maybe', because: `${because}, and its composite is paused` });
    return drop(object, composite, { outcome, because, proof: evidence, cascade });
  });
}

export function predictDroppedResources({ before, after, live }: Update, merge: Merge): Consequence[] {
  const old = live ?? before;
  if (!old) return [];
  const [was, is] = [readSlots(old), readSlots(after)];
  const dropped = [...droppedSlots(was, is).keys()];
  const [added] = [...is.named].filter(([name]) => !was.named.has(name));
  const path = added?.[1].path ?? ['spec', getField(after.body, 'spec', 'pipeline') ? 'pipeline' : 'resources'];
  const found: Consequence[] = [...is.named].flatMap(([name, slot]) => {
    const type = was.named.get(name)?.type;
    if (type === undefined || slot.type === undefined || type === slot.type) return [];
    const message = `the resource "${name}" changes from ${type} to ${slot.type}, and the objects that it already made cannot change their kind`;
    return { is: 'breaking', path: slot.path, message, severity: 'warning', key: name };
  });
  if (is.programs.some((program) => !was.programs.includes(program))) {
    found.push(
      caveat(`The functions of ${nameOf(after)} are not run, so only resources with a constant name are compared.`),
    );
  }
  if (dropped.length === 0) return found;
  const slots = listed(dropped.map((name) => `"${name}"`));
  const ref = getRecord(old.body, 'spec', 'compositeTypeRef');
  const type = typeOf({ group: groupOf(getString(ref, 'apiVersion')), kind: getString(ref, 'kind') ?? '' });
  const { cluster } = merge;
  if (!cluster?.index.ofType(type).length) {
    if (cluster?.snapshot.coverage.everyKind) return found;
    const message = `it no longer has the resource ${slots}, so every ${getString(ref, 'kind') ?? 'composite'} deletes the object that it made from it`;
    const remedy = 'Keep the name of the resource, or pass --cluster with the composites to see what is deleted.';
    return [...found, { is: 'breaking', path, message, remedy, severity: 'warning' }];
  }
  const evidence = proof(after, path, `has no resource ${slots}`);
  const users = cluster.index
    .ofType(type)
    .filter(({ body }) => getString(readCrossplaneFields(body.spec), 'compositionRef', 'name') === after.name)
    .filter(
      (composite) =>
        findCompositionToUse(selectionOf(composite, merge, cluster), merge, cluster, after)?.id === after.id,
    );
  return [...found, ...users.flatMap((composite) => dropComposedResources(composite, old, after, evidence, cluster))];
}

/** A claim or composite that names another Composition or revision, or stops being pinned to one. */
export function predictNewSelection({ after, live }: Update, merge: Merge): Consequence[] {
  const { cluster } = merge;
  if (!live || !cluster || getField(readCrossplaneFields(live.body.spec), 'compositionRef') === undefined) return [];
  const composite = cluster.childrenOf(live).find((child) => claimOf(child, cluster) === live) ?? live;
  const [had, wants] = [readCrossplaneFields(composite.body.spec), selectionOf(composite, merge, cluster)];
  const fields = ['compositionRef', 'compositionRevisionRef', 'compositionUpdatePolicy'];
  const field = fields.find((key) => JSON.stringify(had[key]) !== JSON.stringify(wants[key]));
  if (field === undefined) return [];
  const old =
    cluster.index.get(`${REVISION}/${getString(had, 'compositionRevisionRef', 'name') ?? ''}`) ??
    cluster.index.get(`${COMPOSITION}/${getString(had, 'compositionRef', 'name') ?? ''}`);
  const next = findCompositionToUse(wants, merge, cluster, after);
  if (!old || !next)
    return [caveat(`${nameOf(after)} changes ${field}, and one of the two Compositions is not in the input.`)];
  const path = getField(after.body, 'spec', 'crossplane') ? ['spec', 'crossplane', field] : ['spec', field];
  return dropComposedResources(composite, old, next, proof(after, path, `selects ${nameOf(next)}`), cluster);
}
