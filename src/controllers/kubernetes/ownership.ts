import { annotationProof, proof } from '../../graph/evidence.js';
import { claim, type Claim, type Upkeep } from '../../graph/facts.js';
import type { Node } from '../../graph/node.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { referenceClaims } from '../../graph/references.js';
import { at, count, list, record, text } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { labelSelector } from '../../model/selector.js';
import { orphanClaims } from './orphans.js';

const system = 'kubernetes';
const SERVICE_ACCOUNT = 'kubernetes.io/service-account.name';
const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';
const REVISION = 'deployment.kubernetes.io/revision';

export function claimsOn(object: Node, index: Index): Claim[] {
  const referenced = referenceClaims(object, index, (owner) => ({ system, upkeep: upkeepOf(object, owner) }));
  switch (object.type) {
    case 'Endpoints':
      return [...referenced, ...serviceClaim(object, index)];
    case 'PersistentVolumeClaim':
      return [...referenced, ...statefulSetClaim(object, index)];
    case 'Secret':
      return [...referenced, ...tokenClaim(object, index)];
    default:
      return [...referenced, ...orphanClaims(object, index), ...applySetClaim(object, index)];
  }
}

function upkeep(restores: Upkeep['restores'], reverts: Upkeep['reverts'] = 'never'): Upkeep {
  return { restores, reverts, when: 'at once' };
}

function upkeepOf(child: Node, owner: Node): Upkeep | undefined {
  switch (`${owner.type} ${child.kind}`) {
    case 'Deployment.apps ReplicaSet':
      return upkeep(child.annotations[REVISION] === owner.annotations[REVISION] ? 'always' : 'never');
    case 'StatefulSet.apps ControllerRevision':
      return upkeep(text(owner.body, 'status', 'updateRevision') === child.name ? 'always' : 'never');
    case 'DaemonSet.apps ControllerRevision':
      return upkeep(
        child.annotations[TEMPLATE_GENERATION] === owner.annotations[TEMPLATE_GENERATION] ? 'always' : 'never',
      );
    case 'StatefulSet.apps Pod':
    case 'Node Pod':
    case 'Node Lease':
      return upkeep('always');
    case 'ReplicaSet.apps Pod':
    case 'ReplicationController Pod':
    case 'DaemonSet.apps Pod':
      return upkeep('replacement');
    case 'Job.batch Pod':
      return upkeep(
        ['Succeeded', 'Failed'].includes(text(child.body, 'status', 'phase') ?? '') ? 'never' : 'replacement',
      );
    case 'Service EndpointSlice':
      return upkeep('replacement', 'own-fields');
    default:
      return undefined;
  }
}

function serviceClaim(endpoints: Node, index: Index): Claim[] {
  const ref = refTo('Service', endpoints.namespace, endpoints.name);
  const service = index.find(ref, endpoints);
  // Without a selector the Endpoints are written by hand. Without the Service, only the controller's marks can tell.
  const generated = service
    ? Object.keys(record(service.body, 'spec', 'selector')).length > 0
    : endpoints.labels['endpoints.kubernetes.io/managed-by'] === 'endpoint-controller' ||
      endpoints.annotations['endpoints.kubernetes.io/last-change-trigger-time'] !== undefined;
  if (!generated) return [];
  const proofs = [proof(endpoints, ['metadata', 'name'], 'is that of a Service with a selector')];
  const owner = index.resolve(ref, endpoints);
  return [
    claim({ child: endpoints, owner, system, strength: 'controller', proofs, upkeep: upkeep('always', 'own-fields') }),
  ];
}

/** StatefulSets by the start of their claims' names: `<namespace>/<template>-<set>`. */
const claimTemplates = memoized((index: Index) => {
  const found = new Map<string, { set: Node; position: number }>();
  for (const set of index.ofType('StatefulSet.apps')) {
    list(set.body, 'spec', 'volumeClaimTemplates').forEach((template, position) => {
      found.set(`${set.namespace}/${text(template, 'metadata', 'name') ?? ''}-${set.name}`, { set, position });
    });
  }
  return found;
});

function statefulSetClaim(volumeClaim: Node, index: Index): Claim[] {
  const stem = /^(.+)-\d+$/.exec(volumeClaim.name)?.[1];
  const match = stem === undefined ? undefined : claimTemplates(index).get(`${volumeClaim.namespace}/${stem}`);
  if (stem === undefined || !match) return [];
  const { set, position } = match;
  // The controller stamps its selector's labels, so a claim without them was made by someone else.
  if (!labelSelector({ matchLabels: at(set.body, 'spec', 'selector', 'matchLabels') })(volumeClaim.labels)) return [];
  const proofs = [proof(set, ['spec', 'volumeClaimTemplates', position], `gives the name ${volumeClaim.name}`)];
  const strength = writerAmong(volumeClaim, ['kube-controller-manager', 'k3s']) ? 'confirmed' : 'marker';
  const wanted = Number(volumeClaim.name.slice(stem.length + 1)) < (count(set.body, 'spec', 'replicas') ?? 1);
  const kept = { ...upkeep(wanted ? 'always' : 'never'), when: 'with its Pod' };
  return [claim({ child: volumeClaim, owner: set, system, strength, proofs, upkeep: kept })];
}

function tokenClaim(secret: Node, index: Index): Claim[] {
  const name = secret.annotations[SERVICE_ACCOUNT];
  if (name === undefined || text(secret.body, 'type') !== 'kubernetes.io/service-account-token') return [];
  const uid = secret.annotations['kubernetes.io/service-account.uid'];
  if (uid === undefined) return [];
  const owner = index.resolve(refTo('ServiceAccount', secret.namespace, name), secret, { uid });
  return [
    claim({ child: secret, owner, system, strength: 'reference', proofs: [annotationProof(secret, SERVICE_ACCOUNT)] }),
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
function applySetClaim(object: Node, index: Index): Claim[] {
  const id = object.labels['applyset.kubernetes.io/part-of'];
  const owner = id === undefined ? undefined : applySetParents(index).get(id);
  if (!owner) return [];
  const proofs = [
    proof(object, ['metadata', 'labels', 'applyset.kubernetes.io/part-of'], 'is the id of a kubectl ApplySet'),
  ];
  return [claim({ child: object, owner, system, strength: 'hint', proofs })];
}
