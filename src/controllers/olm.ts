// The Operator Lifecycle Manager: object, ClusterServiceVersion, Subscription, catalog.
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { Controller, Origin } from '../graph/controller.js';
import { finalizer, spared, type DeletionFact } from '../graph/deletion-facts.js';
import { labelProof, proof } from '../model/evidence.js';
import { ownerCandidate, dependency, type OwnerCandidate, type Fact } from '../graph/facts.js';
import type { Graph } from '../graph/graph.js';
import { health, type Health } from '../graph/health.js';
import type { Resource } from '../graph/resource.js';
import { refTo, type Index } from '../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../graph/owner-references.js';
import { getString } from '../model/json.js';
import { describeKinds } from '../model/kinds.js';

const system = 'olm';
const GROUP = 'operators.coreos.com';
const NEW_GROUP = 'olm.operatorframework.io';
const CSV = `ClusterServiceVersion.${GROUP}`;
const SUBSCRIPTION = `Subscription.${GROUP}`;
const RECONCILE_POLICY: ReconcilePolicy = {
  restores: 'always',
  reverts: 'next-run',
  when: 'when it next installs the operator',
};

export const olm: Controller = {
  system,
  title: 'OLM',
  managers: ['olm', 'olm.registry', 'olm-ownership-labeller', 'olm-hash-labeller', /^olm\.operatorframework\.io/],
  genericManagers: ['catalog'],
  kinds: () => [
    ...describeKinds(
      { [GROUP]: 'ClusterServiceVersion csv, Subscription sub, InstallPlan, CatalogSource catsrc, OperatorGroup og' },
      true,
    ),
    ...describeKinds({ [NEW_GROUP]: 'ClusterExtension' }, false),
  ],
  owners(object, index) {
    const referenced = refersTo(object, (group) => group === GROUP || group === NEW_GROUP)
      ? referenceClaims(object, index, ({ group, type }) =>
          group === GROUP || group === NEW_GROUP
            ? { system, reconcilePolicy: type === CSV ? RECONCILE_POLICY : undefined }
            : undefined,
        )
      : [];
    return referenced.length > 0 ? referenced : markerClaim(object, index);
  },
  resources: [
    { match: [CSV, SUBSCRIPTION], health: healthOf, deletion: deletionOf },
    { match: SUBSCRIPTION, facts: subscriptionFacts, origins: originsOf },
    {
      match: CSV,
      systemGenerated: ({ labels }) =>
        labels['olm.copiedFrom'] ? 'a copy that OLM puts in every namespace' : undefined,
    },
  ],
};

function markerClaim(child: Resource, index: Index): OwnerCandidate[] {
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
  if (child.type === CSV && labels['olm.copiedFrom'])
    return by('olm.copiedFrom', CSV, labels['olm.copiedFrom'], child.name);
  if (labels['olm.owner'] && labels['olm.owner.kind']) {
    return by('olm.owner', `${labels['olm.owner.kind']}.${GROUP}`, labels['olm.owner.namespace'] ?? child.namespace);
  }
  const name = 'olm.operatorframework.io/owner-name';
  return labels[name]
    ? by(name, `${labels['olm.operatorframework.io/owner-kind'] ?? 'ClusterExtension'}.${NEW_GROUP}`, '')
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
    refTo(`CatalogSource.${GROUP}`, getString(body, 'spec', 'sourceNamespace') ?? namespace, source),
    subscription,
  );
  const says = proof(subscription, ['spec', 'source'], `is ${source}`);
  return [
    ...facts,
    dependency({
      object: subscription,
      target,
      role: 'catalog',
      weight: 'used',
      proof: says,
      without: 'it gets no upgrades',
    }),
  ];
}

function healthOf(object: Resource): Health | undefined {
  const field = object.type === CSV ? 'phase' : object.type === SUBSCRIPTION ? 'state' : undefined;
  const said = field && getString(object.body, 'status', field);
  if (!field || !said) return undefined;
  // A copy repeats its original's phase, and an upgrade that waits for approval is no fault.
  if (object.labels['olm.copiedFrom']) return { status: 'unknown', reason: 'a copy' };
  const status = said.endsWith('Failed')
    ? 'degraded'
    : /^(Succeeded|AtLatestKnown|Upgrade)/.test(said)
      ? 'healthy'
      : 'progressing';
  return health(status, said, object, ['status', field], { message: getString(object.body, 'status', 'message') });
}

function deletionOf(object: Resource, graph: Graph): DeletionFact[] {
  if (object.type !== CSV && object.type !== SUBSCRIPTION) return [];
  const loose = graph.claimsBy(object).filter(({ standing, collected }) => standing === 'owner' && !collected);
  if (object.type === SUBSCRIPTION)
    return loose.map(({ child }) => spared(child, 'a Subscription leaves its operator installed'));
  const cleaned = loose.filter(({ child }) =>
    /^ClusterRole|WebhookConfiguration$|^ClusterServiceVersion$/.test(child.kind),
  );
  const steps = [cleaned.map(({ child, proofs }) => ({ node: child, because: 'OLM cleans it up', proof: proofs[0] }))];
  return [finalizer('operators.coreos.com/csv-cleanup', { steps })];
}

function originsOf(object: Resource, graph: Graph): Origin[] {
  if (object.type !== SUBSCRIPTION) return [];
  const catalog = graph.needsOf(object).find(({ role }) => role === 'catalog')?.target;
  const [path, ref] = ['name', 'channel'].map((field) => getString(object.body, 'spec', field));
  const revision = getString(object.body, 'status', 'installedCSV');
  return [
    {
      type: 'package',
      url: getString(catalog?.body, 'spec', 'image'),
      path,
      ref,
      revision,
      proof: proof(object, ['spec', 'name'], 'names the package'),
    },
  ];
}
