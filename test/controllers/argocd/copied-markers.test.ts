import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { annotations, APP, application, config, listing, OPTIONS, WEB } from './support.js';

const labels = { 'app.kubernetes.io/instance': 'shop' };

describe("a StatefulSet's volume claim with the instance label", () => {
  const SET = 'StatefulSet.apps/shop/db';
  const CLAIM = 'PersistentVolumeClaim/shop/data-db-0';
  const build = ({ method = 'label', automated = {}, onSet = {}, onClaim = {} }) =>
    cluster([
      config({ 'application.resourceTrackingMethod': method }),
      application({ syncPolicy: { automated } }, listing({ group: 'apps', kind: 'StatefulSet', name: 'db' })),
      object(SET, {
        labels,
        annotations: onSet,
        spec: { selector: { matchLabels: labels }, volumeClaimTemplates: [{ metadata: { name: 'data' } }] },
      }),
      object(CLAIM, { labels, annotations: onClaim, writers: ['kube-controller-manager'] }),
    ]);

  it.each([
    ['under label tracking', {}, 'deleted'],
    ['under annotation tracking', { method: 'annotation' }, 'kept'],
    ['with Delete=false', { onClaim: { [OPTIONS]: 'Delete=false' } }, 'kept'],
    [
      'with Delete=false and automatic pruning',
      { onClaim: { [OPTIONS]: 'Delete=false' }, automated: { prune: true } },
      'kept',
    ],
    ['while the StatefulSet stays', { onSet: { [OPTIONS]: 'Delete=false' } }, 'kept'],
  ])('when the Application is deleted, %s', async (_, settings, effect) => {
    const outcome = (await build(settings)).impact(APP).effects.find(({ id }) => id === CLAIM);
    expect(outcome?.effect ?? 'kept').toBe(effect);
  });

  it.each([
    ['with automatic pruning', { automated: { prune: true } }, 'deleted'],
    ['without it', {}, 'kept'],
    ['with Prune=false', { automated: { prune: true }, onClaim: { [OPTIONS]: 'Prune=false' } }, 'kept'],
  ])('when the StatefulSet is deleted, %s', async (_, settings, effect) => {
    const outcome = (await build(settings)).impact(SET).effects.find(({ id }) => id === CLAIM);
    expect(outcome?.effect).toBe(effect);
  });
});

describe('an object that Argo CD did not apply', () => {
  const COPY = 'Secret/other/copy';

  it.each([
    ['2.14.21', { labels }, 'deleted'],
    ['3.5.1', { labels }, undefined],
    ['3.5.1', { annotations }, 'deleted'],
    ['2.14.21', { labels, owners: ['ConfigMap/other/owner'] }, undefined],
  ])('under Argo CD %s, with %j, is %s with the Application', async (argocd, fields, effect) => {
    const objects = [
      config(),
      application(),
      object(WEB, { annotations }),
      object('ConfigMap/other/owner'),
      object(COPY, fields),
    ];
    expect((await cluster(objects, { versions: { argocd } })).effects(APP)[COPY]).toBe(effect);
  });

  it('is taken to be deleted when nothing shows how Argo CD tracks, and the answer says so', async () => {
    const { impact } = await cluster([application(), object(COPY, { labels })]);
    const outcome = impact(APP).effects.find(({ id }) => id === COPY);
    expect(outcome).toMatchObject({ effect: 'deleted', because: expect.stringContaining('label tracking is assumed') });
  });
});
