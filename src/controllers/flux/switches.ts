// The labels and annotations with which one object opts out of what a Flux deployer does. Each controller reads only
// the ones under its own prefix.
import type { Reason } from '../../graph/deletion-facts.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { isAtLeast } from '../../model/version.js';
import { nameOf } from '../../model/words.js';
import { KUSTOMIZATION, OPERATOR_GROUP, system } from './names.js';

const KUSTOMIZE_PREFIX = 'kustomize.toolkit.fluxcd.io';
/** Earlier releases of kustomize-controller do not apply an object with `ssa: Ignore`, but still prune it. */
const IGNORE_PREVENTS_PRUNING_SINCE = '1.8.5';

/** Flux accepts a label or an annotation, and compares its value without regard to case. */
export function switchOn(object: Resource, name: string, value: string, prefix = KUSTOMIZE_PREFIX): Reason | undefined {
  const key = `${prefix}/${name}`;
  const place = (['annotations', 'labels'] as const).find((field) => object[field][key]?.toLowerCase() === value);
  return (
    place && {
      because: `${key} is ${object[place][key] ?? ''}`,
      proof: proof(object, ['metadata', place, key], `is ${value}`),
    }
  );
}

/** Why a Kustomization does not apply the object. */
export function ignoredBecause(object: Resource): Reason | undefined {
  return switchOn(object, 'reconcile', 'disabled') ?? switchOn(object, 'ssa', 'ignore');
}

/** Why the deployer, which is not a HelmRelease, never deletes the object. */
export function protectedBecause(object: Resource, deployer: Resource, index: Index): Reason | undefined {
  if (deployer.type !== KUSTOMIZATION) return switchOn(object, 'prune', 'disabled', OPERATOR_GROUP);
  const version = kustomizeControllerVersion(index);
  const heedsIgnore = version !== undefined && isAtLeast(version, IGNORE_PREVENTS_PRUNING_SINCE);
  return (
    switchOn(object, 'prune', 'disabled') ??
    switchOn(object, 'reconcile', 'disabled') ??
    (heedsIgnore ? switchOn(object, 'ssa', 'ignore') : undefined)
  );
}

/** Why the deployer deletes an object that has no protection that it heeds. It names any opt-out that does not work. */
export function explainPruning(object: Resource, deployer: Resource, index: Index): string {
  const isKustomization = deployer.type === KUSTOMIZATION;
  const foreignPrefix = isKustomization ? OPERATOR_GROUP : KUSTOMIZE_PREFIX;
  if (switchOn(object, 'prune', 'disabled', foreignPrefix))
    return `Flux prunes it, because ${nameOf(deployer)} does not read ${foreignPrefix}/prune`;
  if (!isKustomization || !switchOn(object, 'ssa', 'ignore')) return 'Flux prunes it';
  const version = kustomizeControllerVersion(index) ?? 'unknown';
  return `Flux prunes it, because ssa: Ignore prevents that only from kustomize-controller ${IGNORE_PREVENTS_PRUNING_SINCE}, and the version here is ${version}`;
}

/** A config may give the version of Flux as a whole. Flux 2.N ships kustomize-controller 1.N. */
function kustomizeControllerVersion(index: Index): string | undefined {
  return index.version(system)?.replace(/^2\.(\d+).*/, '1.$1');
}
