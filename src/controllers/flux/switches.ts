// Labels and annotations with which one object opts out of what a Kustomization does.
import type { Reason } from '../../graph/deletion-facts.js';
import { proof } from '../../model/evidence.js';
import type { Resource } from '../../graph/resource.js';

const PREFIX = 'kustomize.toolkit.fluxcd.io';

export function switchOn(object: Resource, name: string, value: string, prefix = PREFIX): Reason | undefined {
  const key = `${prefix}/${name}`;
  const place = (['annotations', 'labels'] as const).find((field) => object[field][key]?.toLowerCase() === value);
  return (
    place && {
      because: `${key} is ${object[place][key] ?? ''}`,
      proof: proof(object, ['metadata', place, key], `is ${value}`),
    }
  );
}

/** Why Flux neither applies nor deletes the object. */
export function ignoredBecause(object: Resource): Reason | undefined {
  return switchOn(object, 'reconcile', 'disabled') ?? switchOn(object, 'ssa', 'ignore');
}

/** Why Flux never deletes the object. */
export function protectedBecause(object: Resource): Reason | undefined {
  return (
    switchOn(object, 'prune', 'disabled') ??
    switchOn(object, 'prune', 'disabled', 'fluxcd.controlplane.io') ??
    ignoredBecause(object)
  );
}
