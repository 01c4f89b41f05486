// Which kro is running. When the input does not say, manifests are checked against the newest release that was read.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import type { Severity } from '../../graph/rule.js';
import { isAtLeast } from '../../model/version.js';
import { system } from './names.js';

/** Stands for any release after 0.9.3. What these do was read from kro's main branch. */
export const NEXT_RELEASE = '0.9.4';

/** The first version of kro with each behaviour. */
export const SINCE = {
  /** pkg/controller/instance/controller_reconcile.go applies the children as an ApplySet. */
  prunesChildren: '0.5',
  /** Before this, pkg/dynamiccontroller reconciles an instance only when its generation changes. */
  watchesChildren: '0.6',
  /** Before this, kro must evaluate a node's whole template to delete its object, and not just the name. */
  deletesByName: '0.8',
  /** Before this, pkg/controller/resourcegraphdefinition/controller.go ignores the deletion of a CRD. */
  recreatesCrd: '0.8.5',
  /** Before this, pkg/simpleschema/markers.go ignores any words after the last marker. */
  refusesTextAfterMarkers: '0.9',
  /** pkg/controller/instance/deletion.go finds the children by their labels, without reading the definition. */
  deletesByLabel: NEXT_RELEASE,
} as const;

/** Whether kro is known to be older than `floor`. A configured `0.9` may stand for any 0.9 release. */
export function isOlderThan(index: Index, floor: string): boolean {
  const version = index.version(system);
  return version !== undefined && !floor.startsWith(`${version}.`) && !isAtLeast(version, floor);
}

/** The severity of something that 0.9.3 refuses and that a later release might accept. */
export function errorUnlessNewer(index: Index): Severity {
  return isAtLeast(index.version(system) ?? '0', NEXT_RELEASE) ? 'warning' : 'error';
}

/** The severity of something that only kro after 0.9.3 refuses, or undefined if the running version accepts it. */
export function errorIfNewer(index: Index): Severity | undefined {
  if (isOlderThan(index, NEXT_RELEASE)) return undefined;
  return isAtLeast(index.version(system) ?? '0', NEXT_RELEASE) ? 'error' : 'warning';
}

export function readVersionLabel({ labels }: Resource): string | undefined {
  return /^v?(\d+\.\d+\.\d+)/.exec(labels['kro.run/kro-version'] ?? '')?.[1];
}

/** Objects that kro has not written since an upgrade keep the old label, so the newest one is the running version. */
export function findNewestVersion(index: Index): string | undefined {
  let newest: string | undefined;
  for (const object of index.objects) {
    const version = object.labels['kro.run/owned'] ? readVersionLabel(object) : undefined;
    if (version !== undefined && (newest === undefined || isAtLeast(version, newest))) newest = version;
  }
  return newest;
}
