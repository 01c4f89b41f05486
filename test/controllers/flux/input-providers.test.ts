// Recorded against Flux Operator 0.58.1, except where a test says otherwise.
import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

const SET = 'ResourceSet.fluxcd.controlplane.io/ci/previews';
const provider = (name: string) => `ResourceSetInputProvider.fluxcd.controlplane.io/ci/${name}`;
const labels = {
  'resourceset.fluxcd.controlplane.io/name': 'previews',
  'resourceset.fluxcd.controlplane.io/namespace': 'ci',
};
const template = (name: string) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'ci' } });
const made = (name: string) => `ConfigMap/ci/${name}`;

function previews(spec: object = {}, fields: object = {}) {
  const names = ['pr-1', 'pr-2', 'shared'];
  return [
    object(SET, {
      finalizers: ['fluxcd.controlplane.io/finalizer'],
      spec: {
        inputsFrom: [{ selector: { matchLabels: { preview: 'yes' } } }],
        resources: [template('<< inputs.branch >>'), template('shared')],
        ...spec,
      },
      status: { inventory: { entries: names.map((name) => ({ id: `ci_${name}__ConfigMap` })) } },
      ...fields,
    }),
    ...names.map((name) => object(made(name), { labels })),
    ...['pr-1', 'pr-2'].map((branch) =>
      object(provider(branch), { labels: { preview: 'yes' }, status: { exportedInputs: [{ branch }] } }),
    ),
  ];
}

describe('deleting an input provider', () => {
  it('prunes what only that input made, and the rest with the last input', async () => {
    const { effects } = await cluster(previews());
    expect(effects(provider('pr-1'))).toEqual({ [provider('pr-1')]: 'deleted', [made('pr-1')]: 'deleted' });
    expect(effects([provider('pr-1'), provider('pr-2')])[made('shared')]).toBe('deleted');
  });

  it('prunes nothing of a set that names the provider, because that set stalls', async () => {
    const { effects } = await cluster(previews({ inputsFrom: [{ name: 'pr-1' }, { name: 'pr-2' }] }));
    expect(effects(provider('pr-1'))).toEqual({ [provider('pr-1')]: 'deleted', [SET]: 'kept breaks' });
  });

  it.each([
    ['is paused', {}, { annotations: { 'fluxcd.controlplane.io/reconcile': 'disabled' } }],
    ['cannot be evaluated', { resources: [template('<< inputs.branch | unheardOf >>')] }, {}],
  ])('cannot rule out a loss if the set %s', async (_, spec, fields) => {
    const { unknown } = (await cluster(previews(spec, fields))).impact(provider('pr-1'));
    expect(unknown.map(({ id }) => id)).toEqual([provider('pr-1')]);
  });
});

describe('a deployer that acts as a ServiceAccount', () => {
  const RBAC = 'rbac.authorization.k8s.io';
  const access = (verbs: string[]) => [
    object('ServiceAccount/ci/deployer'),
    object(`Role.${RBAC}/ci/deployer`, { rules: [{ apiGroups: [''], resources: ['configmaps'], verbs }] }),
    object(`RoleBinding.${RBAC}/ci/deployer`, {
      roleRef: { kind: 'Role', name: 'deployer' },
      subjects: [{ kind: 'ServiceAccount', name: 'deployer' }],
    }),
  ];
  const set = previews({ serviceAccountName: 'deployer' });

  it('leaves what the account may not delete', async () => {
    expect((await cluster([...set, ...access(['patch'])])).effects(SET)).toMatchObject({
      [SET]: 'deleted',
      [made('shared')]: 'kept',
    });
    expect((await cluster([...set, ...access(['*'])])).effects(SET)[made('shared')]).toBe('deleted');
  });

  it('is taken to be allowed when some bindings may be missing', async () => {
    const partial = await cluster([...set, ...access(['patch'])], { coverage: 'partial' });
    expect(partial.effects(SET)[made('shared')]).toBe('deleted');
  });

  // finalize in kustomization_controller.go returns the error, and so keeps its finalizer.
  it('hangs if it is a Kustomization', async () => {
    const id = 'Kustomization.kustomize.toolkit.fluxcd.io/ci/apps';
    const { effects } = await cluster([
      ...access(['patch']),
      object(id, {
        finalizers: ['finalizers.fluxcd.io'],
        spec: { prune: true, serviceAccountName: 'deployer' },
        status: { inventory: { entries: [{ id: 'ci_app__ConfigMap' }] } },
      }),
      object(made('app'), {
        labels: { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'ci' },
      }),
    ]);
    expect(effects(id)).toEqual({ [id]: 'stuck' });
  });

  it('is warned of when the account is gone', async () => {
    expect((await cluster(set)).findings()).toContain(`warning missing-dependency ${SET}`);
  });
});
