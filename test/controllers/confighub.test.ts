import { expect, it } from 'vitest';
import { cluster, object } from '../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const FLUX = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };

it.each([
  [
    'ConfigHub labels',
    { labels: { 'confighub.com/UnitSlug': 'web', 'confighub.com/SpaceName': 'prod' } },
    'confighub Unit.confighub.com/prod/web not-captured',
  ],
  [
    'a ConfigHub origin',
    { annotations: { 'confighub.com/origin': '{"spaceId":"s1","unitSlug":"web"}' } },
    'confighub Unit.confighub.com/s1/web not-captured',
  ],
  ['a broken ConfigHub origin', { annotations: { 'confighub.com/origin': '{' } }, null],
])('reads %s', async (_, fields, expected) => {
  expect((await cluster([object(WEB, fields)])).owner(WEB)).toBe(expected);
});

it('reports ConfigHub beside the Flux that delivers it, and not as a rival', async () => {
  const { explain, findings } = await cluster([object(WEB, { labels: { ...FLUX, 'confighub.com/UnitSlug': 'web' } })]);
  expect(explain(WEB)).toMatchObject({
    owner: { system: 'flux' },
    claims: [{ system: 'confighub', standing: 'layer' }],
  });
  expect(findings()).toEqual([]);
});
