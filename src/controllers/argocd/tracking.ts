import { annotationProof, labelProof, proof } from '../../graph/evidence.js';
import { claim, type Claim } from '../../graph/facts.js';
import { weighMarker } from '../../graph/markers.js';
import type { Node } from '../../graph/node.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { referenceClaims } from '../../graph/references.js';
import { UNKNOWN } from '../../model/id.js';
import { at, flag, list, text } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { APPLICATION, APPLICATION_SET, isLocal, system, upkeepOf } from './application.js';

const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
const OWN_LABEL = 'argocd.argoproj.io/instance';
const DEFAULT_LABEL = 'app.kubernetes.io/instance';
const WRITERS = ['argocd-controller', 'argocd-application-controller'];

const resources = new WeakMap<Node, Map<Node, number> | undefined>();

/** What `status.resources` says the Application manages here, with positions. Undefined if it says nothing. */
export function resourcesOf(application: Node, index: Index): ReadonlyMap<Node, number> | undefined {
  if (resources.has(application)) return resources.get(application);
  const entries = list(application.body, 'status', 'resources');
  const found = entries.length > 0 && isLocal(application) ? new Map<Node, number>() : undefined;
  entries.forEach((entry, position) => {
    const [kind, name] = [text(entry, 'kind'), text(entry, 'name')];
    // An entry with no status is a hook, or an object that only bears a copy of a tracking id.
    if (!found || !kind || !name || (text(entry, 'status') === undefined && flag(entry, 'hook') !== true)) return;
    const ref = { group: text(entry, 'group') ?? '', kind, namespace: text(entry, 'namespace') ?? '', name };
    found.set(index.resolve(ref, application), position);
  });
  resources.set(application, found);
  return found;
}

export function claimsByApplication(owner: Node, index: Index): Claim[] {
  const upkeep = upkeepOf(owner);
  const listed = [...(resourcesOf(owner, index) ?? [])].map(([child, position]) => {
    const path = ['status', 'resources', position];
    const extra = flag(owner.body, ...path, 'requiresPruning') === true;
    const hook = flag(owner.body, ...path, 'hook') === true;
    return claim({
      ...{ child, owner, system, strength: 'inventory', proofs: [proof(owner, path, 'lists it')] },
      lapsed: extra && !hook ? `it has left Git, and ${nameOf(owner)} has not pruned it` : undefined,
      upkeep: extra || hook ? { ...upkeep, restores: 'never', reverts: 'never' } : upkeep,
    });
  });
  const generated = referenceClaims(owner, index, ({ type, body }) => {
    if (type !== APPLICATION_SET) return undefined;
    const updates = !/^create-(only|delete)$/.test(text(body, 'spec', 'syncPolicy', 'applicationsSync') ?? '');
    return { system, upkeep: { restores: 'always', reverts: updates ? 'own-fields' : 'never', when: 'at once' } };
  });
  return [...listed, ...generated];
}

const settings = memoized((index: Index) => {
  const applications = index.ofType(APPLICATION);
  const config = index.named('argocd-cm').find(({ type }) => type === 'ConfigMap');
  const home =
    applications.map(({ body }) => text(body, 'status', 'controllerNamespace')).find(Boolean) ?? config?.namespace;
  return {
    home,
    label: text(config?.body, 'data', 'application.instanceLabelKey'),
    installed: applications.length > 0,
  };
});

/** An instance is `<name>` in Argo CD's own namespace, and `<namespace>_<name>` elsewhere. */
function applicationNamed(instance: string, from: Node, index: Index): Node {
  const [first = '', second] = instance.split('_');
  const { home, installed } = settings(index);
  const namesakes = index.named(first).filter(({ type }) => type === APPLICATION);
  const namespace =
    second === undefined ? (home ?? (namesakes.length === 1 ? namesakes[0]?.namespace : undefined)) : first;
  const doubt = installed ? {} : index.doubtAbout('Argo CD');
  return index.resolve(refTo(APPLICATION, namespace ?? UNKNOWN, second ?? first), from, doubt);
}

export function markerClaim(object: Node, index: Index): Claim[] {
  const id = object.annotations[TRACKING_ID];
  const marked = id ? byAnnotation(object, id, index) : byLabel(object, index);
  if (!marked) return [];
  const { owner } = marked;
  const unlisted = resourcesOf(owner, index)?.has(object) === false && !object.annotations['argocd.argoproj.io/hook'];
  const lapsed = unlisted ? `${nameOf(owner)} no longer lists it` : undefined;
  const upkeep = unlisted || owner.absence || marked.strength === 'hint' ? undefined : upkeepOf(owner);
  return [claim({ child: object, system, ...marked, lapsed, upkeep })];
}

type Marked = Pick<Claim, 'owner' | 'strength' | 'proofs'>;

function byAnnotation(object: Node, id: string, index: Index): Marked | undefined {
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

function byLabel(object: Node, index: Index): Marked | undefined {
  const key = settings(index).label ?? (object.labels[OWN_LABEL] ? OWN_LABEL : DEFAULT_LABEL);
  const instance = object.labels[key];
  if (!instance || at(object.body, 'metadata', 'ownerReferences', 0) !== undefined) return undefined;
  // Charts use the default key for their own ends, so it counts only where Argo CD wrote the object.
  if (key === DEFAULT_LABEL && !writerAmong(object, WRITERS.slice(0, object.type === APPLICATION ? 1 : 2)))
    return undefined;
  return { owner: applicationNamed(instance, object, index), ...weighMarker(object, labelProof(object, key), WRITERS) };
}
