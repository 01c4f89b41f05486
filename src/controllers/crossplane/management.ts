// What a managed resource may do to the thing that it stands for.
import { proof, type Proof } from '../../model/evidence.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getString, getStrings } from '../../model/json.js';

const POLICIES = ['spec', 'managementPolicies'];

function policiesOf({ body }: Resource): string[] {
  return Array.isArray(getField(body, ...POLICIES)) ? getStrings(body, ...POLICIES) : ['*'];
}

export function mayDo(resource: Resource, action: 'Create' | 'Update' | 'Delete'): boolean {
  return policiesOf(resource).some((policy) => policy === '*' || policy === action);
}

export function hasNoPolicies(resource: Resource): boolean {
  return policiesOf(resource).length === 0;
}

export function onlyObserves(resource: Resource): boolean {
  return (
    !hasNoPolicies(resource) && !(['Create', 'Update', 'Delete'] as const).some((action) => mayDo(resource, action))
  );
}

/** An explicit list of management policies wins over `deletionPolicy`. */
export function externalFate(resource: Resource): { deleted: boolean; because: string; proof: Proof } {
  const policies = policiesOf(resource);
  if (policies.length > 0 && !policies.includes('*')) {
    const deleted = policies.includes('Delete');
    const says = `${deleted ? 'include' : 'leave out'} Delete`;
    return { deleted, because: `managementPolicies ${says}`, proof: proof(resource, POLICIES, says) };
  }
  const policy = getString(resource.body, 'spec', 'deletionPolicy');
  if (policy === undefined)
    return { deleted: true, because: 'no policy keeps it', proof: proof(resource, POLICIES, 'allow Delete') };
  return {
    deleted: policy !== 'Orphan',
    because: `deletionPolicy is ${policy}`,
    proof: proof(resource, ['spec', 'deletionPolicy'], `is ${policy}`),
  };
}
