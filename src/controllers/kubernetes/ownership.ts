import { KUBERNETES, type KindSupport } from '../../graph/controller.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { referenceClaims } from '../../graph/owner-references.js';
import { getField, getNumber, getList, getRecord, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { labelSelector } from '../../model/selector.js';
import { FORMER_OWNERS } from './orphans.js';

const system = KUBERNETES;
const SERVICE_ACCOUNT = 'kubernetes.io/service-account.name';
const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';
const APPLY_SET = 'applyset.kubernetes.io/part-of';
const REVISION = 'deployment.kubernetes.io/revision';

/** The owners that an object of any kind can name. */
export function ownersOf(object: Resource, index: Index): OwnerCandidate[] {
  const referenced = referenceClaims(object, index, (owner) => ({
    system,
    reconcilePolicy: reconcilePolicyOf(object, owner),
  }));
  return object.labels[APPLY_SET] === undefined ? referenced : [...referenced, ...applySetOwner(object, index)];
}

/** The owners that Kubernetes' controllers keep track of without an ownerReference. */
export const IMPLIED_OWNERS: readonly KindSupport[] = [
  { match: 'Endpoints', facts: serviceOwner },
  { match: 'PersistentVolumeClaim', facts: statefulSetOwner },
  { match: 'Secret', facts: serviceAccountOwner },
  ...FORMER_OWNERS,
];

function policy(restores: ReconcilePolicy['restores'], reverts: ReconcilePolicy['reverts'] = 'never'): ReconcilePolicy {
  return { restores, reverts, when: 'at once' };
}

const [ALWAYS, NEVER, REPLACED] = [policy('always'), policy('never'), policy('replacement')];
const REPLACED_AND_REVERTED = policy('replacement', 'own-fields');

function reconcilePolicyOf(child: Resource, owner: Resource): ReconcilePolicy | undefined {
  const ifCurrent = (key: string): ReconcilePolicy =>
    child.annotations[key] === owner.annotations[key] ? ALWAYS : NEVER;
  switch (`${owner.type} ${child.kind}`) {
    case 'Deployment.apps ReplicaSet':
      return ifCurrent(REVISION);
    case 'StatefulSet.apps ControllerRevision':
      return getString(owner.body, 'status', 'updateRevision') === child.name ? ALWAYS : NEVER;
    case 'DaemonSet.apps ControllerRevision':
      return ifCurrent(TEMPLATE_GENERATION);
    case 'StatefulSet.apps Pod':
    case 'Node Pod':
    case 'Node Lease':
      return ALWAYS;
    case 'ReplicaSet.apps Pod':
    case 'ReplicationController Pod':
    case 'DaemonSet.apps Pod':
      return REPLACED;
    case 'Job.batch Pod':
      return ['Succeeded', 'Failed'].includes(getString(child.body, 'status', 'phase') ?? '') ? NEVER : REPLACED;
    case 'Service EndpointSlice':
      return REPLACED_AND_REVERTED;
    default:
      return undefined;
  }
}

function serviceOwner(endpoints: Resource, index: Index): OwnerCandidate[] {
  const ref = refTo('Service', endpoints.namespace, endpoints.name);
  const service = index.find(ref, endpoints);
  // Without a selector the Endpoints are written by hand. Without the Service, only the controller's label or annotation can tell.
  const generated = service
    ? Object.keys(getRecord(service.body, 'spec', 'selector')).length > 0
    : endpoints.labels['endpoints.kubernetes.io/managed-by'] === 'endpoint-controller' ||
      endpoints.annotations['endpoints.kubernetes.io/last-change-trigger-time'] !== undefined;
  if (!generated) return [];
  const proofs = [proof(endpoints, ['metadata', 'name'], 'is that of a Service with a selector')];
  const owner = index.resolve(ref, endpoints);
  return [
    ownerCandidate({
      child: endpoints,
      owner,
      system,
      strength: 'controller',
      proofs,
      reconcilePolicy: policy('always', 'own-fields'),
    }),
  ];
}

/** StatefulSets by the start of their claims' names: `<namespace>/<template>-<set>`. */
const claimTemplates = memoized((index: Index) => {
  const found = new Map<string, { set: Resource; position: number }>();
  for (const set of index.ofType('StatefulSet.apps')) {
    getList(set.body, 'spec', 'volumeClaimTemplates').forEach((template, position) => {
      found.set(`${set.namespace}/${getString(template, 'metadata', 'name') ?? ''}-${set.name}`, { set, position });
    });
  }
  return found;
});

function statefulSetOwner(volumeClaim: Resource, index: Index): OwnerCandidate[] {
  const prefix = /^(.+)-\d+$/.exec(volumeClaim.name)?.[1];
  const match = prefix === undefined ? undefined : claimTemplates(index).get(`${volumeClaim.namespace}/${prefix}`);
  if (prefix === undefined || !match) return [];
  const { set, position } = match;
  // The controller copies its selector's labels to the claim, so a claim without them was made by someone else.
  if (!labelSelector({ matchLabels: getField(set.body, 'spec', 'selector', 'matchLabels') })(volumeClaim.labels))
    return [];
  const proofs = [proof(set, ['spec', 'volumeClaimTemplates', position], `gives the name ${volumeClaim.name}`)];
  const strength = writerAmong(volumeClaim, ['kube-controller-manager', 'k3s']) ? 'confirmed' : 'marker';
  const wanted = Number(volumeClaim.name.slice(prefix.length + 1)) < (getNumber(set.body, 'spec', 'replicas') ?? 1);
  const kept = { ...policy(wanted ? 'always' : 'never'), when: 'with its Pod' };
  return [ownerCandidate({ child: volumeClaim, owner: set, system, strength, proofs, reconcilePolicy: kept })];
}

function serviceAccountOwner(secret: Resource, index: Index): OwnerCandidate[] {
  const name = secret.annotations[SERVICE_ACCOUNT];
  if (name === undefined || getString(secret.body, 'type') !== 'kubernetes.io/service-account-token') return [];
  const uid = secret.annotations['kubernetes.io/service-account.uid'];
  if (uid === undefined) return [];
  const owner = index.resolve(refTo('ServiceAccount', secret.namespace, name), secret, { uid });
  return [
    ownerCandidate({
      child: secret,
      owner,
      system,
      strength: 'reference',
      proofs: [annotationProof(secret, SERVICE_ACCOUNT)],
    }),
  ];
}

const applySetParents = memoized(
  (index: Index) =>
    new Map(
      index.objects
        .filter(({ annotations }) => annotations['applyset.kubernetes.io/tooling']?.startsWith('kubectl/'))
        .map((parent) => [parent.labels['applyset.kubernetes.io/id'], parent]),
    ),
);

/** `kubectl apply --prune --applyset` keeps a real inventory, unlike plain `kubectl apply`. */
function applySetOwner(object: Resource, index: Index): OwnerCandidate[] {
  const id = object.labels[APPLY_SET];
  const owner = id === undefined ? undefined : applySetParents(index).get(id);
  if (!owner) return [];
  const proofs = [proof(object, ['metadata', 'labels', APPLY_SET], 'is the id of a kubectl ApplySet')];
  return [ownerCandidate({ child: object, owner, system, strength: 'hint', proofs })];
}
