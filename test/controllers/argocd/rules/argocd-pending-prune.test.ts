import { expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { application, listing, OPTIONS } from '../support.js';

const SECRET = 'Secret/shop/password';
const labels = { 'app.kubernetes.io/instance': 'shop' };

it.each([
  ['that an operator wrote', { writers: ['postgres-operator'] }, {}, [`warning argocd-pending-prune ${SECRET}`]],
  [
    'that is pruned automatically',
    { writers: ['postgres-operator'] },
    { prune: true },
    [`error argocd-pending-prune ${SECRET}`],
  ],
  ['that Argo CD applied earlier', { writers: ['argocd-controller'] }, {}, [`warning no-longer-listed ${SECRET}`]],
])('judges an object listed for pruning %s', async (_, fields, automated, expected) => {
  const entry = { kind: 'Secret', name: 'password', status: 'OutOfSync', requiresPruning: true };
  const { findings } = await cluster([
    application({ syncPolicy: { automated } }, listing(entry)),
    object(SECRET, { labels, ...fields }),
  ]);
  expect(findings()).toEqual(expected);
});

it('does not report an object with Prune=false', async () => {
  const entry = { kind: 'Secret', name: 'password', status: 'OutOfSync', requiresPruning: true };
  const secret = object(SECRET, { labels, annotations: { [OPTIONS]: 'Prune=false' }, writers: ['postgres-operator'] });
  const { findings } = await cluster([application({}, listing(entry)), secret]);
  expect(findings().join()).not.toContain('argocd-pending-prune');
});
