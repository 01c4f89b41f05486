// The Operator Lifecycle Manager. A Subscription to a catalog installs a ClusterServiceVersion, which owns the operator.
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { Controller } from '../graph/controller.js';
import type { Origin } from '../graph/description.js';
import { finalizer, keeps, type DeletionFact } from '../graph/deletion-facts.js';
import { labelProof, proof } from '../model/evidence.js';
import { ownerCandidate, dependency, type OwnerCandidate, type Fact } from '../graph/facts.js';
import type { Graph } from '../graph/graph.js';
import { health, healthFrom, type Health } from '../graph/health.js';
import type { Resource } from '../graph/resource.js';
import { refTo, type Index } from '../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../graph/owner-references.js';
import { conditionOf } from '../model/conditions.js';
import { getString } from '../model/json.js';
import { describeKinds } from '../model/kinds.js';

const system = 'olm';
const GROUP = 'operators.coreos.com';
const V1_GROUP = 'olm.operatorframework.io';
const CSV = `ClusterServiceVersion.${GROUP}`;
const SUBSCRIPTION = `Subscription.${GROUP}`;
const INSTALL_PLAN = `InstallPlan.${GROUP}`;
const CATALOG = `CatalogSource.${GROUP}`;
const COPIED_FROM = 'olm.copiedFrom';
const RECONCILE_POLICY: ReconcilePolicy = {
  restores: 'always',
  reverts: 'next-run',
  when: 'when it next installs the operator',
};

export const olm: Controller = {
  system,
  title: 'OLM',
  upstream: [
    { url: 'https://github.com/operator-framework/api/tree/master/pkg/operators/v1alpha1', version: '3048ccdc52d1' },
  ],
  managers: ['olm', 'olm.registry', 'olm-ownership-labeller', 'olm-hash-labeller', /^olm\.operatorframework\.io/],
  genericManagers: ['catalog'],
  kinds: () => [
    ...describeKinds(
      { [GROUP]: 'ClusterServiceVersion csv, Subscription sub, InstallPlan, CatalogSource catsrc, OperatorGroup og' },
      true,
    ),
    ...describeKinds({ [V1_GROUP]: 'ClusterExtension' }, false),
  ],
  owners(object, index) {
    const referenced = refersTo(object, (group) => group === GROUP || group === V1_GROUP)
      ? referenceClaims(object, index, ({ group, type }) =>
          group === GROUP || group === V1_GROUP
            ? { system, reconcilePolicy: type === CSV ? RECONCILE_POLICY : undefined }
            : undefined,
        )
      : [];
    return referenced.length > 0 ? referenced : ownerByLabel(object, index);
  },
  resources: [
    {
      match: SUBSCRIPTION,
      facts: subscriptionFacts,
      health: subscriptionHealth,
      deletion: subscriptionDeletion,
      describe: { origins: originsOf },
    },
    {
      match: CSV,
      health: csvHealth,
      deletion: csvDeletion,
      systemGenerated: ({ labels }) => (labels[COPIED_FROM] ? 'a copy that OLM puts in every namespace' : undefined),
    },
    { match: INSTALL_PLAN, health: installPlanHealth },
    { match: CATALOG, health: catalogHealth },
  ],
};

function ownerByLabel(child: Resource, index: Index): OwnerCandidate[] {
  const { labels } = child;
  const by = (key: string, type: string, namespace: string, name = labels[key] ?? ''): OwnerCandidate[] => {
    const owner = index.resolve(refTo(type, namespace, name), child);
    return [
      ownerCandidate({
        child,
        owner,
        system,
        strength: hasController(child) ? 'hint' : 'marker',
        proofs: [labelProof(child, key)],
        reconcilePolicy: RECONCILE_POLICY,
      }),
    ];
  };
  if (child.type === CSV && labels[COPIED_FROM]) return by(COPIED_FROM, CSV, labels[COPIED_FROM], child.name);
  if (labels['olm.owner'] && labels['olm.owner.kind']) {
    return by('olm.owner', `${labels['olm.owner.kind']}.${GROUP}`, labels['olm.owner.namespace'] ?? child.namespace);
  }
  const name = 'olm.operatorframework.io/owner-name';
  return labels[name]
    ? by(name, `${labels['olm.operatorframework.io/owner-kind'] ?? 'ClusterExtension'}.${V1_GROUP}`, '')
    : [];
}

function subscriptionFacts(subscription: Resource, index: Index): Fact[] {
  const { body, namespace } = subscription;
  const facts: Fact[] = ['installedCSV', 'currentCSV'].flatMap((field) => {
    const child = index.find(refTo(CSV, namespace, getString(body, 'status', field) ?? ''));
    const proofs = [proof(subscription, ['status', field], `is ${child?.name ?? ''}`)];
    return child ? ownerCandidate({ child, owner: subscription, system, strength: 'inventory', proofs }) : [];
  });
  const source = getString(body, 'spec', 'source');
  if (source === undefined) return facts;
  const target = index.resolve(
    refTo(CATALOG, getString(body, 'spec', 'sourceNamespace') ?? namespace, source),
    subscription,
  );
  const evidence = proof(subscription, ['spec', 'source'], `is ${source}`);
  return [
    ...facts,
    dependency({
      object: subscription,
      target,
      role: 'catalog',
      weight: 'used',
      proof: evidence,
      without: 'it gets no upgrades',
    }),
  ];
}

/** InstallPlanMissing is not among these: OLM deletes old plans, and the operator goes on running. */
const SUBSCRIPTION_FAILURES = ['InstallPlanFailed', 'ResolutionFailed', 'BundleUnpackFailed'];

function subscriptionHealth(subscription: Resource, graph: Graph): Health | undefined {
  const [failure] = SUBSCRIPTION_FAILURES.flatMap((type) => conditionOf(subscription, type, 'True') ?? []);
  if (failure) {
    const plan = currentPlanOf(subscription, graph.index);
    const causedBy = plan && failure.type === 'InstallPlanFailed' ? [plan] : [];
    return { ...healthFrom('degraded', subscription, failure), causedBy, own: true };
  }
  const catalog = conditionOf(subscription, 'CatalogSourcesUnhealthy', 'True');
  if (catalog) return { ...healthFrom('degraded', subscription, catalog), partial: true, own: true };
  // An upgrade that waits for approval is no fault.
  return healthFromField(subscription, 'state', ['AtLatestKnown', 'UpgradeAvailable', 'UpgradePending']);
}

function currentPlanOf({ body, namespace }: Resource, index: Index): Resource | undefined {
  const name = getString(body, 'status', 'installPlanRef', 'name') ?? getString(body, 'status', 'installplan', 'name');
  return name === undefined ? undefined : index.find(refTo(INSTALL_PLAN, namespace, name));
}

function installPlanHealth(plan: Resource, graph: Graph): Health | undefined {
  const found = healthFromField(plan, 'phase', ['Complete', 'RequiresApproval']);
  if (found?.status !== 'degraded') return found;
  // OLM keeps a failed plan after its Subscriptions have moved on to one that worked.
  const successors = graph.ownerCandidatesOf(plan).map(({ owner }) => currentPlanOf(owner, graph.index));
  const past =
    successors.length > 0 && successors.every((each) => getString(each?.body, 'status', 'phase') === 'Complete');
  const { message = found.message, since } = conditionOf(plan, 'Installed', 'False') ?? {};
  const remedy = 'Fix the error in the message, then delete the InstallPlan. OLM does not retry one that has failed.';
  return { ...found, message, since, past, remedy };
}

function csvHealth(csv: Resource): Health | undefined {
  // A copy only repeats the phase of its original.
  if (csv.labels[COPIED_FROM]) return { status: 'unknown', reason: 'a copy' };
  const found = healthFromField(csv, 'phase', ['Succeeded']);
  return found && { ...found, since: getString(csv.body, 'status', 'lastTransitionTime') };
}

/** The state is that of the gRPC connection to the catalog's Pod. */
function catalogHealth(catalog: Resource): Health | undefined {
  const path = ['status', 'connectionState', 'lastObservedState'];
  const state = getString(catalog.body, ...path);
  if (state === undefined) return undefined;
  if (state === 'TRANSIENT_FAILURE')
    return health('degraded', `its connection is in ${state}`, catalog, path, { partial: true });
  // OLM reconnects each time that it polls for a new image.
  return health(state === 'READY' ? 'healthy' : 'progressing', state, catalog, path, { longRunning: true });
}

function healthFromField(object: Resource, field: string, good: readonly string[]): Health | undefined {
  const value = getString(object.body, 'status', field);
  if (value === undefined) return undefined;
  const status = value.endsWith('Failed') ? 'degraded' : good.includes(value) ? 'healthy' : 'progressing';
  return health(status, value, object, ['status', field], { message: getString(object.body, 'status', 'message') });
}

/** What the owner has by label or by status, and the garbage collector therefore leaves alone. */
function uncollectedChildrenOf(owner: Resource, graph: Graph): OwnerCandidate[] {
  return graph.childCandidatesOf(owner).filter(({ standing, collected }) => standing === 'owner' && !collected);
}

function subscriptionDeletion(subscription: Resource, graph: Graph): DeletionFact[] {
  return uncollectedChildrenOf(subscription, graph).map(({ child }) =>
    keeps(child, 'a Subscription leaves its operator installed'),
  );
}

function csvDeletion(csv: Resource, graph: Graph): DeletionFact[] {
  const removals = uncollectedChildrenOf(csv, graph)
    .filter(({ child }) => /^ClusterRole|WebhookConfiguration$|^ClusterServiceVersion$/.test(child.kind))
    .map(({ child, proofs }) => ({ object: child, because: 'OLM cleans it up', proof: proofs[0] }));
  return [finalizer('operators.coreos.com/csv-cleanup', { steps: [removals] })];
}

function originsOf(subscription: Resource, graph: Graph): Origin[] {
  const { body } = subscription;
  const catalog = graph.dependenciesOf(subscription).find(({ target }) => target.type === CATALOG)?.target;
  return [
    {
      type: 'package',
      url: getString(catalog?.body, 'spec', 'image'),
      path: getString(body, 'spec', 'name'),
      ref: getString(body, 'spec', 'channel'),
      revision: getString(body, 'status', 'installedCSV'),
      proof: proof(subscription, ['spec', 'name'], 'names the package'),
    },
  ];
}
