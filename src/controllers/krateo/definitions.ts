import { labelProof, proof } from '../../model/evidence.js';
import { ownerCandidate, dependency, type OwnerCandidate, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Health } from '../../graph/health.js';
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { UNKNOWN, versionOf } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { writerAmong } from '../../model/managed-fields.js';
import { DEFINITION, GROUP, PROVIDER_FINALIZER, system, VERSION } from './names.js';

const NAME = 'krateo.io/composition-definition-name';

/** A dump shows a Composition under whichever version was asked for, so the label is the real one. */
export function versionOfComposition({ labels, apiVersion }: Resource): string {
  return labels[VERSION] ?? versionOf(apiVersion);
}

export function serves({ body }: Resource, composition: Resource): boolean {
  return (
    getString(body, 'status', 'kind') === composition.kind &&
    versionOf(getString(body, 'status', 'apiVersion') ?? '') === versionOfComposition(composition)
  );
}

export function definitionNeed(object: Resource, index: Index): Dependency {
  const { labels } = object;
  const name = labels[NAME];
  const labelled = index.resolve(
    refTo(DEFINITION, labels['krateo.io/composition-definition-namespace'] ?? UNKNOWN, name ?? UNKNOWN),
    object,
    {
      // A definition that has no status yet cannot be ruled out.
      unprovable:
        name === undefined && index.ofType(DEFINITION).some(({ body }) => !getString(body, 'status', 'kind'))
          ? 'no label names it'
          : undefined,
    },
  );
  const target = serves(labelled, object)
    ? labelled
    : (index.ofType(DEFINITION).find((each) => serves(each, object)) ?? labelled);
  const says =
    target === labelled && name !== undefined ? labelProof(object, NAME) : proof(object, ['kind'], `is ${object.kind}`);
  return dependency({
    object,
    target,
    role: 'definition',
    weight: 'required',
    proof: says,
    without: 'nothing reconciles it, and deleting it hangs',
  });
}

/** Each controller selects its Compositions by the version label, so without the right one nothing reconciles it. */
export function unselected(composition: Resource, graph: Graph): Health | undefined {
  const definition = graph.needsOf(composition).find(({ target }) => target.type === DEFINITION)?.target;
  if (!composition.live || !composition.labels[NAME] || !definition) return undefined;
  const known = getString(definition.body, 'status', 'kind') === composition.kind;
  const version = composition.labels[VERSION];
  if (version !== undefined && (!known || serves(definition, composition))) return undefined;
  const reason =
    version === undefined
      ? `no controller selects it without the label ${VERSION}`
      : `no controller serves its version, ${version}`;
  return { status: 'degraded', reason, proof: labelProof(composition, VERSION), own: true };
}

export function controllerWorkloadsOf(composition: Resource, graph: Graph): Resource[] {
  const made = graph
    .needsOf(composition)
    .flatMap(({ target }) => (target.type === DEFINITION ? graph.childrenOf(target) : []));
  return made.filter(({ type }) => type === 'Deployment.apps');
}

/** The CRD and the controller that core-provider makes for a definition, joined by name. */
export function claimsByDefinition(owner: Resource, index: Index): OwnerCandidate[] {
  const plural = getString(owner.body, 'status', 'resource');
  if (plural === undefined) return [];
  const stem = `${plural}-${versionOf(getString(owner.body, 'status', 'apiVersion') ?? '')}`;
  const names = [
    `${plural}.${GROUP}`,
    ...['', '-controller', '-configmap', '-jsonschema-configmap', '-controller-service', '-secret'].map(
      (end) => stem + end,
    ),
  ];
  const made = /^(CustomResourceDefinition|Deployment|ConfigMap|Service|ServiceAccount|(Cluster)?Role(Binding)?)$/;
  return names
    .flatMap((name) => index.named(name))
    .filter((child) => made.test(child.kind) && (child.namespace === owner.namespace || child.namespace === ''))
    .filter(
      (child) =>
        writerAmong(child, ['manager', 'core-provider']) ?? child.labels['app.kubernetes.io/managed-by'] === 'krateo',
    )
    .map((child) => {
      const proofs = [proof(owner, ['status', 'resource'], `gives the name ${child.name}`)];
      const reconcilePolicy = {
        restores: 'always',
        reverts: child.type === CRD ? 'never' : 'own-fields',
        when: 'at its next pass',
      } as const;
      // Without its finalizer, nothing shows that core-provider is running.
      const kept = owner.finalizers.includes(PROVIDER_FINALIZER);
      return ownerCandidate({
        child,
        owner,
        system,
        strength: 'confirmed',
        proofs,
        reconcilePolicy: kept ? reconcilePolicy : undefined,
      });
    });
}
