import { expect, it } from 'vitest';
import { cluster, helmRecord, object } from '../../support/objects.js';
import { controller } from '../operators/support.js';

const REPO = 'GitRepo.fleet.cattle.io/fleet-local/apps';
const BUNDLE = 'Bundle.fleet.cattle.io/fleet-local/wiki';
const DEPLOYMENT = 'BundleDeployment.fleet.cattle.io/cluster-1/wiki';
const RELEASE = 'Release.helm.sh/wiki/wiki';
const CONFIG = 'ConfigMap/wiki/settings';

const installed = [
  helmRecord('wiki/wiki', 1, {
    manifest: 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n',
    chart: { metadata: { name: 'wiki', annotations: { 'fleet.cattle.io/bundle-id': 'wiki' } } },
  }),
  object(CONFIG),
  object('Namespace/wiki'),
];

function chain({ repo = {}, options = {}, workspace = 'fleet-local' } = {}) {
  const labels = {
    'fleet.cattle.io/bundle-name': 'wiki',
    'fleet.cattle.io/bundle-namespace': 'fleet-local',
    'fleet.cattle.io/cluster-namespace': workspace,
  };
  return [
    object(REPO, {
      finalizers: ['fleet.cattle.io/gitrepo-finalizer'],
      spec: { repo: 'https://example.org/a.git', ...repo },
    }),
    object(BUNDLE, {
      finalizers: ['fleet.cattle.io/bundle-finalizer'],
      labels: { 'fleet.cattle.io/repo-name': 'apps' },
    }),
    object(DEPLOYMENT, { labels, spec: { options }, status: { release: 'wiki/wiki:1' } }),
    ...installed,
  ];
}

it('follows an object up to its GitRepo', async () => {
  const { explain, findings } = await cluster(chain());
  expect(explain(CONFIG).chain).toEqual([RELEASE, DEPLOYMENT, BUNDLE, REPO]);
  expect(findings()).toEqual([]);
});

it('uninstalls the release with the GitRepo', async () => {
  const { effects, impact } = await cluster(chain());
  expect(effects(REPO)).toMatchObject({ [BUNDLE]: 'deleted', [DEPLOYMENT]: 'deleted', [CONFIG]: 'deleted' });
  expect(impact(REPO).unknown).toEqual([]);
});

it('leaves the objects with keepResources', async () => {
  const effects = (await cluster(chain({ options: { keepResources: true } }))).effects(REPO);
  expect(effects[RELEASE]).toBe('kept');
  expect(effects[CONFIG]).toBeUndefined();
});

it.each([
  [{ deleteNamespace: true }, 'deleted'],
  [{ deleteNamespace: true, keepResources: true }, undefined],
  [{}, undefined],
])('with %j the target namespace is %s', async (spec, effect) => {
  const { effects } = await cluster(chain({ repo: { targetNamespace: 'wiki', ...spec } }));
  expect(effects(REPO)['Namespace/wiki']).toBe(effect);
});

it("does not take a local release for a downstream cluster's of the same name", async () => {
  const { owner, effects, impact } = await cluster(chain({ workspace: 'fleet-default' }));
  expect(owner(RELEASE)).toBeNull();
  expect(effects(REPO)[CONFIG]).toBeUndefined();
  expect(impact(REPO).unknown).toMatchObject([{ id: DEPLOYMENT }]);
});

it('cannot rule out a loss when the Bundles were not captured', async () => {
  const { impact } = await cluster(chain().slice(0, 1), { coverage: 'partial' });
  expect(impact(REPO).unknown).toMatchObject([{ id: REPO }]);
});

it('names the BundleDeployment of a release in a downstream cluster', async () => {
  const { owner, findings } = await cluster([
    ...installed,
    controller('fleet/fleet-agent', 'rancher/fleet-agent:v0.16.1'),
  ]);
  expect(owner(RELEASE)).toBe('fleet BundleDeployment.fleet.cattle.io/?/wiki not-captured');
  expect(findings()).toEqual([]);
});

it('reads a pause', async () => {
  expect((await cluster(chain({ repo: { paused: true } }))).findings()).toEqual([`warning paused ${REPO}`]);
});
