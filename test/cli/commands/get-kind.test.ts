// The expected columns are those of kubectl 1.34, in pkg/printers/internalversion/printers.go.
import { expect, it } from 'vitest';
import { selectValues } from '../../../src/analyzers/objects/listing/json-path.js';
import { folderWith, json, run } from '../../support/cli.js';
import { conditions, minutesAgo, NOW, object } from '../../support/objects.js';
import { warningAbout } from '../../support/workloads.js';

const pod = (place: string, app: string, status: object, more: object = {}) =>
  object(`Pod/${place}`, {
    labels: { app },
    creationTimestamp: minutesAgo(30),
    spec: { nodeName: 'one', containers: [{ name: 'main' }], initContainers: [{ name: 'setup' }] },
    status,
    ...more,
  });
const crashing = {
  restartCount: 4,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: { terminated: { exitCode: 1, finishedAt: minutesAgo(3) } },
};
const additionalPrinterColumns = [
  { name: 'Ready', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
  { name: 'Login', jsonPath: '.spec.password', priority: 1 },
  { name: 'Age', jsonPath: '.metadata.creationTimestamp', type: 'date' },
];
const items = [
  pod(
    'shop/api-0',
    'api',
    { phase: 'Running', containerStatuses: [crashing] },
    { owners: ['StatefulSet.apps/shop/api'] },
  ),
  pod('shop/web', 'web', { phase: 'Pending', initContainerStatuses: [{ name: 'setup', state: { running: {} } }] }),
  pod('labs/web', 'web', { phase: 'Running', podIP: '10.0.0.7', containerStatuses: [{ ready: true }] }),
  warningAbout('Pod/shop/api-0', 'BackOff', 'Back-off restarting failed container', [20, 2]),
  object('CustomResourceDefinition.apiextensions.k8s.io/widgets.example.org', {
    spec: {
      group: 'example.org',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets', shortNames: ['wd'] },
      versions: [{ name: 'v1', additionalPrinterColumns }],
    },
  }),
  object('Widget.example.org/shop/one', {
    creationTimestamp: minutesAgo(5),
    spec: { password: 'Tr0ub4dor-and-3' },
    status: conditions('Synced=False', 'Ready=True'),
  }),
];
const input = () => ({ cwd: folderWith({ 'c.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) }) });
const get = (words: string) => run(['get', ...words.split(' '), '-f', 'c.json', '--at', NOW], input());

it.each([
  [
    'pods -n shop',
    [
      'NAME|READY|STATUS|RESTARTS|AGE|OWNER',
      'api-0|0/1|CrashLoopBackOff|4 (3m ago)|30m|StatefulSet/api',
      'web|0/1|Init:0/1|0|30m|<none>',
    ],
  ],
  [
    'po -A -l app=web -o wide --no-headers',
    ['labs|web|1/1|Running|0|30m|10.0.0.7|one|<none>', 'shop|web|0/1|Init:0/1|0|30m|<none>|one|<none>'],
  ],
  ['pods,wd -n shop -o name', ['pod/api-0', 'pod/web', 'widget.example.org/one']],
  ['wd -n shop', ['NAME|READY|AGE|OWNER', 'one|True|5m|<none>']],
  ['widget one -n shop -o wide', ['NAME|READY|LOGIN|AGE|OWNER', 'one|True|(hidden)|5m|<none>']],
  [
    'events -n shop',
    ['LAST SEEN|TYPE|REASON|OBJECT|MESSAGE', '2m|Warning|BackOff|pod/api-0|Back-off restarting failed container'],
  ],
])('prints get %s', async (words, lines) => {
  expect((await get(words)).stdout.trimEnd().replace(/ {2,}/g, '|').split('\n')).toEqual(lines);
});

it('prints a kind as a masked List', async () => {
  expect(await json(['get', 'widgets', '-f', 'c.json'], input())).toMatchObject({
    kind: 'List',
    items: [{ spec: { password: '(hidden)' } }],
  });
});

it('tells a kind that has no objects from one that was not captured', async () => {
  expect(await get('pods -l app=db')).toEqual({
    status: 0,
    stdout: '',
    stderr: 'The input holds no pods with those labels.\n',
  });
  expect((await get('ingress')).stderr).toContain('may not have been captured');
});

it.each([
  ['.a[1].b', [2]],
  ['.a[-1].b', [2]],
  ['.a[*].b', [1, 2]],
  ['.a[?(@.b!=1)].c', ['y']],
  ['.labels.example\\.org/tier', ['web']],
  [".labels['example.org/tier']", ['web']],
  ['..b', []],
])('reads the JSONPath %s', (path, values) => {
  const root = {
    a: [
      { b: 1, c: 'x' },
      { b: 2, c: 'y' },
    ],
    labels: { 'example.org/tier': 'web' },
  };
  expect(selectValues(root, path)).toEqual(values);
});

it("masks in one Pod of a must-gather what another namespace's Secret, or a Pod outside the lists, holds", async () => {
  const list = (kind: string, ...objects: object[]) =>
    JSON.stringify({ apiVersion: 'v1', kind: `${kind}List`, items: objects });
  const [first, second] = ['Xk29fLq81Zp', 'Bq77mWz03Ty'];
  const api = object('Pod/shop/api', { annotations: { seen: `${first} and ${second}` } });
  const unlisted = object('Pod/labs/job', {
    spec: { containers: [{ env: [{ name: 'DB_PASSWORD', value: second }] }] },
  });
  const cwd = folderWith({
    'namespaces/shop/core/pods.yaml': list('Pod', api),
    'namespaces/labs/core/secrets.yaml': list('Secret', object('Secret/labs/db', { data: { password: btoa(first) } })),
    'namespaces/labs/pods/job/job.yaml': JSON.stringify(unlisted),
  });
  const { metadata } = await json(['get', 'pod/api', '-f', '.'], { cwd });
  expect(metadata.annotations.seen).toBe('(hidden) and (hidden)');
});

it("knows from a must-gather's empty list that the object asked for is gone, and without the list does not", async () => {
  const empty = (kind: string) =>
    `---\napiVersion: v1\nitems: []\nkind: ${kind}List\nmetadata:\n  resourceVersion: "7"\n`;
  const api = object('Pod/shop/api', { spec: { volumes: [{ name: 'a', configMap: { name: 'settings' } }] } });
  const files = {
    'namespaces/shop/core/pods.yaml': JSON.stringify({ apiVersion: 'v1', kind: 'PodList', items: [api] }),
    'namespaces/shop/core/secrets.yaml': empty('Secret'),
  };
  const errorIn = async (more: object) =>
    (await run(['get', 'cm/shop/settings', '-f', '.'], { cwd: folderWith({ ...files, ...more }) })).stderr;
  expect(await errorIn({ 'namespaces/shop/core/configmaps.yaml': empty('ConfigMap') })).toContain('settings is gone');
  expect(await errorIn({})).toContain('settings was not captured');
});
