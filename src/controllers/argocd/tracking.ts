import { annotationProof, labelProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { referenceClaims } from '../../graph/owner-references.js';
import { UNKNOWN } from '../../model/id.js';
import { getField, getBoolean, getList, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { APPLICATION, APPLICATION_SET, isLocal, system, reconcilePolicyOf } from './application.js';

const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
const OWN_LABEL = 'argocd.argoproj.io/instance';
const DEFAULT_LABEL = 'app.kubernetes.io/instance';
const WRITERS = ['argocd-controller', 'argocd-application-controller'];

const resources = new WeakMap<Resource, Map<Resource, number> | undefined>();

/** What `status.resources` says the Application manages here, with positions. Undefined if it says nothing. */
export function resourcesOf(application: Resource, index: Index): ReadonlyMap<Resource, number> | undefined {
  if (resources.has(application)) return resources.get(application);
  const entries = getList(application.body, 'status', 'resources');
  const found = entries.length > 0 && isLocal(application) ? new Map<Resource, number>() : undefined;
  entries.forEach((entry, position) => {
    const [kind, name] = [getString(entry, 'kind'), getString(entry, 'name')];
    // An entry with no status is a hook, or an object that only bears a copy of a tracking id.
    if (!found || !kind || !name || (getString(entry, 'status') === undefined && getBoolean(entry, 'hook') !== true))
      return;
    const ref = { group: getString(entry, 'group') ?? '', kind, namespace: getString(entry, 'namespace') ?? '', name };
    found.set(index.resolve(ref, application), position);
  });
  resources.set(application, found);
  return found;
}

export function claimsByApplication(owner: Resource, index: Index): OwnerCandidate[] {
  const reconcilePolicy = reconcilePolicyOf(owner);
  const listed = [...(resourcesOf(owner, index) ?? [])].map(([child, position]) => {
    const path = ['status', 'resources', position];
    const extra = getBoolean(owner.body, ...path, 'requiresPruning') === true;
    const hook = getBoolean(owner.body, ...path, 'hook') === true;
    return ownerCandidate({
      ...{ child, owner, system, strength: 'inventory', proofs: [proof(owner, path, 'lists it')] },
      droppedFromInventory: extra && !hook ? `it has left Git, and ${nameOf(owner)} has not pruned it` : undefined,
      reconcilePolicy: extra || hook ? { ...reconcilePolicy, restores: 'never', reverts: 'never' } : reconcilePolicy,
    });
  });
  const generated = referenceClaims(owner, index, ({ type, body }) => {
    if (type !== APPLICATION_SET) return undefined;
    const updates = !/^create-(only|delete)$/.test(getString(body, 'spec', 'syncPolicy', 'applicationsSync') ?? '');
    return {
      system,
      reconcilePolicy: { restores: 'always', reverts: updates ? 'own-fields' : 'never', when: 'at once' },
    };
  });
  return [...listed, ...generated];
}

const settings = memoized((index: Index) => {
  const applications = index.ofType(APPLICATION);
  const config = index.named('argocd-cm').find(({ type }) => type === 'ConfigMap');
  const home =
    applications.map(({ body }) => getString(body, 'status', 'controllerNamespace')).find(Boolean) ?? config?.namespace;
  return {
    home,
    label: getString(config?.body, 'data', 'application.instanceLabelKey'),
    installed: applications.length > 0,
  };
});

/** An instance is `<name>` in Argo CD's own namespace, and `<namespace>_<name>` elsewhere. */
function applicationNamed(instance: string, from: Resource, index: Index): Resource {
  const [first = '', second] = instance.split('_');
  const { home, installed } = settings(index);
  const namesakes = index.named(first).filter(({ type }) => type === APPLICATION);
  const namespace =
    second === undefined ? (home ?? (namesakes.length === 1 ? namesakes[0]?.namespace : undefined)) : first;
  const doubt = installed ? {} : index.doubtAbout('Argo CD');
  return index.resolve(refTo(APPLICATION, namespace ?? UNKNOWN, second ?? first), from, doubt);
}

export function markerClaim(object: Resource, index: Index): OwnerCandidate[] {
  const id = object.annotations[TRACKING_ID];
  const marked = id ? byAnnotation(object, id, index) : byLabel(object, index);
  if (!marked) return [];
  const { owner } = marked;
  const unlisted = resourcesOf(owner, index)?.has(object) === false && !object.annotations['argocd.argoproj.io/hook'];
  const lapsed = unlisted ? `${nameOf(owner)} no longer lists it` : undefined;
  const reconcilePolicy =
    unlisted || owner.absence || marked.strength === 'hint' ? undefined : reconcilePolicyOf(owner);
  return [ownerCandidate({ child: object, system, ...marked, droppedFromInventory: lapsed, reconcilePolicy })];
}

type Marked = Pick<OwnerCandidate, 'owner' | 'strength' | 'proofs'>;

function byAnnotation(object: Resource, id: string, index: Index): Marked | undefined {
  const [, instance, group, kind, namespace, name] = /^([^:]+):([^:/]*)\/([^:/]+):([^/]*)\/([^/]+)$/.exec(id) ?? [];
  // The id of a cluster-scoped object carries the destination namespace. One that names another object is a copy.
  const itself =
    group === object.group &&
    kind === object.kind &&
    name === object.name &&
    [namespace, ''].includes(object.namespace);
  if (instance === undefined || !itself) return undefined;
  return {
    owner: applicationNamed(instance, object, index),
    strength: 'confirmed',
    proofs: [annotationProof(object, TRACKING_ID)],
  };
}

function byLabel(object: Resource, index: Index): Marked | undefined {
  const key = settings(index).label ?? (object.labels[OWN_LABEL] ? OWN_LABEL : DEFAULT_LABEL);
  const instance = object.labels[key];
  if (!instance || getField(object.body, 'metadata', 'ownerReferences', 0) !== undefined) return undefined;
  // Charts use the default key for their own ends, so it counts only where Argo CD wrote the object.
  if (key === DEFAULT_LABEL && !writerAmong(object, WRITERS.slice(0, object.type === APPLICATION ? 1 : 2)))
    return undefined;
  return { owner: applicationNamed(instance, object, index), ...weighMarker(object, labelProof(object, key), WRITERS) };
}
