import type { UnknownLoss } from '../../graph/deletion-facts.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';

/** For the manifest of an object whose controller makes other objects. Only a capture shows which ones it made. */
export function unknownChildren(manifest: Resource, because: string): UnknownLoss {
  return {
    is: 'unknown-loss',
    because,
    proof: proof(manifest, ['kind'], `is ${manifest.kind}`),
    remedy: 'Use a capture of the cluster to see which objects are deleted with it.',
  };
}
