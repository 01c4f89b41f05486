// The CRD, controller and RBAC that core-provider makes for a definition. They have no ownerReference, and
// core-provider itself finds them again by name. See Deploy and Undeploy in its internal/tools/deploy/deploy.go.
import type { DeletionFact } from '../../graph/deletion-facts.js';
import { dependency, ownerCandidate, type Fact } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload, installationsOf, isDown } from '../../graph/installations.js';
import type { Index } from '../../graph/object-index.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { hasWriters, writerAmong } from '../../model/managed-fields.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { nameOf } from '../../model/words.js';
import {
  findDefinition,
  listDefinitionsOf,
  listRetainedVersions,
  PASSWORD_REF,
  readCompositionVersion,
  readCurrentVersion,
  readServedKind,
} from './definitions.js';
import { CONTROLLER_IMAGE, CORE_IMAGE, DEFINITION, GROUP, PROVIDER_FINALIZER, system } from './names.js';
import { isRemote } from './remote.js';

const RBAC = 'rbac.authorization.k8s.io';
const AUTHN_MAPPING = 'ServiceAccount.serviceaccount.authn.krateo.io';
export const CONTROLLER_TYPES = [
  'Deployment.apps',
  'ConfigMap',
  'Service',
  'ServiceAccount',
  ...['Role', 'RoleBinding', 'ClusterRole', 'ClusterRoleBinding'].map((kind) => `${kind}.${RBAC}`),
];
const NAME_SUFFIXES = ['', '-controller', '-configmap', '-jsonschema-configmap', '-controller-service'];
const RECREATED: ReconcilePolicy = { restores: 'always', reverts: 'own-fields', when: 'at its next reconcile' };

export function findCoreProvider(index: Index): Resource[] {
  return findControllerWorkload([CORE_IMAGE], index);
}

export function findGeneratedObjects(definition: Resource, index: Index): Fact[] {
  const plural = getString(definition.body, 'status', 'resource');
  if (plural === undefined) return [];
  // Without the finalizer, nothing shows that core-provider has ever run.
  const recreated = definition.finalizers.includes(PROVIDER_FINALIZER) ? RECREATED : undefined;
  const evidence = ({ name }: Resource): Proof => proof(definition, ['status', 'resource'], `gives the name ${name}`);
  const own = (children: readonly Resource[], reconcilePolicy: ReconcilePolicy | undefined): Fact[] =>
    children.map((child) => {
      const proofs = [evidence(child)];
      return ownerCandidate({ child, owner: definition, system, strength: 'confirmed', proofs, reconcilePolicy });
    });

  // Definitions of one kind share its CRD by design, so only the first is shown as the owner.
  const [first = definition] = listDefinitionsOf(readServedKind(definition), index);
  const crds = first === definition ? findCrd(definition, index).filter(isByCoreProvider) : [];
  const facts = own(crds, recreated && { ...recreated, reverts: 'never' });
  if (isRemote(definition)) return facts;

  const current = `${plural}-${readCurrentVersion(definition)}`;
  const retained = listRetainedVersions(definition).map((version) => `${plural}-${version}`);
  // core-provider 1.0 treats the absence of these two as an error, and so never gets as far as recreating them.
  const secretAccess = findSecretAccess(definition, current, index);
  const without = 'core-provider can neither reconcile nor delete it';
  return [
    ...facts,
    ...own(findControllerObjects(definition, current, index), recreated),
    ...own(secretAccess, recreated && { ...recreated, restores: 'never' }),
    ...secretAccess.map((target) =>
      dependency({ object: definition, target, role: target.kind, weight: 'used', proof: evidence(target), without }),
    ),
    ...retained.flatMap((stem) =>
      own([...findControllerObjects(definition, stem, index), ...findSecretAccess(definition, stem, index)], undefined),
    ),
  ];
}

export function findCrd(definition: Resource, index: Index): Resource[] {
  const crd = index.get(`${CRD}/${getString(definition.body, 'status', 'resource') ?? ''}.${GROUP}`);
  return crd ? [crd] : [];
}

/** `stem` is `<plural>-<version>`. */
function findControllerObjects({ namespace }: Resource, stem: string, index: Index): Resource[] {
  const named = NAME_SUFFIXES.flatMap((suffix) => index.named(stem + suffix)).filter(
    (each) => CONTROLLER_TYPES.includes(each.type) && (each.namespace === namespace || each.namespace === ''),
  );
  const mappings = index.named(`cdc-${namespace}-${stem}`).filter(({ type }) => type === AUTHN_MAPPING);
  return [...named, ...mappings].filter(isByCoreProvider);
}

/** The Role and RoleBinding that let the controller read the chart's password. They are in the Secret's namespace. */
function findSecretAccess(definition: Resource, stem: string, index: Index): Resource[] {
  const namespace = getString(definition.body, ...PASSWORD_REF, 'namespace');
  return index
    .named(`${stem}-secret`)
    .filter((each) => each.group === RBAC && each.namespace === namespace && isByCoreProvider(each));
}

/** The ServiceAccount and the empty Role have no fields, and so no managedFields. Nor has a dump by default. */
function isByCoreProvider(object: Resource): boolean {
  if (!object.live) return false;
  return (
    !hasWriters(object) ||
    writerAmong(object, ['manager', 'core-provider']) !== undefined ||
    object.labels['app.kubernetes.io/managed-by'] === 'krateo'
  );
}

/** Includes what the definition shares with another one of the same chart version. */
export function listGeneratedObjects(definition: Resource, graph: Graph): Resource[] {
  return graph
    .childCandidatesOf(definition)
    .flatMap((candidate) => (candidate.system === system ? candidate.child : []));
}

function findController(definition: Resource, version: string, graph: Graph): Resource[] {
  const stem = `${getString(definition.body, 'status', 'resource') ?? ''}-${version}`;
  return listGeneratedObjects(definition, graph).filter(
    ({ type, name }) => type === 'Deployment.apps' && (name === stem || name === `${stem}-controller`),
  );
}

/** The composition-dynamic-controller for the Composition's version. */
export function findCompositionController(composition: Resource, graph: Graph): Resource[] {
  const definition = findDefinition(composition, graph);
  const version = readCompositionVersion(composition);
  if (definition && isPresent(definition)) return findController(definition, version, graph);
  // A definition that was deleted with an orphan policy leaves its controller running.
  const wanted = [`-resource=${graph.index.kinds.get(composition.type)?.plural ?? ''}`, `-version=${version}`];
  return installationsOf(CONTROLLER_IMAGE, graph.index)
    .filter(({ args }) => wanted.every((arg) => args.includes(arg)))
    .map(({ workload }) => workload);
}

/** To replace any one of these objects, core-provider deploys all of them again and restarts the controller. */
export function describeRedeployment(object: Resource, graph: Graph): DeletionFact[] {
  const candidate = graph.ownerCandidatesOf(object).find(({ owner }) => owner.type === DEFINITION);
  if (candidate?.reconcilePolicy?.restores !== 'always' || findCoreProvider(graph.index).some(isDown)) return [];
  const definitions =
    object.type === CRD ? listDefinitionsOf(readServedKind(candidate.owner), graph.index) : [candidate.owner];
  return definitions.flatMap((definition): DeletionFact[] => {
    if (graph.healthOf(definition).status !== 'healthy') return [];
    const because = `core-provider restarts the controller of ${nameOf(definition)}`;
    const restarts = findController(definition, readCurrentVersion(definition), graph)
      .flatMap((deployment) => (deployment === object ? [] : graph.descendantsOf(deployment)))
      .flatMap((object): DeletionFact[] =>
        object.type === 'Pod' ? [{ is: 'deleted-after', object, because, by: definition }] : [],
      );
    return definition === candidate.owner
      ? restarts
      : [...restarts, { is: 'recreated', by: definition, because: RECREATED.when }];
  });
}
