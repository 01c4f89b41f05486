import { describe, expect, it } from 'vitest';
import { traceOf } from '../../src/index.js';
import { cluster, helmRecord, object, writer } from '../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const edited = (manager = 'kubectl-edit') => [writer(manager, ['spec.replicas'])];

describe('Flux', () => {
  const KS = 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps';
  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };
  const source = (url = 'https://example.org/fleet.git') =>
    object('GitRepository.source.toolkit.fluxcd.io/flux-system/fleet', { spec: { url, ref: { branch: 'main' } } });
  const kustomization = (spec = {}) =>
    object(KS, {
      finalizers: ['finalizers.fluxcd.io'],
      spec: { path: './apps', prune: true, sourceRef: { kind: 'GitRepository', name: 'fleet' }, ...spec },
      status: { lastAppliedRevision: 'main@sha1:abc', inventory: { entries: [{ id: 'shop_web_apps_Deployment' }] } },
    });

  it('traces to the Git URL, path and revision, without the credentials in the URL', async () => {
    const { graph, node } = await cluster([
      source('https://bot:hunter2@example.org/fleet.git'),
      kustomization(),
      object(WEB, { labels }),
    ]);
    expect(traceOf(graph, node(WEB)).changeAt).toMatchObject([
      {
        id: WEB,
        origins: [{ url: 'https://(hidden)@example.org/fleet.git', path: './apps', revision: 'main@sha1:abc' }],
      },
    ]);
  });

  it('does not own the Endpoints that copy its labels', async () => {
    const { explain } = await cluster([
      kustomization(),
      object('Service/shop/web', { labels, spec: { selector: { a: 'b' } } }),
      object('Endpoints/shop/web', { labels }),
    ]);
    expect(explain('Endpoints/shop/web')).toMatchObject({
      owner: { id: 'Service/shop/web' },
      claims: [{ standing: 'copied' }],
    });
  });

  it.each([
    [{}, {}, 'deleted'],
    [{ prune: false }, {}, 'kept'],
    [{ prune: false, deletionPolicy: 'Delete' }, {}, 'deleted'],
    [{ deletionPolicy: 'Orphan' }, {}, 'kept'],
    [{ suspend: true }, {}, 'kept'],
    [{}, { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' }, 'kept'],
  ])('with %j and %j leaves an object %s', async (spec, annotations, effect) => {
    expect((await cluster([source(), kustomization(spec), object(WEB, { labels, annotations })])).effects(KS)).toEqual({
      [KS]: 'deleted',
      [WEB]: effect,
    });
  });

  it.each([
    [{}, 'recreated', 'yes'],
    [{ suspend: true }, 'deleted', 'later'],
  ])('with %j sees a deleted object %s, and reverts an edit: %s', async (spec, effect, reverted) => {
    const { effects, explain } = await cluster([
      source(),
      kustomization(spec),
      object(WEB, { labels, spec: { replicas: 9 }, writers: edited() }),
    ]);
    expect([effects(WEB)[WEB], explain(WEB).mutation.revert?.reverted]).toEqual([effect, reverted]);
  });

  it('ends on a Kustomization that manages itself', async () => {
    const self = {
      ...kustomization(),
      status: { inventory: { entries: [{ id: 'flux-system_apps_kustomize.toolkit.fluxcd.io_Kustomization' }] } },
    };
    const { effects, owner, findings } = await cluster([source(), self]);
    expect([owner(KS), effects(KS), findings()]).toEqual([null, { [KS]: 'deleted' }, []]);
  });
});

describe('Argo CD', () => {
  const APP = 'Application.argoproj.io/argocd/shop';
  const annotations = { 'argocd.argoproj.io/tracking-id': 'shop:apps/Deployment:shop/web' };
  const application = (more = {}, automated = {}) =>
    object(APP, {
      spec: { destination: { server: 'https://kubernetes.default.svc' }, syncPolicy: { automated } },
      ...more,
    });

  it('ignores a tracking id that names another object, and the instance label of a chart', async () => {
    const [copy, charted] = ['ConfigMap/shop/copy', 'ConfigMap/shop/charted'];
    const { owner } = await cluster([
      application(),
      object(WEB, { annotations }),
      object(copy, { annotations }),
      object(charted, { labels: { 'app.kubernetes.io/instance': 'shop' } }),
    ]);
    expect([owner(WEB), owner(copy), owner(charted)]).toEqual([`argocd ${APP}`, null, null]);
  });

  it('reads the namespace of an Application outside its own', async () => {
    const { owner } = await cluster([
      object(WEB, { annotations: { 'argocd.argoproj.io/tracking-id': 'team_web:apps/Deployment:shop/web' } }),
    ]);
    expect(owner(WEB)).toBe('argocd Application.argoproj.io/team/web not-captured');
  });

  it.each([
    [[], {}, 'kept'],
    [['resources-finalizer.argocd.argoproj.io'], {}, 'deleted'],
    [['resources-finalizer.argocd.argoproj.io'], { 'argocd.argoproj.io/sync-options': 'Delete=false' }, 'kept'],
  ])('with the finalizers %j and %j leaves an object %s', async (finalizers, options, effect) => {
    expect(
      (
        await cluster([application({ finalizers }), object(WEB, { annotations: { ...annotations, ...options } })])
      ).effects(APP)[WEB],
    ).toBe(effect);
  });

  it.each([
    [['CreateNamespace=true'], 'recreated'],
    [[], 'deleted'],
  ])('with the options %j sees its namespace %s', async (syncOptions, effect) => {
    const spec = {
      destination: { name: 'in-cluster', namespace: 'shop' },
      syncPolicy: { automated: { selfHeal: true }, syncOptions },
    };
    const { effects } = await cluster([application({ spec }), object('Namespace/shop'), object(WEB, { annotations })]);
    expect(effects('Namespace/shop')).toEqual({ 'Namespace/shop': effect, [WEB]: effect });
  });

  it.each([
    [true, 'recreated'],
    [false, 'deleted'],
  ])('with selfHeal %s sees a deleted object %s', async (selfHeal, effect) => {
    expect((await cluster([application({}, { selfHeal }), object(WEB, { annotations })])).effects(WEB)[WEB]).toBe(
      effect,
    );
  });
});

describe('Helm', () => {
  const RELEASE = 'Release.helm.sh/shop/web';
  const manifest = 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2, cpu: 0.5}\n';
  const marks = {
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { 'meta.helm.sh/release-name': 'web', 'meta.helm.sh/release-namespace': 'shop' },
  };

  it('sees no release in rendered output that was applied by hand', async () => {
    expect((await cluster([object(WEB, { labels: marks.labels })])).owner(WEB)).toBeNull();
  });

  it('compares with the deployed revision, not with a failed later one', async () => {
    const records = [
      helmRecord('shop/web', 9, { manifest }),
      helmRecord('shop/web', 10, { manifest: manifest.replace('2', '7') }, 'failed'),
    ];
    const { explain } = await cluster([
      ...records,
      object(WEB, { ...marks, spec: { replicas: 2, cpu: '500m', strategy: 'defaulted' } }),
    ]);
    expect(explain(WEB).drift).toMatchObject({ verdict: 'none', record: 'revision 9 of the Helm release' });
    expect(explain(RELEASE).health).toBe('degraded');
  });

  it('reverts an edit only at the next upgrade', async () => {
    const { explain } = await cluster([
      helmRecord('shop/web', 1, { manifest }),
      object(WEB, { ...marks, spec: { replicas: 9, cpu: '500m' }, writers: edited() }),
    ]);
    expect(explain(WEB)).toMatchObject({
      drift: { fields: [{ field: 'spec.replicas', applied: '2', live: '9', manager: 'kubectl-edit' }] },
      mutation: { revert: { reverted: 'later' } },
    });
  });

  it('still joins by annotations when a bundle has emptied the record', async () => {
    const emptied = { ...helmRecord('shop/web', 1, {}), data: { release: btoa('2048 bytes long') } };
    const { owner, findings } = await cluster([emptied, object(WEB, marks)]);
    expect([owner(WEB), findings()]).toEqual([`helm ${RELEASE}`, []]);
  });
});
