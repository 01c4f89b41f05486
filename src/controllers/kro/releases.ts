// With the version unknown, a definition is held to the newest release that was read.
import type { Index } from '../../graph/object-index.js';
import type { Severity } from '../../graph/rule.js';
import { isAtLeast } from '../../model/version.js';

const AFTER_NEWEST = '0.9.4';

/** Whether kro is known to be older than this. `0.9` may stand for any 0.9. */
export function isOlderThan(index: Index, floor: string): boolean {
  const version = index.version('kro');
  return version !== undefined && !floor.startsWith(`${version}.`) && !isAtLeast(version, floor);
}

/** For what a later release may have come to accept. */
export function unlessNewer(index: Index): Severity {
  return isAtLeast(index.version('kro') ?? '0', AFTER_NEWEST) ? 'warning' : 'error';
}

/** For what only unreleased kro refuses. Nothing comes of it when the version is known to accept it. */
export function onceNewer(index: Index): Severity | undefined {
  if (isOlderThan(index, AFTER_NEWEST)) return undefined;
  return unlessNewer(index) === 'warning' ? 'error' : 'warning';
}
