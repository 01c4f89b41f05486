// What a managed resource may do to its external resource. See pkg/reconciler/managed/policies.go in crossplane-runtime.
import type { Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { getField, getString, getStrings } from '../../model/json.js';
import { isNamespacedGroup } from './names.js';

const POLICIES = ['spec', 'managementPolicies'];
const DELETION_POLICY = ['spec', 'deletionPolicy'];

export interface DeletionDecision {
  /** Whether deleting the managed resource destroys its external resource. */
  readonly deleted: boolean;
  /** The field to change in order to get the other outcome. */
  readonly field: 'managementPolicies' | 'deletionPolicy';
  readonly because: string;
  readonly proof: Proof;
}

function readPolicies({ body }: Resource): string[] {
  return Array.isArray(getField(body, ...POLICIES)) ? getStrings(body, ...POLICIES) : ['*'];
}

export function mayDo(resource: Resource, action: 'Create' | 'Update' | 'Delete'): boolean {
  return readPolicies(resource).some((policy) => policy === '*' || policy === action);
}

export function hasNoPolicies(resource: Resource): boolean {
  return readPolicies(resource).length === 0;
}

export function onlyObserves(resource: Resource): boolean {
  return (
    !hasNoPolicies(resource) && !(['Create', 'Update', 'Delete'] as const).some((action) => mayDo(resource, action))
  );
}

/** An explicit list of management policies wins over `deletionPolicy`. */
export function decideDeletion(resource: Resource): DeletionDecision {
  const policies = readPolicies(resource);
  if (policies.length > 0 && !policies.includes('*')) {
    const deleted = policies.includes('Delete');
    const says = `${deleted ? 'include' : 'leave out'} Delete`;
    const because = `managementPolicies ${says}`;
    return { deleted, field: 'managementPolicies', because, proof: proof(resource, POLICIES, says) };
  }
  // A namespaced kind has no deletionPolicy, so the API server drops one that a manifest sets.
  const field = isNamespacedGroup(resource.group) ? 'managementPolicies' : 'deletionPolicy';
  const policy = field === 'deletionPolicy' ? getString(resource.body, ...DELETION_POLICY) : undefined;
  if (policy === undefined)
    return { deleted: true, field, because: 'no policy keeps it', proof: proof(resource, POLICIES, 'allow Delete') };
  const evidence = proof(resource, DELETION_POLICY, `is ${policy}`);
  return { deleted: policy !== 'Orphan', field, because: `deletionPolicy is ${policy}`, proof: evidence };
}
