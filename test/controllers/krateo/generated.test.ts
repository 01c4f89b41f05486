import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { CONTROLLER, controller, CRD, crd, DEFINITION, definition } from './objects.js';

const ACCOUNT = 'ServiceAccount/tools/stores-v1-0-0';
const SECRET_ROLE = 'Role.rbac.authorization.k8s.io/vault/stores-v1-0-0-secret';
const BINDING = 'ClusterRoleBinding.rbac.authorization.k8s.io/stores-v1-0-0';
const credentials = { passwordRef: { namespace: 'vault', name: 'login', key: 'password' } };

it('gives a definition the objects that have no managedFields, and the Role next to its password', async () => {
  const { owner } = await cluster([
    definition({ spec: { chart: { credentials } } }),
    object(ACCOUNT),
    object(SECRET_ROLE),
  ]);
  expect(owner(ACCOUNT)).toBe(`krateo ${DEFINITION}`);
  expect(owner(SECRET_ROLE)).toBe(`krateo ${DEFINITION}`);
});

it.each([
  ['that someone else wrote', 'ConfigMap/tools/stores-v1-0-0-configmap', { writers: ['kubectl-create'] }],
  ['in another namespace', 'ServiceAccount/shop/stores-v1-0-0', {}],
])('does not give it an object of the same name %s', async (_, id, fields) => {
  expect((await cluster([definition(), object(id, fields)])).owner(id)).toBeNull();
});

it('lets two versions of a chart share their CRD', async () => {
  const second = definition({ id: `${DEFINITION}-v2`, version: 'v2-0-0' });
  expect((await cluster([definition(), second, crd()])).findings()).toEqual([]);
});

it('reports two definitions of one version, which fight over their ClusterRoleBinding', async () => {
  const twin = definition({ id: 'CompositionDefinition.core.krateo.io/labs/store' });
  const { findings } = await cluster([definition(), twin, crd(), object(BINDING, { writers: ['manager'] })]);
  expect(findings()).toEqual([`warning rival-owners ${BINDING}`]);
});

it('restarts the controller when it recreates the CRD', async () => {
  const pod = 'Pod/tools/stores-v1-0-0-controller-x';
  const { effects } = await cluster([definition(), crd(), controller(), object(pod, { owners: [CONTROLLER] })]);
  expect(effects(CRD)[CRD]).toBe('recreated');
  expect(effects(CRD)[pod]).toMatch(/^(deleted|recreated)$/);
});
