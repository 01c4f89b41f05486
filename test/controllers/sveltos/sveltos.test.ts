import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const PROFILE = 'ClusterProfile.config.projectsveltos.io/base';
const SUMMARY = 'ClusterSummary.config.projectsveltos.io/fleet/base-capi-edge';

it.each([
  [
    'its annotations',
    { annotations: { 'projectsveltos.io/owner-kind': 'ClusterProfile', 'projectsveltos.io/owner-name': 'base' } },
    `sveltos ${PROFILE} not-captured`,
  ],
  ['the ownerReference of an older release', { owners: [PROFILE] }, `sveltos ${PROFILE} not-captured`],
  ['the label of its own agent', { labels: { 'deployed-by-sveltos': 'ok' } }, null],
  ['its generic field manager alone', { writers: ['application/apply-patch'] }, null],
])('reads %s', async (_, fields, expected) => {
  expect((await cluster([object(WEB, fields)])).owner(WEB)).toBe(expected);
});

it('is paused by an annotation with any value', async () => {
  const { explain } = await cluster([object(PROFILE, { annotations: { 'profile.projectsveltos.io/paused': '' } })]);
  expect(explain(PROFILE).paused).toBe(true);
});

it('judges a summary by its worst feature', async () => {
  const featureSummaries = [{ status: 'Provisioned' }, { status: 'FailedNonRetriable' }];
  expect((await cluster([object(SUMMARY, { status: { featureSummaries } })])).explain(SUMMARY).health).toBe('degraded');
});

it.each([
  [{ namespace: 'fleet' }, [`warning missing-dependency ${PROFILE}`]],
  [{ namespace: 'fleet', optional: true }, []],
  [{ namespace: '{{ .Cluster.metadata.namespace }}' }, []],
  [{}, []],
])('with an absent policy that has %j gives %j', async (more, expected) => {
  const policyRefs = [{ kind: 'ConfigMap', name: 'policy', ...more }];
  expect((await cluster([object(PROFILE, { spec: { policyRefs } }), object('Namespace/fleet')])).findings()).toEqual(
    expected,
  );
});

describe('deleting a profile', () => {
  it.each([
    ['PersistentVolumeClaim', {}, 1],
    ['ConfigMap', {}, 0],
    ['PersistentVolumeClaim', { stopMatchingBehavior: 'LeavePolicies' }, 0],
  ])('that deployed a %s to another cluster, with %j, has %d unknown losses', async (kind, spec, count) => {
    const Features = [{ resources: [{ group: '', kind, namespace: 'shop', name: 'data' }] }];
    const { impact } = await cluster([
      object(PROFILE, { spec }),
      object(SUMMARY, { owners: [PROFILE], spec: { clusterName: 'edge', clusterProfileSpec: spec } }),
      object('ClusterConfiguration.config.projectsveltos.io/fleet/capi--edge', {
        status: { clusterProfileResources: [{ clusterProfileName: 'base', Features }] },
      }),
    ]);
    expect(impact(PROFILE).unknown).toHaveLength(count);
  });

  it('has an unknown loss when the input does not show what it deployed', async () => {
    const { impact } = await cluster([object(PROFILE, { status: { matchingClusters: [{ name: 'edge' }] } })]);
    expect(impact(PROFILE).unknown).toHaveLength(1);
  });
});
