import type { Resource } from '../../../graph/resource.js';
import { CRD } from '../../../model/kind-table.js';
import type { Remedy } from '../../../model/remedy.js';
import { kubectlTarget } from '../../../model/words.js';

/** What to do about a webhook configuration, APIService or CRD whose Service does not answer. */
export function remedyFor(caller: Resource): Remedy {
  if (caller.type === CRD) {
    return 'Get the conversion webhook running again. Do not delete the CRD, because that deletes all of its objects.';
  }
  return [
    { text: 'Get its Service and the Pods behind it running again.' },
    {
      text: `If they were removed for good, delete the ${caller.kind} too:`,
      command: `kubectl delete ${kubectlTarget(caller)}`,
    },
  ];
}
