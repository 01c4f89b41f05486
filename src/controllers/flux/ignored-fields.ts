// The fields that a Flux deployer was told not to correct.
import type { Resource } from '../../graph/resource.js';
import { getField, getList, getString, getStrings, type Json, type Path } from '../../model/json.js';
import { coversField } from '../shared/json-pointers.js';
import { HELM_RELEASE, KUSTOMIZATION } from './names.js';

/** Whether one of the deployer's rules exempts the field from drift correction. */
export function ignoresField(object: Resource, deployer: Resource, path: Path): 'drift' | undefined {
  if (deployer.type !== KUSTOMIZATION && deployer.type !== HELM_RELEASE) return undefined;
  const place = deployer.type === HELM_RELEASE ? ['spec', 'driftDetection', 'ignore'] : ['spec', 'ignore'];
  const isIgnored = getList(deployer.body, ...place).some(
    (rule) =>
      getStrings(rule, 'paths').some((pointer) => coversField(pointer, path)) &&
      mayTarget(getField(rule, 'target'), object),
  );
  return isIgnored ? 'drift' : undefined;
}

/** Only plain names are compared. A regular expression or a selector is taken to match, so as to raise no false alarm. */
function mayTarget(target: Json | undefined, object: Resource): boolean {
  return (['group', 'kind', 'namespace', 'name'] as const).every((key) => {
    const pattern = getString(target, key);
    return pattern === undefined || pattern === object[key] || /[^\w.-]/.test(pattern);
  });
}
