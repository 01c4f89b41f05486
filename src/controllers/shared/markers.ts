import { getList } from '../../model/json.js';
import { writerAmong, type NamePattern } from '../../model/managed-fields.js';
import { proof, type Proof } from '../../model/evidence.js';
import type { Strength } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';

/** Labels get copied, so a marker is worth as much as the field managers say about who wrote the object. */
export function weighMarker(
  object: Resource,
  marker: Proof,
  managers: readonly NamePattern[],
): { strength: Strength; proofs: Proof[] } {
  if (getList(object.body, 'metadata', 'managedFields').length === 0) return { strength: 'marker', proofs: [marker] };
  const writer = writerAmong(object, managers);
  if (!writer) return { strength: 'hint', proofs: [marker] };
  return { strength: 'confirmed', proofs: [marker, proof(object, writer.path, `is by ${writer.manager}`)] };
}
