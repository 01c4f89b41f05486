// A capture may be older than the manifests, and still show a protection that they have since removed. This builds the
// capture as it is once the deployers have applied the manifests.
import { graphOf } from '../../graph/build.js';
import type { Graph } from '../../graph/graph.js';
import { mayHoldData } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import { withValue } from '../../manifests/edit.js';
import { getField, getRecord, isRecord, type Json, type Path } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { fieldsOf, writersOf } from '../../model/managed-fields.js';
import { createObject } from '../../model/object.js';
import { unique } from '../../model/order.js';
import { appliedTo, overlaps } from '../history/drift.js';

const MARKERS: readonly Path[] = [
  ['metadata', 'labels'],
  ['metadata', 'annotations'],
];

/** `manifests` has the manifest of each live object. Returns undefined if the capture agrees with all of them. */
export function catchUp(capture: Graph, manifests: ReadonlyMap<Resource, Resource>): Graph | undefined {
  const { index, controllers } = capture;
  const objects = index.objects.map((live) => {
    const manifest = mayHoldData(live.type) ? manifests.get(live) : undefined;
    return manifest ? applyManifest(manifest, live, capture) : live;
  });
  const isSame = objects.every((object, position) => object === index.objects[position]);
  return isSame ? undefined : graphOf(index.withObjects(objects, index), controllers, []);
}

function applyManifest(manifest: Resource, live: Resource, capture: Graph): Resource {
  const wasApplied = findApplied(manifest, live, capture);
  const apply = (was: Json | undefined, wanted: Json | undefined, path: Path): Json | undefined => {
    if (isRecord(was) && (wanted === undefined || isRecord(wanted))) {
      return unique([...Object.keys(was), ...Object.keys(wanted ?? {})]).reduce<Json | undefined>(
        (result, key) => withValue(result, [key], apply(was[key], wanted?.[key], [...path, key])),
        was,
      );
    }
    if (wanted === undefined) return wasApplied(path) ? undefined : was;
    // The value of a Flux variable that comes from a Secret is known only in the cluster.
    return typeof wanted === 'string' && wanted.includes('${') ? was : wanted;
  };
  const finalizers = unique([...live.finalizers, ...manifest.finalizers]);
  const start =
    finalizers.length > live.finalizers.length
      ? withValue(live.body, ['metadata', 'finalizers'], finalizers)
      : live.body;
  const body = [...MARKERS, ['spec']].reduce<Json | undefined>(
    (result, path) => withValue(result, path, apply(getField(result, ...path), getField(manifest.body, ...path), path)),
    start,
  );
  return body === live.body ? live : (createObject({ ...live, body: getRecord(body) }) ?? live);
}

/**
 * Whether a live field that the manifest lacks came from an earlier manifest, so that applying this one removes it. A
 * field that a person or a controller set stays. Where nothing records who set it, a deployer may have.
 */
function findApplied(manifest: Resource, live: Resource, capture: Graph): (path: Path) => boolean {
  const applied = appliedTo(live, capture);
  if (applied) return (path) => getField(applied.body, ...path) !== undefined;
  const heldByWriter = writersOf(live).map((writer) =>
    fieldsOf(live, writer).flatMap(({ path, container }) => (path && !container ? [path] : [])),
  );
  if (heldByWriter.length > 0) {
    const isDeclared = (path: Path): boolean => getField(manifest.body, ...path) !== undefined;
    const ofDeployers = heldByWriter.filter((paths) => paths.some(isDeclared)).flat();
    return (path) => ofDeployers.some((each) => overlaps(each, path));
  }
  // Controllers write the fields that show ownership, and the API server fills in much of the spec of its own kinds.
  const owners = capture.ownerCandidatesOf(live);
  const proofs = [...owners, ...capture.childCandidatesOf(live)].flatMap((each) => each.proofs);
  const showsOwnership = (path: Path): boolean =>
    proofs.some((each) => each.object === live && overlaps(each.path, path)) ||
    owners.some(({ owner }) => owner.namespace === getField(live.body, ...path));
  return (path) => !(path[0] === 'spec' && isBuiltInGroup(live.group)) && !showsOwnership(path);
}
