// OpenShift's Cluster Version Operator, which owns everything in the release payload.
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { Controller } from '../graph/controller.js';
import type { Origin } from '../graph/description.js';
import { annotationProof, proof } from '../model/evidence.js';
import { ownerCandidate, pause, type OwnerCandidate, type Pause } from '../graph/facts.js';
import type { OperatorDefinition } from './operators/definition.js';
import { withHooks } from './operators/with-hooks.js';
import { weighMarker } from './shared/markers.js';
import type { Resource } from '../graph/resource.js';
import { refTo, type Index } from '../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../graph/owner-references.js';
import { getBoolean, getList, getString } from '../model/json.js';
import { describeKinds } from '../model/kinds.js';

const system = 'cvo';
const GROUP = 'config.openshift.io';
const VERSION = `ClusterVersion.${GROUP}`;

const INCLUDED = 'include.release.openshift.io/';
const MANAGERS = ['cluster-version-operator'];

const DEFINITION: OperatorDefinition = {
  name: system,
  title: 'Cluster Version Operator',
  source: [
    {
      url: 'https://github.com/openshift/cluster-version-operator/blob/master/docs/dev/clusterversion.md',
      version: '41740d1edcf3',
    },
  ],
  managers: MANAGERS,
  resources: [
    {
      match: [VERSION, `ClusterOperator.${GROUP}`],
      health: [
        { condition: 'Available', status: 'False', means: 'degraded' },
        { condition: 'Degraded', means: 'degraded' },
        { condition: 'Failing', means: 'degraded' },
        { condition: 'Progressing', means: 'progressing' },
        { condition: 'Available', means: 'healthy' },
      ],
    },
    {
      match: '*.operator.openshift.io',
      pauses: {
        field: 'spec.managementState',
        equals: 'Unmanaged',
        summary: 'is unmanaged',
        effect: 'Its operator does not reconcile the components that it manages.',
        remedy: 'Set spec.managementState to Managed.',
      },
    },
  ],
};

export const cvo: Controller = withHooks(DEFINITION, {
  kinds: () => describeKinds({ [GROUP]: 'ClusterVersion, ClusterOperator co' }, false),
  version: (index) => getString(index.ofType(VERSION)[0]?.body, 'status', 'desired', 'version'),
  owners: ownersOf,
  resources: [{ match: VERSION, facts: pausesByOverride, describe: { origins: originsOf } }],
});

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
