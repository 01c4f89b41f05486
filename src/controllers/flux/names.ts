import type { Resource } from '../../graph/resource.js';
import { getBoolean, getField, getString } from '../../model/json.js';

export const system = 'flux';
export const KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io';
export const HELM_RELEASE = 'HelmRelease.helm.toolkit.fluxcd.io';
export const SOURCE_GROUP = 'source.toolkit.fluxcd.io';
export const HELM_CHART = `HelmChart.${SOURCE_GROUP}`;
export const OCI_REPOSITORY = `OCIRepository.${SOURCE_GROUP}`;
export const OPERATOR_GROUP = 'fluxcd.controlplane.io';
export const RESOURCE_SET = `ResourceSet.${OPERATOR_GROUP}`;
export const INPUT_PROVIDER = `ResourceSetInputProvider.${OPERATOR_GROUP}`;
export const FLUX_INSTANCE = `FluxInstance.${OPERATOR_GROUP}`;

export const FINALIZER = 'finalizers.fluxcd.io';
export const OPERATOR_FINALIZER = `${OPERATOR_GROUP}/finalizer`;

/** The kinds that apply objects, each with the prefix of the labels that it adds and the name of its controller. */
export const DEPLOYERS = new Map([
  [KUSTOMIZATION, { prefix: 'kustomize.toolkit.fluxcd.io', manager: 'kustomize-controller' }],
  [HELM_RELEASE, { prefix: 'helm.toolkit.fluxcd.io', manager: 'helm-controller' }],
  [RESOURCE_SET, { prefix: `resourceset.${OPERATOR_GROUP}`, manager: 'flux-operator' }],
  [FLUX_INSTANCE, { prefix: OPERATOR_GROUP, manager: 'flux-operator' }],
]);

/** Whether the API group is one of Flux's own. The Flux Operator's is not. */
export function isToolkitGroup(group: string): boolean {
  return group.endsWith('.toolkit.fluxcd.io');
}

export function isFluxObject({ group }: Resource): boolean {
  return isToolkitGroup(group) || group === OPERATOR_GROUP;
}

/** A deployer with a kubeconfig applies its objects to another cluster. */
export function isRemote({ body }: Resource): boolean {
  return getField(body, 'spec', 'kubeConfig') !== undefined;
}

/** Only a Kustomization can turn pruning off. */
export function prunes({ body, type }: Resource): boolean {
  return type !== KUSTOMIZATION || getBoolean(body, 'spec', 'prune') === true;
}

/** When Flux next reconciles the object, as a phrase. */
export function intervalOf({ body }: Resource): string {
  const interval = getString(body, 'spec', 'interval');
  return `at its next reconciliation${interval === undefined ? '' : ` (every ${interval})`}`;
}
