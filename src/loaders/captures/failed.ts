// Captures that hold nothing. Passing over them in silence would make an answer look complete.
import type { Diagnostic } from '../../model/snapshot.js';
import type { FileContents } from '../contents.js';
import { baseName } from '../files/names.js';

const CAPTURE_NAME = /\.(?:ya?ml|json|txt|tar|tgz|zip)(?:\.(?:gz|xz|zst))?$/i;

/**
 * For a file that lies beside the captures of several clusters and belongs to none of them. When kubectl fails, the
 * shell still makes the file. It is then empty, or holds an empty List or kubectl's own error.
 */
export function judgeBesideCaptures({ file, objects, others, fragments, audit }: FileContents): Diagnostic[] {
  const holdsSomething = objects.length + fragments.length > 0 || audit !== undefined || others.some(isStructured);
  if (holdsSomething || !CAPTURE_NAME.test(baseName(file))) return [];
  const message =
    'this file lies among the captures of other clusters but holds no object, so its capture may have failed';
  return [{ file, line: 1, code: 'no-objects', message, severity: 'error' }];
}

/** An error such as `error: You must be logged in to the server` reads as YAML with one key. */
function isStructured(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return !Object.keys(value).every((key) => /^(error\b|unable to|the connection|[EW]\d{4} )/i.test(key));
}

/** Files that collectors write whether or not they reach the API server. */
const BUNDLE_FILES =
  /(?:^|\/)(?:host-collectors\/|execution-data\/|cluster-resources\/|service-logs\/|host_service_logs\/|must-gather\.logs?$|event-filter\.html$|bundleGenerationError\.log$|nodes\/[^/]+\.zip)/;

export function isFromBundle(file: string): boolean {
  return BUNDLE_FILES.test(file);
}
