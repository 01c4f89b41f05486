// Finds requests for persistent storage in data whose schema we do not know: the values of a Helm chart, or the spec
// of a custom resource. It relies on the field names that charts and operators copy from a PersistentVolumeClaim.
import { parse } from 'yaml';
import { getField, getRecord, getString, isRecord, type Json, type JsonObject, type Path } from './json.js';
import { isRedacted } from './redaction.js';

export interface StorageRequest {
  readonly path: Path;
  /** The fields at that path. */
  readonly settings: JsonObject;
  /**
   * `deleted`: nothing shows that the claim outlives its owner. `kept`: a setting says that it does.
   * `template`: a StatefulSet makes the claim from a template, and leaves it behind by default.
   */
  readonly onUninstall: 'deleted' | 'kept' | 'template';
  readonly storageClass: string | undefined;
  /** It is under a key that means storage. Otherwise it only has the fields of a claim, as a backup's cache may. */
  readonly explicit: boolean;
  /** It names a PersistentVolume that already exists. */
  readonly isPreBound?: boolean;
}

/** Keys under which `enabled: true` is enough to ask for a volume. */
const PERSISTENCE_KEY = /^(persistence|persistent(volume(claim)?s?|storage)?|pvcs?)$|[a-z](persistence|pvc)$/i;
/** Keys that also have other meanings, so that a size or a storage class must be given too. */
const STORAGE_KEY = /storage(spec|config)?$|volume(claim)?(spec)?s?$/i;
const TEMPLATE_KEY = /claimtemplates?$/i;
/** Keys that hold the values of a chart as YAML text, as in the HelmChart of k3s. */
const VALUES_KEY = /^values(content|yaml)?$/i;
const SIZE_FIELDS: readonly Path[] = [
  ['size'],
  ['storage'],
  ['storageSize'],
  ['capacity'],
  ['requestedSize'],
  ['resources', 'requests', 'storage'],
];
const CLASS_FIELDS = ['storageClass', 'storageClassName', 'className'];
const EXISTING_CLAIM_KEY = /^existing(volume)?(claim|pvc)(name)?$|^claimName$/i;
/** Volume types that are not backed by a claim of their own. */
const OTHER_VOLUME_TYPE =
  /^(emptydir|configmap|secret|nfs|hostpath|custom|image|ephemeral|projected|memory|s3|gcs|azure)$/i;
/** Subtrees that describe scratch space, limits or a class of storage, and never a claim that holds data. */
const IGNORED_KEY =
  /^(ephemeral(storage|volume\w*)?|emptyDir|limits|hard|storageClass(es)?|openAPIV3Schema)$|scratch|workVolume/i;
const DEEPEST = 12;

export function claimsInValues(values: Json | undefined): StorageRequest[] {
  return findRequests(values, [], { underPersistence: false, template: undefined });
}

interface Context {
  /** The parent is a `persistence` map, whose entries may each be a volume. */
  readonly underPersistence: boolean;
  /** What an enclosing StatefulSet does with its claims, if the values show that there is one. */
  readonly template: 'template' | 'deleted' | undefined;
}

function findRequests(value: Json | undefined, path: Path, context: Context): StorageRequest[] {
  if (path.length > DEEPEST) return [];
  if (typeof value === 'string' && VALUES_KEY.test(String(path.at(-1))))
    return findRequests(parseValues(value), path, context);
  if (Array.isArray(value)) return value.flatMap((item, position) => findRequests(item, [...path, position], context));
  if (!isRecord(value) || isSwitchedOff(value)) return [];
  const key = path.findLast((step) => typeof step === 'string') ?? '';
  const isPersistence = PERSISTENCE_KEY.test(key);
  if ((isPersistence || context.underPersistence || STORAGE_KEY.test(key)) && usesOtherVolume(value)) return [];

  const template = deletesClaims(value) ? 'deleted' : (context.template ?? templateIn(key, value));
  const inner = Object.entries(value).flatMap(([name, child]) =>
    IGNORED_KEY.test(name) ? [] : findRequests(child, [...path, name], { underPersistence: isPersistence, template }),
  );
  const kept = isKept(value);
  if (inner.length > 0) return kept ? inner.map((request) => ({ ...request, onUninstall: 'kept' })) : inner;
  if (!asksForClaim(key, value, context)) return [];
  const spec = isRecord(value.spec) ? value.spec : value;
  const storageClass = CLASS_FIELDS.map((field) => getString(spec, field)).find(Boolean);
  const explicit = context.underPersistence || isPersistence || STORAGE_KEY.test(key) || TEMPLATE_KEY.test(key);
  const onUninstall = kept ? 'kept' : (template ?? 'deleted');
  const isPreBound = getString(spec, 'volumeName') !== undefined;
  return [{ path, settings: value, onUninstall, storageClass, explicit, isPreBound }];
}

function parseValues(text: string): JsonObject | undefined {
  try {
    return getRecord(parse(text, { logLevel: 'error' }) as Json);
  } catch {
    // A template that is not yet YAML shows no request.
    return undefined;
  }
}

function asksForClaim(key: string, value: JsonObject, { underPersistence }: Context): boolean {
  // The fields of a `spec` are judged with its parent, which also has the claim's annotations.
  if (key === 'spec' || key === 'resources' || key === 'requests') return false;
  const spec = isRecord(value.spec) ? value.spec : value;
  const hasSize = SIZE_FIELDS.some((field) => isQuantity(getField(spec, ...field)));
  const hasClass = CLASS_FIELDS.some((field) => getString(spec, field) !== undefined);
  const hasAccessMode = spec.accessMode !== undefined || spec.accessModes !== undefined;
  const isEnabled = value.enabled === true || value.create === true;
  if (PERSISTENCE_KEY.test(key)) return hasSize || hasClass || (isEnabled && !hasOnlyOtherVolumes(value));
  if (underPersistence) return hasSize || hasClass || isEnabled || /^(pvc|persistentVolumeClaim)$/.test(typeIn(value));
  if (STORAGE_KEY.test(key) || TEMPLATE_KEY.test(key)) return hasSize || hasClass;
  return hasSize && (hasClass || hasAccessMode);
}

/** A size in bytes with a unit. A size that Flux has yet to substitute, or that was redacted, counts too. */
function isQuantity(value: Json | undefined): boolean {
  return isRedacted(value) || (typeof value === 'string' && /^([\d.]+ ?[kKMGTP]i?B?|\$\{.*\})$/.test(value));
}

function typeIn(value: JsonObject): string {
  return getString(value, 'type') ?? '';
}

function isSwitchedOff({ enabled }: JsonObject): boolean {
  return enabled === false || enabled === 'false';
}

function usesOtherVolume(value: JsonObject): boolean {
  const namesClaim = Object.keys(value).some((key) => EXISTING_CLAIM_KEY.test(key) && getString(value, key));
  const isEmptyDir = value.emptyDir === true || getField(value, 'emptyDir', 'enabled') === true;
  return (
    namesClaim || isEmptyDir || OTHER_VOLUME_TYPE.test(typeIn(value)) || getString(value, 'hostPath') !== undefined
  );
}

/** Some charts switch persistence on in one place, and name an existing claim for each volume below it. */
function hasOnlyOtherVolumes(value: JsonObject): boolean {
  const holdsOther = (child: Json | undefined): boolean =>
    isRecord(child) && (usesOtherVolume(child) || Object.values(child).some(holdsOther));
  return Object.values(value).some(holdsOther);
}

function templateIn(key: string, value: JsonObject): 'template' | undefined {
  const workload = [value.type, value.kind, value.workloadType, getField(value, 'controller', 'type')];
  const isStatefulSet =
    workload.some((name) => typeof name === 'string' && /^(statefulset|sts)$/i.test(name)) ||
    value.useStatefulSet === true ||
    ['statefulSet', 'statefulset'].some((name) => getField(value, name, 'enabled') === true);
  return isStatefulSet || TEMPLATE_KEY.test(key) ? 'template' : undefined;
}

function deletesClaims(value: JsonObject): boolean {
  const policy = getRecord(value, 'persistentVolumeClaimRetentionPolicy');
  return !isSwitchedOff(policy) && policy.whenDeleted === 'Delete';
}

function isKept(value: JsonObject): boolean {
  const policy = getRecord(value, 'persistentVolumeClaimRetentionPolicy');
  return (
    [value.retain, value.keep, value.skipuninstall, value.keepAfterDelete].includes(true) ||
    value.deleteClaim === false ||
    value.resourcePolicy === 'keep' ||
    value.reclaimPolicy === 'Retain' ||
    (!isSwitchedOff(policy) && policy.whenDeleted === 'Retain') ||
    annotationsOf(value)['helm.sh/resource-policy'] === 'keep'
  );
}

/** The annotations that the claim is given. */
export function annotationsOf(settings: JsonObject): JsonObject {
  return { ...getRecord(settings, 'annotations'), ...getRecord(settings, 'metadata', 'annotations') };
}
