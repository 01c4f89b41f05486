// Which objects Argo CD itself takes to be an Application's. It goes by one label or one annotation, whoever wrote it,
// so this can include objects that the Application never applied.
// https://github.com/argoproj/argo-cd/blob/v3.5.1/util/argo/resource_tracking.go
import type { Index } from '../../graph/object-index.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { annotationProof, labelProof, type Proof } from '../../model/evidence.js';
import { getList, getString } from '../../model/json.js';
import { memoized, once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { isAtLeast } from '../../model/version.js';
import { APPLICATION, isLocal, system } from './application.js';
import { inventoryOf } from './inventory.js';
import { configOf, controllerNamespaceOf, settingIn } from './settings.js';

export const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
export const INSTALLATION_ID = 'argocd.argoproj.io/installation-id';
export const DEFAULT_LABEL = 'app.kubernetes.io/instance';
/** The key that Argo CD's documentation and its Helm chart use in place of the default. */
export const RECOMMENDED_LABEL = 'argocd.argoproj.io/instance';

export interface Tracking {
  /** What the marker says: the Application's name, after its namespace if that is not Argo CD's own. */
  readonly instance: string;
  /** The key of the tracking label. Undefined under annotation tracking. */
  readonly label: string | undefined;
  readonly installationId: string | undefined;
  /** Nothing shows the method. Label tracking is assumed, because it deletes more. */
  readonly isAssumed: boolean;
}

const trackings = memoized((index: Index) => memoized((application: Resource) => detectTracking(application, index)));

export function trackingOf(application: Resource, index: Index): Tracking {
  return trackings(index)(application);
}

function detectTracking(application: Resource, index: Index): Tracking {
  const { namespace, name } = application;
  const instance = namespace === controllerNamespaceOf(application, index) ? name : `${namespace}_${name}`;
  const config = configOf(application, index);
  const applied = [...(inventoryOf(application, index)?.keys() ?? [])].filter(isPresent);
  const annotated = applied.find(({ annotations }) => annotations[TRACKING_ID] !== undefined);
  const usedKey = [RECOMMENDED_LABEL, DEFAULT_LABEL].find((key) =>
    applied.some(({ labels }) => labels[key] === instance),
  );
  const version = index.version(system);
  const byVersion = version === undefined ? undefined : isAtLeast(version, '3') ? 'annotation' : 'label';
  const byObjects = annotated ? 'annotation' : usedKey && 'label';
  // The default changed in 3.0, but it is known to be in force only if the ConfigMap was captured.
  const method = config
    ? (settingIn(config, 'application.resourceTrackingMethod') ?? byVersion ?? byObjects)
    : (byObjects ?? byVersion);
  const key = (config ? settingIn(config, 'application.instanceLabelKey') : usedKey) ?? DEFAULT_LABEL;
  return {
    instance,
    label: method?.startsWith('annotation') ? undefined : key,
    installationId: config ? settingIn(config, 'installationID') : annotated?.annotations[INSTALLATION_ID],
    isAssumed: method === undefined,
  };
}

/** The Application that the object's marker names under this way of tracking, if it has the marker. */
export function markedInstance(object: Resource, label: string | undefined): string | undefined {
  return label === undefined ? object.annotations[TRACKING_ID]?.split(':')[0] : object.labels[label];
}

export function markerProof(object: Resource, { label }: Tracking): Proof {
  return label === undefined ? annotationProof(object, TRACKING_ID) : labelProof(object, label);
}

/**
 * Argo CD ignores the marker on an object that has an owner. It infers owners for a few kinds that have no
 * ownerReference. It does so for a StatefulSet's volume claims too, but only while the StatefulSet exists.
 * https://github.com/argoproj/gitops-engine/blob/c08b0a72c1f1/pkg/cache/references.go
 */
export function hasOwnerForArgo({ type, body, annotations }: Resource): boolean {
  return (
    getList(body, 'metadata', 'ownerReferences').length > 0 ||
    type === 'Endpoints' ||
    (type === 'ClusterServiceVersion.operators.coreos.com' && annotations['olm.operatorGroup'] !== undefined) ||
    (type === 'Secret' &&
      getString(body, 'type') === 'kubernetes.io/service-account-token' &&
      annotations['kubernetes.io/service-account.uid'] !== undefined)
  );
}

function isTrackedBy(object: Resource, { instance, label, installationId }: Tracking): boolean {
  return (
    object.live &&
    !object.derived &&
    // Metrics carry the labels of their Pod, but cannot be watched or deleted.
    object.group !== 'metrics.k8s.io' &&
    markedInstance(object, label) === instance &&
    (label !== undefined || object.annotations[INSTALLATION_ID] === installationId) &&
    !hasOwnerForArgo(object)
  );
}

const objectsByMarker = memoized((index: Index) => {
  const labels = new Set(index.ofType(APPLICATION).map((application) => trackingOf(application, index).label));
  const group = (label: string | undefined): Map<string | undefined, Resource[]> =>
    groupBy(index.objects, (object) => markedInstance(object, label));
  return new Map([...labels].map((label) => [label, once(() => group(label))]));
});

/** Every live object whose marker Argo CD reads as this Application's, whether the Application lists it or not. */
export function trackedObjectsOf(application: Resource, index: Index): Resource[] {
  if (!application.live || !isLocal(application, index)) return [];
  const tracking = trackingOf(application, index);
  const marked = objectsByMarker(index).get(tracking.label)?.().get(tracking.instance) ?? [];
  return marked.filter((object) => object !== application && isTrackedBy(object, tracking));
}

const trackersByObject = memoized(
  (index: Index) =>
    new Map(
      index
        .ofType(APPLICATION)
        .flatMap((application) => trackedObjectsOf(application, index).map((object) => [object, application] as const)),
    ),
);

/** The Application that takes the object to be its own. */
export function trackerOf(object: Resource, index: Index): Resource | undefined {
  return trackersByObject(index).get(object);
}
