import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, hasShared, json, run, SHARED } from '../../support/cli.js';

it('prints a built-in definition that can replace itself, from a config named .yml', () => {
  const cwd = folderWith({ '.ownergraph.yml': 'operators: [mine.yaml]' });
  writeFileSync(join(cwd, 'mine.yaml'), run(['operators', 'zalando-postgres']).stdout);
  const [builtIn] = json(['operators', 'zalando-postgres']).operators;
  expect(json(['operators', 'zalando-postgres'], { cwd }).operators).toEqual([
    { ...builtIn, origin: 'config', file: 'mine.yaml', replacesBuiltIn: true },
  ]);
});

it('prefers .ownergraph.yaml to .ownergraph.yml', () => {
  const cwd = folderWith({
    '.ownergraph.yml': 'operators: [{ name: b }]',
    '.ownergraph.yaml': 'operators: [{ name: a }]',
  });
  expect(json(['operators'], { cwd }).operators.filter(({ origin }) => origin === 'config')).toMatchObject([
    { name: 'a' },
  ]);
});

it('exits 2 for a name that is not a definition', () => {
  expect(run(['operators', 'absent']).status).toBe(2);
});

it.skipIf(!hasShared)("names MinIO's volume as lost with Longhorn's namespace in a real support bundle", () => {
  const bundle = join(SHARED, 'public/support-bundle-kurl.tar.gz');
  const { effects } = json(['impact', 'ns/longhorn-system', '-f', bundle]);
  expect(effects.flatMap(({ lost }) => lost ?? [])).toEqual(['the data of volume claim minio/minio-pv-claim']);
});
