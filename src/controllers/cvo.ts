// OpenShift's Cluster Version Operator, which owns everything in the release payload.
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { Controller } from '../graph/controller.js';
import type { Origin } from '../graph/description.js';
import { annotationProof, proof } from '../model/evidence.js';
import { ownerCandidate, pause, type OwnerCandidate, type Pause } from '../graph/facts.js';
import { healthFrom, type Health } from '../graph/health.js';
import { weighMarker } from './shared/markers.js';
import type { Resource } from '../graph/resource.js';
import { refTo, type Index } from '../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../graph/owner-references.js';
import { conditionOf } from '../model/conditions.js';
import { getBoolean, getList, getString } from '../model/json.js';
import { describeKinds } from '../model/kinds.js';

const system = 'cvo';
const GROUP = 'config.openshift.io';
const VERSION = `ClusterVersion.${GROUP}`;

const INCLUDED = 'include.release.openshift.io/';
const MANAGERS = ['cluster-version-operator'];

export const cvo: Controller = {
  system,
  title: 'Cluster Version Operator',
  upstream: [
    {
      url: 'https://github.com/openshift/cluster-version-operator/blob/master/docs/dev/clusterversion.md',
      version: '41740d1edcf3',
    },
  ],
  managers: MANAGERS,
  kinds: () => describeKinds({ [GROUP]: 'ClusterVersion, ClusterOperator co' }, false),
  version: (index) => getString(index.ofType(VERSION)[0]?.body, 'status', 'desired', 'version'),
  owners: ownersOf,
  resources: [
    { match: VERSION, facts: pausesByOverride, health: healthOf, describe: { origins: originsOf } },
    { match: `ClusterOperator.${GROUP}`, health: healthOf },
    { match: '*.operator.openshift.io', facts: pauseByManagementState },
  ],
};

function originsOf(object: Resource): Origin[] {
  const path = ['status', 'desired'];
  const url = getString(object.body, ...path, 'image');
  if (url === undefined) return [];
  const revision = getString(object.body, ...path, 'version');
  return [{ type: 'oci', url, revision, proof: proof(object, path, 'names the release') }];
}

function ownersOf(object: Resource, index: Index): OwnerCandidate[] {
  const referenced = refersTo(object, (group, kind) => kind === 'ClusterVersion' && group === GROUP);
  // Older releases wrote no reference, and only the payload's own annotations show where an object came from.
  const key =
    referenced || !object.live ? undefined : Object.keys(object.annotations).find((each) => each.startsWith(INCLUDED));
  if (!referenced && (key === undefined || hasController(object) || object.type === VERSION)) return [];
  const createOnly = object.annotations['release.openshift.io/create-only'] === 'true';
  const reconcilePolicy: ReconcilePolicy = {
    restores: 'always',
    reverts: createOnly ? 'never' : 'own-fields',
    when: 'at its next sync, within minutes',
  };
  if (key === undefined)
    return referenceClaims(object, index, ({ type }) => (type === VERSION ? { system, reconcilePolicy } : undefined));
  const owner = index.resolve(refTo(VERSION, '', 'version'), object, {
    elsewhere: 'a hosted cluster keeps it elsewhere',
  });
  return [
    ownerCandidate({
      child: object,
      owner,
      system,
      ...weighMarker(object, annotationProof(object, key), MANAGERS),
      reconcilePolicy,
    }),
  ];
}

function healthOf(object: Resource): Health | undefined {
  const failed =
    conditionOf(object, 'Available', 'False') ??
    conditionOf(object, 'Degraded', 'True') ??
    conditionOf(object, 'Failing', 'True');
  if (failed) return healthFrom('degraded', object, failed);
  const working = conditionOf(object, 'Progressing', 'True');
  const shown = working ?? conditionOf(object, 'Available', 'True');
  return shown && healthFrom(working ? 'progressing' : 'healthy', object, shown);
}

function pausesByOverride(version: Resource, index: Index): Pause[] {
  return getList(version.body, 'spec', 'overrides').flatMap((entry, position) => {
    const [group = '', kind = '', namespace = '', name = ''] = ['group', 'kind', 'namespace', 'name'].map((key) =>
      getString(entry, key),
    );
    if (getBoolean(entry, 'unmanaged') !== true) return [];
    return pause({
      object: index.resolve({ group, kind, namespace, name }, version),
      system,
      state: 'active',
      summary: 'is exempt from the Cluster Version Operator',
      effect: 'It is not reconciled, and the cluster cannot be upgraded.',
      remedy: 'Remove its entry from spec.overrides of the ClusterVersion.',
      proof: proof(version, ['spec', 'overrides', position], 'marks it unmanaged'),
    });
  });
}

function pauseByManagementState(object: Resource): Pause[] {
  if (getString(object.body, 'spec', 'managementState') !== 'Unmanaged') return [];
  const evidence = proof(object, ['spec', 'managementState'], 'is Unmanaged');
  const remedy = 'Set spec.managementState to Managed.';
  return [
    pause({
      object,
      system,
      state: 'active',
      summary: 'is unmanaged',
      effect: 'Its operator does not reconcile the components that it manages.',
      remedy,
      proof: evidence,
    }),
  ];
}
