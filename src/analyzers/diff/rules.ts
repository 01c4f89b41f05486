// These rules judge a change, so only `diff` reports them.
import type { RuleInfo } from '../../graph/rule.js';
import { brokenBuild } from '../rules/broken-build.js';

export const mergeDestroysData: RuleInfo = {
  id: 'merge-destroys-data',
  severity: 'error',
  summary: 'The merge destroys a volume, a database or an external resource',
  description:
    'A deployer will delete an object that takes data or an external resource with it. Reverting the merge does not bring that back.',
  remedy: 'Protect the object or its data in an earlier merge. If the loss is intended, pass --accept-loss.',
};

export const dataDestroyed: RuleInfo = {
  id: 'data-destroyed',
  severity: 'error',
  summary: 'A volume, a database or an external resource was destroyed between two captures',
  description:
    'The earlier capture holds an object that takes data with it when it is deleted, and the later one shows that it is gone.',
  remedy:
    'Run ownergraph postmortem on the two captures, with the audit log if there is one, to see who deleted it and which snapshots or backups hold it.',
};

export const mergeRisksData: RuleInfo = {
  id: 'merge-risks-data',
  severity: 'warning',
  summary: 'The merge may destroy a volume or an external resource',
  description:
    'Whether the data is deleted depends on which controller acts first, on a later step such as resuming a deployer, or on a chart that was not rendered.',
  remedy: 'Turn pruning off for the object in an earlier merge, and let that be applied first.',
};

export const mergeOverwrites: RuleInfo = {
  id: 'merge-overwrites',
  severity: 'warning',
  summary: 'The merge overwrites something that its own changes do not show',
  description:
    'An operator takes over an object that exists and replaces what it holds, or an upgrade sets back a field that someone edited by hand.',
  remedy: 'Put what has to stay into the source, in the same merge.',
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
  remedy: 'Remove the objects that need it, or point them at something else, in an earlier merge.',
};

export const uncheckedDeletion: RuleInfo = {
  id: 'unchecked-deletion',
  severity: 'warning',
  summary: 'The merge deletes an object, and a loss of data cannot be ruled out',
  description:
    'The inputs do not show what is deleted with the object. It may be a CRD, have a finalizer that ownergraph does not know, or deploy to another cluster.',
  remedy: 'Pass --cluster with a capture that holds the object.',
};

export const uncheckedChange: RuleInfo = {
  id: 'unchecked-change',
  severity: 'warning',
  summary: 'The merge removes, renames or switches off something in a file that could not be followed',
  description:
    'The file belongs to a chart that was not rendered, a helmfile, a submodule or another source that ownergraph cannot see into, so a loss of data cannot be ruled out. The verdict is unchecked.',
  remedy: 'Have the file read in the way that the finding says. If nothing is lost, pass --accept-loss.',
};

export const refusedUpdate: RuleInfo = {
  id: 'refused-update',
  severity: 'error',
  summary: 'The API server or a webhook will refuse the change',
  description:
    'The new manifest may be valid by itself, but the existing object cannot be updated to match it. Its deployer fails, and may hold back everything else that it applies.',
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
  description: 'The controller ignores the change for now, or creates a new object in place of the old one.',
  remedy: 'Make the change in the way that the controller expects.',
};

/** `broken-build` is also a rule of `check`. */
export const DIFF_RULES: RuleInfo[] = [
  breakingDefinition,
  brokenBuild,
  dataDestroyed,
  ineffectiveChange,
  mergeBreaksDependent,
  mergeDeletionStuck,
  mergeDestroysData,
  mergeOverwrites,
  mergeRisksData,
  refusedUpdate,
  uncheckedChange,
  uncheckedDeletion,
];
