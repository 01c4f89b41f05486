import type { Strength } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { hasWriters, writerAmong, type NamePattern } from '../../model/managed-fields.js';

/**
 * How far to trust a label or annotation that names an owner. Other controllers copy those, so it is confirmed only if
 * one of the owner's field managers wrote to the object, and it is just a hint if only others did.
 */
export function weighMarker(
  object: Resource,
  marker: Proof,
  managers: readonly NamePattern[],
): { strength: Strength; proofs: Proof[] } {
  if (!hasWriters(object)) return { strength: 'marker', proofs: [marker] };
  const writer = writerAmong(object, managers);
  if (!writer) return { strength: 'hint', proofs: [marker] };
  return { strength: 'confirmed', proofs: [marker, proof(object, writer.path, `is by ${writer.manager}`)] };
}
