// Sync options such as `Prune=false`. Argo CD reads each only in certain places: on the object, on the Application, or both.
// https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/sync.go
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof, type Proof } from '../../model/evidence.js';
import { getStrings } from '../../model/json.js';
import { isAtLeast } from '../../model/version.js';
import { system } from './application.js';

const ANNOTATION = 'argocd.argoproj.io/sync-options';
const FIELD = ['spec', 'syncPolicy', 'syncOptions'];
/** Before this release, `Prune` and `Delete` count only on the object itself. */
const APPLICATION_DEFAULTS_SINCE = '3.4';

export interface SyncOption {
  readonly value: string;
  readonly proof: Proof;
}

function valueAmong(options: readonly string[], name: string): string | undefined {
  return options.map((option) => option.trim().split('=')).find(([key]) => key === name)?.[1];
}

export function objectOption(name: string, object: Resource): SyncOption | undefined {
  const value = valueAmong(object.annotations[ANNOTATION]?.split(',') ?? [], name);
  return value === undefined ? undefined : { value, proof: annotationProof(object, ANNOTATION) };
}

export function applicationOption(name: string, application: Resource): SyncOption | undefined {
  const value = valueAmong(getStrings(application.body, ...FIELD), name);
  return value === undefined ? undefined : { value, proof: proof(application, FIELD, `sets ${name}=${value}`) };
}

/** The `Prune` or `Delete` option in force for an object. If the version is unknown, the Application's is not relied on. */
export function protectionOf(
  name: 'Prune' | 'Delete',
  object: Resource,
  application: Resource,
  index: Index,
): SyncOption | undefined {
  const heedsApplication = isAtLeast(index.version(system) ?? '0', APPLICATION_DEFAULTS_SINCE);
  return objectOption(name, object) ?? (heedsApplication ? applicationOption(name, application) : undefined);
}

/** For an object that is deleted in spite of its Application's option, a clause to add to the reason. Otherwise empty. */
export function explainIgnoredOption(name: 'Prune' | 'Delete', application: Resource, index: Index): string {
  const value = applicationOption(name, application)?.value;
  const version = index.version(system);
  if ((value !== 'false' && value !== 'confirm') || isAtLeast(version ?? '0', APPLICATION_DEFAULTS_SINCE)) return '';
  return ` (${name}=${value} on an Application counts only from Argo CD ${APPLICATION_DEFAULTS_SINCE}, and the version here is ${version ?? 'unknown'})`;
}
