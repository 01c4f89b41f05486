// The controller that docs/architecture.md shows is compiled and run, so that the page stays true.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { listControllers } from '../../src/controllers/index.js';
import { assembleGraph } from '../../src/graph/build.js';
import { diagnose, diff, explain, findObject, impactOf, loadText } from '../../src/index.js';
import { folderWith } from '../support/cli.js';
import { fencesIn, readPage } from '../support/markdown.js';
import { minutesAgo, NOW, object } from '../support/objects.js';

const VAULT = 'Vault.backup.example.org/shop/nightly';

it('shows a controller whose one statement of a loss reaches impact, doctor and diff', async () => {
  const [example] = fencesIn(readPage('docs/architecture.md'), 'ts');
  const file = join(folderWith(), 'backup.ts');
  writeFileSync(file, example.replaceAll("from '../", `from '${resolve('src')}/`));
  const { backup } = await import(file);
  const graphOf = async (...items) =>
    assembleGraph(
      await loadText(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }), 'a.json'),
      [backup, ...listControllers()],
      { at: NOW },
    );
  const vault = (fields) => object(VAULT, { finalizers: ['backup.example.org/purge'], ...fields });

  const live = await graphOf(vault(), object('Secret/shop/key', { labels: { 'backup.example.org/vault': 'nightly' } }));
  expect(explain(live, findObject(live, 'secret/key')).owner).toMatchObject({ id: VAULT, system: 'backup' });
  expect(impactOf(live, [{ node: findObject(live, VAULT) }])).toMatchObject({
    effects: [{ id: VAULT, loss: 'external', lost: 'the backups in nightly' }],
    unknown: [],
  });

  const stuck = await graphOf(vault({ deletionTimestamp: minutesAgo(60) }));
  expect(diagnose(stuck).causes).toMatchObject([{ rule: 'pending-destruction', object: VAULT }]);

  const manifest = (spec) => ({
    apiVersion: 'backup.example.org/v1',
    kind: 'Vault',
    metadata: { namespace: 'shop', name: 'nightly' },
    spec,
  });
  const other = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'shop', name: 'settings' } };
  const removing = async (spec) => diff(await graphOf(manifest(spec), other), await graphOf(other)).findings;
  expect(await removing({})).toMatchObject([{ message: expect.stringContaining('the backups in nightly') }]);
  expect(JSON.stringify(await removing({ policy: 'Retain' }))).not.toContain('the backups');
});
