// These rules judge a change, so only `diff` reports them.
import type { RuleInfo } from '../../graph/rule.js';

export const mergeDestroysData: RuleInfo = {
  id: 'merge-destroys-data',
  severity: 'error',
  summary: 'The merge destroys a volume or an external resource',
  description:
    'Followed into the captured cluster, the merge deletes an object that takes data or an external resource with it. Reverting the merge does not bring that back.',
  remedy:
    'Protect the object or its data in an earlier merge. If the loss is meant, waive this finding with the reason.',
};

export const mergeRisksData: RuleInfo = {
  id: 'merge-risks-data',
  severity: 'warning',
  summary: 'The merge may destroy a volume or an external resource',
  description:
    'Whether the data goes depends on which controller acts first, on a later step such as resuming a deployer, or on something that cannot be worked out offline.',
  remedy: 'Turn pruning off for the object in an earlier merge, and let that be applied first.',
};

export const mergeDeletionStuck: RuleInfo = {
  id: 'merge-deletion-stuck',
  severity: 'warning',
  summary: 'A deletion that the merge starts will hang or be refused',
  description:
    'A finalizer that cannot finish, or a guard, stops a deletion that the merge asks for. The deployer may fail until someone steps in, and the deletion goes ahead when the obstacle clears.',
  remedy: 'Clear the obstacle first, or keep the object.',
};

export const mergeBreaksDependent: RuleInfo = {
  id: 'merge-breaks-dependent',
  severity: 'warning',
  summary: 'The merge deletes something that live objects still need',
  description: 'The objects stay, but stop working: their definition, source or credentials are gone.',
  remedy: 'Remove or repoint the dependants in an earlier merge.',
};

export const uncheckedDeletion: RuleInfo = {
  id: 'unchecked-deletion',
  severity: 'warning',
  summary: 'The merge deletes an object that may hold data, and no capture shows what goes with it',
  description:
    'The object is of a kind that takes others with it, such as a claim, a volume claim or a deployer. Manifests do not show what those are.',
  remedy: 'Pass --cluster with a capture that holds the object.',
};

export const refusedUpdate: RuleInfo = {
  id: 'refused-update',
  severity: 'error',
  summary: 'The API server or a webhook will refuse the change',
  description:
    'The new manifest may be sound by itself, but the object cannot get there from what it is now. Its deployer fails, and may hold back everything else that it applies.',
  remedy: 'Keep the field as it is, or make a new object under another name.',
};

export const breakingDefinition: RuleInfo = {
  id: 'breaking-definition',
  severity: 'error',
  summary: 'A definition changes in a way that its instances cannot follow',
  description:
    'A schema drops or narrows a field, a version is no longer served, or a template is dropped. Instances lose data, can no longer be updated, or delete what they made.',
  remedy: 'Keep the schema compatible, or change the instances in an earlier merge.',
};

export const ineffectiveChange: RuleInfo = {
  id: 'ineffective-change',
  severity: 'warning',
  summary: 'A change is accepted, and does not do what it seems to',
  description: 'The controller ignores the change for now, or answers it by making something new in place of the old.',
  remedy: 'Make the change in the way that the controller expects.',
};

export const brokenBuild: RuleInfo = {
  id: 'broken-build',
  severity: 'error',
  summary: 'The merge leaves a deployer or a kustomization pointing at nothing',
  description:
    'A path or a listed resource is no longer there. The build fails, so nothing under it is applied or pruned, and the next merge that repairs it carries out both.',
  remedy: 'Restore the file or folder, or remove the entry that names it.',
};

export const DIFF_RULES: RuleInfo[] = [
  breakingDefinition,
  brokenBuild,
  ineffectiveChange,
  mergeBreaksDependent,
  mergeDeletionStuck,
  mergeDestroysData,
  mergeRisksData,
  refusedUpdate,
  uncheckedDeletion,
];
