// Which Application made an object. What Argo CD would delete, which can be more, is in tracking.ts.
import { NO_FACTS, ownerCandidate, type Fact, type OwnerCandidate } from '../../graph/facts.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, labelProof, proof } from '../../model/evidence.js';
import { UNKNOWN } from '../../model/id.js';
import { getField, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { weighMarker } from '../shared/markers.js';
import { APPLICATION, reconcilePolicyOf, system } from './application.js';
import { isHook } from './hooks.js';
import { inventoryOf } from './inventory.js';
import { configOf, settingIn } from './settings.js';
import { DEFAULT_LABEL, INSTALLATION_ID, RECOMMENDED_LABEL, TRACKING_ID } from './tracking.js';

const SYNC_MANAGER = 'argocd-controller';
/** Before 2.5, syncs wrote under the controller's own name. It still writes the status of every Application. */
export const SYNC_MANAGERS = [SYNC_MANAGER, 'argocd-application-controller'];

export function claimsByInventory(owner: Resource, index: Index): OwnerCandidate[] {
  const reconcilePolicy = reconcilePolicyOf(owner);
  return [...(inventoryOf(owner, index) ?? [])].map(([child, { path, isHook: hook, requiresPruning }]) =>
    ownerCandidate({
      child,
      owner,
      system,
      strength: 'inventory',
      proofs: [proof(owner, path, 'lists it')],
      droppedFromInventory: requiresPruning ? `it is not in Git, and ${nameOf(owner)} has not pruned it` : undefined,
      reconcilePolicy:
        requiresPruning || hook ? { ...reconcilePolicy, restores: 'never', reverts: 'never' } : reconcilePolicy,
    }),
  );
}

const surveyInstallation = memoized((index: Index) => {
  const applications = index.ofType(APPLICATION);
  const reconciled = applications.find(({ body }) => getString(body, 'status', 'controllerNamespace'));
  const config = configOf(reconciled, index);
  const configs = index.named('argocd-cm').filter(({ type }) => type === 'ConfigMap');
  return {
    namespace: getString(reconciled?.body, 'status', 'controllerNamespace') ?? config?.namespace,
    label: settingIn(config, 'application.instanceLabelKey'),
    isInstalled: applications.length > 0,
    configsById: new Map(configs.map((each) => [settingIn(each, 'installationID'), each])),
  };
});

/** An instance is `<name>` in Argo CD's own namespace, and `<namespace>_<name>` elsewhere. */
function findApplication(instance: string, from: Resource, index: Index): Resource {
  const [first = '', second] = instance.split('_');
  const { namespace: usual, isInstalled, configsById } = surveyInstallation(index);
  const installationId = from.annotations[TRACKING_ID] ? from.annotations[INSTALLATION_ID] : undefined;
  const config = configsById.get(installationId);
  if (from.annotations[TRACKING_ID] && configsById.size > 0 && !config) {
    // The namespace is left unknown, so that a local Application with the same name is not taken for this one.
    const elsewhere = 'it belongs to another Argo CD installation, which may run in another cluster';
    return index.resolve(refTo(APPLICATION, UNKNOWN, second ?? first), from, { elsewhere });
  }
  const sameName = second === undefined ? index.named(first).filter(({ type }) => type === APPLICATION) : [];
  const onlyNamespace = sameName.length === 1 ? sameName[0]?.namespace : undefined;
  const ownNamespace = installationId === undefined ? undefined : config?.namespace;
  const namespace = second === undefined ? (ownNamespace ?? usual ?? onlyNamespace ?? UNKNOWN) : first;
  const doubt = isInstalled ? {} : index.optionsForAbsentDeployer('Argo CD');
  return index.resolve(refTo(APPLICATION, namespace, second ?? first), from, doubt);
}

export function claimByMarker(object: Resource, index: Index): readonly Fact[] {
  const id = object.annotations[TRACKING_ID];
  const marker = id ? readTrackingId(object, id, index) : readLabel(object, index);
  if (!marker) return NO_FACTS;
  const { owner, strength, proofs } = marker;
  const isUnlisted = inventoryOf(owner, index)?.has(object) === false && !isHook(object);
  return [
    ownerCandidate({
      child: object,
      owner,
      system,
      strength,
      proofs,
      droppedFromInventory: isUnlisted ? `${nameOf(owner)} no longer lists it` : undefined,
      reconcilePolicy: isUnlisted || owner.absence || strength === 'hint' ? undefined : reconcilePolicyOf(owner),
    }),
  ];
}

type Marker = Pick<OwnerCandidate, 'owner' | 'strength' | 'proofs'>;

/** An id is `<instance>:<group>/<Kind>:<namespace>/<name>`. One that names another object was copied from it. */
function readTrackingId(object: Resource, id: string, index: Index): Marker | undefined {
  const [, instance, group, kind, namespace, name] = /^([^:]+):([^:/]*)\/([^:/]+):([^/]*)\/([^/]+)$/.exec(id) ?? [];
  // The id of a cluster-scoped object has the destination namespace in it.
  const inNamespace = object.namespace === '' || object.namespace === namespace;
  if (instance === undefined || group !== object.group || kind !== object.kind || name !== object.name || !inNamespace)
    return undefined;
  const owner = findApplication(instance, object, index);
  return { owner, strength: 'confirmed', proofs: [annotationProof(object, TRACKING_ID)] };
}

function readLabel(object: Resource, index: Index): Marker | undefined {
  const key = surveyInstallation(index).label ?? (object.labels[RECOMMENDED_LABEL] ? RECOMMENDED_LABEL : DEFAULT_LABEL);
  const instance = object.labels[key];
  if (!instance || getField(object.body, 'metadata', 'ownerReferences', 0) !== undefined) return undefined;
  // Charts set the default label too, so it counts only on objects that a sync wrote to.
  if (key === DEFAULT_LABEL && !writerAmong(object, object.type === APPLICATION ? [SYNC_MANAGER] : SYNC_MANAGERS))
    return undefined;
  const owner = findApplication(instance, object, index);
  return { owner, ...weighMarker(object, labelProof(object, key), SYNC_MANAGERS) };
}
