import type { Applied } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import type { Resource } from '../../graph/resource.js';
import { parseJson } from '../../model/json.js';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

export function lastApplied(object: Resource): Applied | undefined {
  const body = parseJson(object.annotations[LAST_APPLIED]);
  if (body === undefined) return undefined;
  const evidence = proof(object, ['metadata', 'annotations', LAST_APPLIED], 'holds what was last applied');
  return { record: 'its last-applied annotation', body, proof: evidence };
}
