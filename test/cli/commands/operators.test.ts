import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, hasShared, json, run, SHARED } from '../../support/cli.js';

it('prints a built-in definition that can replace itself, from a config named .yml', async () => {
  const cwd = folderWith({ '.ownergraph.yml': 'operators: [mine.yaml]' });
  writeFileSync(join(cwd, 'mine.yaml'), (await run(['operators', 'zalando-postgres'])).stdout);
  const [builtIn] = (await json(['operators', 'zalando-postgres'])).operators;
  expect((await json(['operators', 'zalando-postgres'], { cwd })).operators).toEqual([
    { ...builtIn, origin: 'config', file: 'mine.yaml', replacesBuiltIn: true },
  ]);
});

it('prefers .ownergraph.yaml to .ownergraph.yml', async () => {
  const cwd = folderWith({
    '.ownergraph.yml': 'operators: [{ name: b }]',
    '.ownergraph.yaml': 'operators: [{ name: a }]',
  });
  expect((await json(['operators'], { cwd })).operators.filter(({ origin }) => origin === 'config')).toMatchObject([
    { name: 'a' },
  ]);
});

it('exits 2 for a name that is not a definition', async () => {
  expect((await run(['operators', 'absent'])).status).toBe(2);
});

it.skipIf(!hasShared)("names MinIO's volume as lost with Longhorn's namespace in a real support bundle", async () => {
  const bundle = join(SHARED, 'public/support-bundle-kurl.tar.gz');
  const { effects } = await json(['impact', 'ns/longhorn-system', '-f', bundle]);
  expect(effects.flatMap(({ lost }) => lost ?? [])).toEqual(['the data of volume claim minio/minio-pv-claim']);
});
