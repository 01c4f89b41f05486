import { describe, expect, test } from 'vitest';
import { configMap, flux, manifest } from '../../manifests/support.js';
import { capture, diffFiles, fluxLabels, stored } from './support.js';

const deployment = (spec: object) => manifest('apps/v1', 'Deployment', 'web/api', { spec: { template: { spec } } });
const [a, b] = [configMap('web/a', { x: '1', y: '2' }), configMap('web/b')];

describe('two trees', () => {
  test('names what is added, removed and modified', async () => {
    const { changes, changed } = await diffFiles(
      { 'all.yaml': [a, b] },
      { 'all.yaml': [configMap('web/a', { x: '3', 'new.txt': '' }), configMap('web/c')] },
    );
    expect(changed).toEqual(['modified ConfigMap/web/a', 'removed ConfigMap/web/b', 'added ConfigMap/web/c']);
    expect(changes[0]?.fields).toEqual(['data.x', 'data.y', 'data["new.txt"]']);
  });

  test('files, documents, keys and named items may come in any order', async () => {
    const containers = [{ name: 'one' }, { name: 'two' }];
    const { changed } = await diffFiles(
      { 'all.yaml': [a, b, deployment({ containers })] },
      {
        'all.yaml': undefined,
        'x/other.yaml': [
          deployment({ containers: containers.toReversed() }),
          configMap('web/a', { y: '2', x: '1' }),
          b,
        ],
      },
    );
    expect(changed).toEqual([]);
  });

  test('an item is named, and order counts where it is the meaning', async () => {
    const initContainers = [{ name: 'one' }, { name: 'two' }];
    const { changes } = await diffFiles(
      { 'a.yaml': deployment({ initContainers, containers: [{ name: 'web', image: 'a' }] }) },
      {
        'a.yaml': deployment({
          initContainers: initContainers.toReversed(),
          containers: [{ name: 'web', image: 'b' }],
        }),
      },
    );
    expect(changes[0]?.fields).toEqual([
      'spec.template.spec.containers[name=web].image',
      'spec.template.spec.initContainers',
    ]);
  });

  test('a secret is named and never shown', async () => {
    const secret = (password: string) => manifest('v1', 'Secret', 'web/login', { stringData: { password } });
    const result = await diffFiles({ 'a.yaml': secret('CANARY-old') }, { 'a.yaml': secret('CANARY-new') });
    expect(result.changes[0]?.fields).toEqual(['stringData.password']);
    expect(JSON.stringify(result)).not.toContain('CANARY');
  });

  test('a change to one overlay leaves the other alone', async () => {
    const overlay = { resources: ['../../base'] };
    const patches = [{ patch: JSON.stringify(configMap('web/a', { x: '9' })) }];
    const { changed } = await diffFiles(
      {
        'base/kustomization.yaml': { resources: ['a.yaml'] },
        'base/a.yaml': a,
        'overlays/dev/kustomization.yaml': overlay,
        'overlays/prod/kustomization.yaml': overlay,
      },
      { 'overlays/prod/kustomization.yaml': { ...overlay, patches } },
    );
    expect(changed).toEqual(['modified ConfigMap/web/a']);
  });

  test('a file that is no longer listed is removed, under the name that it had', async () => {
    const listing = (...resources: string[]) => ({ namePrefix: 'p-', resources });
    const files = { 'kustomization.yaml': listing('a.yaml', 'b.yaml'), 'a.yaml': a, 'b.yaml': b };
    expect((await diffFiles(files, { 'kustomization.yaml': listing('a.yaml') })).changed).toEqual([
      'removed ConfigMap/web/p-b',
    ]);
  });

  test('a move names both owners', async () => {
    const { changes } = await diffFiles(
      {
        'flux/all.yaml': [flux('one', './one'), flux('two', './two')],
        'one/all.yaml': [a, b],
        'two/c.yaml': configMap('c'),
      },
      { 'one/all.yaml': b, 'two/a.yaml': a },
    );
    const owner = 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system';
    expect(changes).toMatchObject([{ change: 'moved', from: `${owner}/one`, to: `${owner}/two`, fields: [] }]);
  });

  test('an unreadable file is an error, and its objects are not taken for removed', async () => {
    const { changed, found } = await diffFiles(
      { 'a.yaml': a, 'b.yaml': b },
      { 'b.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: b\n' },
    );
    expect({ changed, found }).toEqual({ changed: [], found: ['error unreadable-input -'] });
  });

  test('says that a new path in another repository was not followed', async () => {
    const { unread } = await diffFiles({ 'a.yaml': flux('web', './v1') }, { 'a.yaml': flux('web', './v2') });
    expect(unread).toMatchObject([{ risk: expect.stringContaining('Kustomization flux-system/web away from ./v1') }]);
  });

  test('says that a changed chart was not rendered', async () => {
    const chart = { 'a.yaml': a, 'c/Chart.yaml': { name: 'c' }, 'c/templates/x.yaml': '{{ .Values.a }}\n' };
    const { unread } = await diffFiles(chart, { 'c/templates/x.yaml': '{{ .Values.b }}\n' });
    expect(unread).toMatchObject([{ file: expect.stringContaining('c/templates/x.yaml'), risk: null }]);
  });
});

describe('two captures', () => {
  const between = (before: object[], after: object[]) =>
    diffFiles({ 'a.yaml': capture(before) }, { 'a.yaml': capture(after) });

  test('what the server writes is no change', async () => {
    const annotations = { 'deployment.kubernetes.io/revision': '2' };
    const noisy = stored(
      { ...deployment({}), status: { replicas: 2 } },
      { resourceVersion: '9', generation: 2, annotations },
    );
    expect((await between([deployment({})], [noisy])).changed).toEqual([]);
  });

  test('a new uid and a new owner are changes', async () => {
    const { changes } = await between(
      [a, stored(b, fluxLabels('one'))],
      [stored(a, { uid: 'other' }), stored(b, fluxLabels('two'))],
    );
    expect(changes).toMatchObject([{ change: 'modified', fields: ['metadata.uid'] }, { change: 'moved' }]);
  });

  test('a kind that one side did not collect is not removed', async () => {
    const { changed, caveats } = await between([a, b, deployment({})], [a]);
    expect(changed).toEqual(['removed ConfigMap/web/b']);
    expect(caveats).toEqual([expect.stringContaining('1 object (Deployment) could not be compared')]);
  });
});
