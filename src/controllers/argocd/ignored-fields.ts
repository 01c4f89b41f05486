// The fields that an Application was told not to compare.
import type { Resource } from '../../graph/resource.js';
import { formatPath, getList, getString, getStrings, type Json, type Path } from '../../model/json.js';
import { coversField } from '../shared/json-pointers.js';
import { APPLICATION } from './application.js';
import { applicationOption } from './sync-options.js';

/** `ignoreDifferences` only hides a difference. A sync still writes the field, unless it is told to respect the list. */
export function ignoresField(object: Resource, application: Resource, path: Path): 'always' | 'drift' | undefined {
  if (application.type !== APPLICATION) return undefined;
  const isIgnored = getList(application.body, 'spec', 'ignoreDifferences').some(
    (rule) => targets(rule, object) && mayCover(rule, path),
  );
  if (!isIgnored) return undefined;
  return applicationOption('RespectIgnoreDifferences', application)?.value === 'true' ? 'always' : 'drift';
}

function targets(rule: Json, object: Resource): boolean {
  return (['group', 'kind', 'namespace', 'name'] as const).every((key) => {
    const wanted = getString(rule, key) ?? (key === 'group' ? '' : '*');
    return wanted === '*' || wanted === object[key];
  });
}

/** A rule by field manager covers whichever fields that manager holds at the time, so it may cover any. */
function mayCover(rule: Json, path: Path): boolean {
  return (
    getStrings(rule, 'jsonPointers').some((pointer) => coversField(pointer, path)) ||
    getStrings(rule, 'jqPathExpressions').some((expression) => expression.includes(`.${formatPath(path)}`)) ||
    getStrings(rule, 'managedFieldsManagers').length > 0
  );
}
