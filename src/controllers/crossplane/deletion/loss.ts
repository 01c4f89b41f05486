// What deleting a managed resource destroys, and where a change of policy would keep it.
import type { Remedy } from '../../../model/remedy.js';
import type { Loss } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getList, getString, type Json } from '../../../model/json.js';
import { kubectlTarget, nameOf } from '../../../model/words.js';
import { decideDeletion } from '../management.js';
import { resourceHolders } from '../manifests.js';
import { EXTERNAL_NAME, SLOT } from '../names.js';
import { hasRole } from '../roles.js';
import { isObject, manifestRefOf } from '../targets.js';

export function describeLoss(resource: Resource, graph: Graph): Loss {
  return { ...nameExternal(resource), remedy: adviseKeeping(resource, graph) };
}

export function nameExternal(resource: Resource): Pick<Loss, 'kind' | 'what'> {
  const described = isObject(resource) ? manifestRefOf(resource) : undefined;
  const external = `${resource.kind} "${resource.annotations[EXTERNAL_NAME] ?? resource.name}" (${resource.group})`;
  return { kind: 'external', what: described ? nameOf(described) : external };
}

/** The owner that would revert a patch. An owner that is paused or being deleted reverts nothing. */
function findActiveOwner(object: Resource, graph: Graph): Resource | undefined {
  const owner = graph.ownerOf(object)?.owner;
  return owner && !owner.absence && !graph.pauseOf(owner) && owner.deletedAt === undefined ? owner : undefined;
}

function adviseKeeping(resource: Resource, graph: Graph): Remedy {
  const usesManagementPolicies = decideDeletion(resource).field === 'managementPolicies';
  const parent = findActiveOwner(resource, graph);
  const change = usesManagementPolicies ? 'Take Delete out of managementPolicies' : 'Set deletionPolicy: Orphan';
  if (!resource.live) return `${change}, and apply that before you remove ${nameOf(resource)}.`;
  if (!parent) {
    const patch = usesManagementPolicies ? '{"managementPolicies":["Observe"]}' : '{"deletionPolicy":"Orphan"}';
    return {
      text: 'Tell Crossplane to leave it:',
      command: `kubectl patch ${kubectlTarget(resource)} --type merge -p '{"spec":${patch}}'`,
    };
  }
  const composition = graph.dependenciesOf(parent).find(({ role }) => role === 'composition')?.target;
  if (!composition) return `${change} in the source from which ${nameOf(parent)} applies ${nameOf(resource)}.`;
  const slot = resource.annotations[SLOT];
  const patched = findPolicyField(composition, slot);
  if (!patched) return `${change} in ${nameOf(composition)}${slot ? `, resource "${slot}"` : ''}.`;
  const above = findActiveOwner(parent, graph);
  const holder = above && hasRole(above, 'claim', graph.index) ? above : parent;
  const deployer = findActiveOwner(holder, graph);
  const where = deployer ? `, in the source from which ${nameOf(deployer)} applies it` : '';
  return `Set ${patched.field} of ${nameOf(holder)} to ${patched.value}${where}. ${nameOf(composition)} takes the policy from there.`;
}

/** The patch that sets the policy of one entry of a Composition's `resources`, directly or through a patch set. */
export function findPolicyPatch(composition: Resource, resource: Json | undefined): Json | undefined {
  const sets = resourceHolders(composition).flatMap((holder) => getList(composition.body, ...holder, 'patchSets'));
  return getList(resource, 'patches')
    .flatMap((patch) => {
      const name = getString(patch, 'patchSetName');
      return name === undefined
        ? [patch]
        : getList(
            sets.find((set) => getString(set, 'name') === name),
            'patches',
          );
    })
    .find((patch) => /^spec\.(deletionPolicy|managementPolicies)$/.test(readPatchTarget(patch)));
}

function readPatchTarget(patch: Json | undefined): string {
  return getString(patch, 'toFieldPath') ?? getString(patch, 'fromFieldPath') ?? '';
}

/** The field of the composite that the Composition patches into this resource's policy. */
function findPolicyField(
  composition: Resource,
  slot: string | undefined,
): { field: string; value: string } | undefined {
  const resources = resourceHolders(composition).flatMap((holder) => getList(composition.body, ...holder, 'resources'));
  const patch = findPolicyPatch(
    composition,
    resources.find((each) => getString(each, 'name') === slot),
  );
  const field = getString(patch, 'fromFieldPath');
  const isDirect = readPatchTarget(patch) === 'spec.deletionPolicy' && getList(patch, 'transforms').length === 0;
  return field === undefined ? undefined : { field, value: isDirect ? 'Orphan' : 'a value that keeps it' };
}
