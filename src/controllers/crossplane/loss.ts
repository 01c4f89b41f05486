// What deleting a managed resource destroys, and where a change of policy would keep it.
import type { Remedy } from '../../model/remedy.js';
import type { Loss } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { getList, getString } from '../../model/json.js';
import { kubectlTarget, nameOf } from '../../model/words.js';
import { externalFate } from './management.js';
import { resourceHolders } from './manifests.js';
import { EXTERNAL_NAME, SLOT } from './names.js';
import { hasRole } from './roles.js';
import { isObject, manifestRefOf } from './targets.js';

export function lossOf(resource: Resource, graph: Graph): Loss {
  const described = isObject(resource) ? manifestRefOf(resource) : undefined;
  const external = `${resource.kind} "${resource.annotations[EXTERNAL_NAME] ?? resource.name}" (${resource.group})`;
  return { kind: 'external', what: described ? nameOf(described) : external, remedy: wayToKeep(resource, graph) };
}

/** The owner that would revert a patch. One that is paused or being deleted passes nothing on. */
function keeperOf(object: Resource, graph: Graph): Resource | undefined {
  const owner = graph.ownerOf(object)?.owner;
  return owner && !owner.absence && !graph.pauseOf(owner) && owner.deletedAt === undefined ? owner : undefined;
}

function wayToKeep(resource: Resource, graph: Graph): Remedy {
  const modern = /(^|\.)m\./.test(resource.group) || externalFate(resource).because.startsWith('management');
  const parent = keeperOf(resource, graph);
  if (!parent) {
    const patch = modern ? '{"managementPolicies":["Observe"]}' : '{"deletionPolicy":"Orphan"}';
    return {
      text: 'Tell Crossplane to leave it:',
      command: `kubectl patch ${kubectlTarget(resource)} --type merge -p '{"spec":${patch}}'`,
    };
  }
  const change = modern ? 'Take Delete out of managementPolicies' : 'Set deletionPolicy: Orphan';
  const composition = graph.needsOf(parent).find(({ role }) => role === 'composition')?.target;
  if (!composition) return `${change} where ${nameOf(parent)} gets ${nameOf(resource)} from.`;
  const slot = resource.annotations[SLOT];
  const patched = patchedPolicy(composition, slot);
  if (!patched) return `${change} in ${nameOf(composition)}${slot ? `, resource "${slot}"` : ''}.`;
  const above = keeperOf(parent, graph);
  const holder = above && hasRole(above, 'claim', graph.index) ? above : parent;
  const deployer = keeperOf(holder, graph);
  const where = deployer ? `, where ${nameOf(deployer)} gets it from` : '';
  return `Set ${patched.field} of ${nameOf(holder)} to ${patched.value}${where}. ${nameOf(composition)} takes the policy from there.`;
}

/** The field of the composite that a Composition patches into this resource's policy. */
function patchedPolicy(composition: Resource, slot: string | undefined): { field: string; value: string } | undefined {
  const resources = resourceHolders(composition).flatMap((holder) => getList(composition.body, ...holder, 'resources'));
  const patches = getList(
    resources.find((each) => getString(each, 'name') === slot),
    'patches',
  );
  const patch = patches.find((each) =>
    /^spec\.(deletionPolicy|managementPolicies)$/.test(getString(each, 'toFieldPath') ?? ''),
  );
  const field = getString(patch, 'fromFieldPath');
  const direct = getString(patch, 'toFieldPath') === 'spec.deletionPolicy' && getList(patch, 'transforms').length === 0;
  return field === undefined ? undefined : { field, value: direct ? 'Orphan' : 'a value that keeps it' };
}
