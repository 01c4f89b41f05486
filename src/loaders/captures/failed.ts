// Captures that hold nothing. Passing over them in silence would make an answer look complete.
import type { Diagnostic } from '../../model/snapshot.js';
import type { FileContents } from '../contents.js';
import { baseName } from '../files/names.js';
import { holdsLiveObject } from '../formats/format.js';
import { KUBE_SYSTEM } from './fingerprint.js';

const CAPTURE_NAME = /\.(?:ya?ml|json|txt|tar|tgz|zip)(?:\.(?:gz|xz|zst))?$/i;

/**
 * For a file that lies beside the captures of clusters and belongs to none of them. When kubectl fails, the
 * shell still makes the file. It is then empty, or holds an empty List or kubectl's own error.
 */
export function judgeBesideCaptures({ file, objects, others, fragments, audit }: FileContents): Diagnostic[] {
  const holdsSomething = objects.length + fragments.length > 0 || audit !== undefined || others.some(isStructured);
  if (holdsSomething || !CAPTURE_NAME.test(baseName(file))) return [];
  const message = 'this file lies beside a capture but holds no object, so it may be a capture that failed';
  return [{ file, line: 1, code: 'no-objects', message, severity: 'error' }];
}

/**
 * Whether the files are one cluster's whole capture and nothing else, as in a folder for two clusters of which one failed.
 * A capture that has a file for each kind is not, because some of those files are empty for good reason.
 */
export function isOneWholeCapture(files: readonly FileContents[]): boolean {
  const filled = files.filter(({ objects }) => objects.length > 0);
  if (filled.length === 0 || !filled.every(holdsLiveObject)) return false;
  if (filled.every(({ format }) => format !== undefined)) return true;
  const objects = filled.length === 1 ? (filled[0]?.objects ?? []) : [];
  return objects.some(({ id, type }) => id === KUBE_SYSTEM || type !== objects[0]?.type);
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
