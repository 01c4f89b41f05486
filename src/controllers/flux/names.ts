import type { Resource } from '../../graph/resource.js';
import { getField, getBoolean, getString } from '../../model/json.js';

export const system = 'flux';
export const KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io';
export const HELM_RELEASE = 'HelmRelease.helm.toolkit.fluxcd.io';
export const SOURCE_GROUP = 'source.toolkit.fluxcd.io';
export const HELM_CHART = `HelmChart.${SOURCE_GROUP}`;
export const RESOURCE_SET = 'ResourceSet.fluxcd.controlplane.io';
const FLUX_INSTANCE = 'FluxInstance.fluxcd.controlplane.io';

/** The kinds that apply objects: the prefix of the labels that each stamps, and who writes for it. */
export const DEPLOYERS = new Map([
  [KUSTOMIZATION, { prefix: 'kustomize.toolkit.fluxcd.io', manager: 'kustomize-controller' }],
  [HELM_RELEASE, { prefix: 'helm.toolkit.fluxcd.io', manager: 'helm-controller' }],
  [RESOURCE_SET, { prefix: 'resourceset.fluxcd.controlplane.io', manager: 'flux-operator' }],
  [FLUX_INSTANCE, { prefix: 'fluxcd.controlplane.io', manager: 'flux-operator' }],
]);

export function isFluxObject({ group }: Resource): boolean {
  return group.endsWith('.toolkit.fluxcd.io') || group === 'fluxcd.controlplane.io';
}

/** With a kubeconfig, what it applies is in another cluster. */
export function isRemote({ body }: Resource): boolean {
  return getField(body, 'spec', 'kubeConfig') !== undefined;
}

export function prunes({ body, type }: Resource): boolean {
  return type !== KUSTOMIZATION || getBoolean(body, 'spec', 'prune') === true;
}

export function intervalOf({ body }: Resource): string {
  const interval = getString(body, 'spec', 'interval');
  return `at its next pass${interval === undefined ? '' : ` (every ${interval})`}`;
}
