import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { annotations, APP, application, config, listing, WEB } from './support.js';

it('ignores a tracking id that names another object, and the instance label of a chart', async () => {
  const [copy, charted] = ['ConfigMap/shop/copy', 'ConfigMap/shop/charted'];
  const { owner } = await cluster([
    application(),
    object(WEB, { annotations }),
    object(copy, { annotations }),
    object(charted, { labels: { 'app.kubernetes.io/instance': 'shop' } }),
  ]);
  expect(owner(WEB)).toBe(`argocd ${APP}`);
  expect(owner(copy)).toBeNull();
  expect(owner(charted)).toBeNull();
});

it("reads the namespace of an Application that is outside Argo CD's own", async () => {
  const { owner } = await cluster([
    object(WEB, { annotations: { 'argocd.argoproj.io/tracking-id': 'team_web:apps/Deployment:shop/web' } }),
  ]);
  expect(owner(WEB)).toBe('argocd Application.argoproj.io/team/web not-captured');
});

it.each([
  ['edge', `argocd ${APP}`],
  ['hub', 'argocd Application.argoproj.io/?/shop not-captured'],
])('in the installation edge, gives an object of the installation %s the owner %s', async (id, expected) => {
  const { owner } = await cluster([
    config({ installationID: 'edge' }),
    application(),
    object(WEB, { annotations: { ...annotations, 'argocd.argoproj.io/installation-id': id } }),
  ]);
  expect(owner(WEB)).toBe(expected);
});

it.each([
  ['https://kubernetes.default.svc', `argocd ${APP}`],
  ['https://prod.example.org', null],
])('with a named destination whose Secret gives %s, the listed object has the owner %s', async (server, expected) => {
  const { owner } = await cluster([
    application({ destination: { name: 'prod' } }, listing({ group: 'apps', kind: 'Deployment', name: 'web' })),
    object('Secret/argocd/prod', {
      labels: { 'argocd.argoproj.io/secret-type': 'cluster' },
      data: { name: btoa('prod'), server: btoa(server) },
    }),
    object(WEB),
  ]);
  expect(owner(WEB)).toBe(expected);
});

it.each([
  [true, 'recreated'],
  [false, 'deleted'],
])('with selfHeal %s sees a deleted object %s', async (selfHeal, effect) => {
  const { effects } = await cluster([
    application({ syncPolicy: { automated: { selfHeal } } }),
    object(WEB, { annotations }),
  ]);
  expect(effects(WEB)[WEB]).toBe(effect);
});
