// An edit that makes a deployer drop a part of what it applies.
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { argo, configMap, manifest, writeTree, type Files } from '../../manifests/support.js';
import { json } from '../../support/cli.js';
import { volumeClaim } from './support.js';

const profile = (spec: object) => ({
  'profile.yaml': manifest('config.projectsveltos.io/v1beta1', 'ClusterProfile', 'addons', {
    spec: { clusterSelector: { matchLabels: { env: 'prod' } }, ...spec },
  }),
  'policies.yaml': configMap('default/storage', { 'all.yaml': stringify(volumeClaim('web/data')) }),
});
const chart = (chartVersion = '1.0.0') => ({
  chartName: 'charts/db',
  chartVersion,
  releaseName: 'db',
  releaseNamespace: 'db',
  values: 'persistence: {enabled: true, size: 10Gi}',
});
const policy = (kind: string) => ({ kind, namespace: 'default', name: 'storage' });

const resourceSet = (inputs: object[], name: string) => ({
  'set.yaml': manifest('fluxcd.controlplane.io/v1', 'ResourceSet', 'flux-system/set', {
    spec: { inputs, resources: [volumeClaim(`web/${name}`)] },
  }),
});
const [A, B] = [{ id: 'a' }, { id: 'b' }];
const UNSUPPORTED = '<< inputs.id | kebabcase >>';

const applicationSet = (matchExpressions: object[], more: object[] = [], path = 'web') => ({
  'set.yaml': manifest('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd/set', {
    spec: {
      generators: [{ clusters: { selector: { matchExpressions } } }, ...more],
      template: {
        metadata: { name: 'web-{{name}}' },
        spec: (argo('web', { path }, { destination: { server: '{{server}}' } }) as never)['spec'],
      },
    },
  }),
  'web/claim.yaml': volumeClaim('web/data'),
});
const sites = (operator: string, ...values: string[]) => ({ key: 'site', operator, values });
const EAST = sites('In', 'east');

test.each<[string, string, Files, Files]>([
  ['blocked', 'a profile drops a chart with a volume', profile({ helmCharts: [chart()] }), profile({})],
  ['passed', 'a profile bumps a chart', profile({ helmCharts: [chart()] }), profile({ helmCharts: [chart('1.1.0')] })],
  ['blocked', 'a profile drops a policy with a claim', profile({ policyRefs: [policy('ConfigMap')] }), profile({})],
  ['unchecked', 'a profile drops a policy that is not read', profile({ policyRefs: [policy('Secret')] }), profile({})],
  ['passed', 'a profile gains a policy that is not read', profile({}), profile({ policyRefs: [policy('Secret')] })],
  [
    'blocked',
    'a ResourceSet drops an input',
    resourceSet([A, B], '<< inputs.id >>'),
    resourceSet([A], '<< inputs.id >>'),
  ],
  ['unchecked', 'one that cannot be evaluated does', resourceSet([A, B], UNSUPPORTED), resourceSet([A], UNSUPPORTED)],
  [
    'passed',
    'one that cannot be evaluated gains an input',
    resourceSet([A], UNSUPPORTED),
    resourceSet([A, B], UNSUPPORTED),
  ],
  ['blocked', 'an ApplicationSet drops a site', applicationSet([sites('In', 'east', 'west')]), applicationSet([EAST])],
  ['passed', 'an ApplicationSet gains a site', applicationSet([EAST]), applicationSet([sites('In', 'east', 'west')])],
  [
    'unchecked',
    'an ApplicationSet excludes a site',
    applicationSet([EAST]),
    applicationSet([EAST, sites('NotIn', 'x')]),
  ],
  [
    'blocked',
    'an ApplicationSet drops a generator that needs a network, and its folder with a claim is named outright',
    applicationSet([EAST], [{ scmProvider: {} }]),
    applicationSet([EAST]),
  ],
  [
    'unchecked',
    'it drops such a generator, which also chooses the folder',
    applicationSet([EAST], [{ scmProvider: {} }], '{{repository}}'),
    applicationSet([EAST], [], '{{repository}}'),
  ],
])('a merge is %s when %s', async (verdict, _, before, after) => {
  expect((await json(['diff', writeTree(before), writeTree(after)])).verdict).toBe(verdict);
});
