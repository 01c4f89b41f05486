// Programs that were written against an earlier release keep working. Add a fixture for each release, and change none.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.js';
import { folderWith, run } from '../support/cli.js';
import { fencesIn, readPage } from '../support/markdown.js';
import { fieldsOf, flagsOf } from './contract.mjs';

const FOLDER = 'test/fixtures/released';
const read = (path) => readFileSync(path, 'utf8');
const releases = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map((file) => ({ name: file.replace('.json', ''), ...JSON.parse(read(join(FOLDER, file))) }));
const missingFrom = (current, released) => released.filter((each) => !current.includes(each));

describe.each(releases)('the release $name', ({ commands, rules, exports, schemas }) => {
  it.each(Object.entries(commands))('keeps the flags of %s', async (command, flags) => {
    expect(missingFrom(flagsOf((await run([command, '--help'])).stdout), flags)).toEqual([]);
  });

  it('keeps its rule ids', () => {
    expect(
      missingFrom(
        library.allRules().map(({ id }) => id),
        rules,
      ),
    ).toEqual([]);
  });

  it('keeps its exports', () => {
    expect(missingFrom(Object.keys(library), exports)).toEqual([]);
  });

  it.each(Object.entries(schemas))('keeps the fields of %s', (file, fields) => {
    expect(missingFrom(fieldsOf(JSON.parse(read(join('schemas', file)))), fields)).toEqual([]);
  });
});

it('compiles the programs of each release, and the documented examples, under tsc --strict', () => {
  const tsc = (args, cwd) =>
    spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...args], { cwd, encoding: 'utf8' });
  expect(tsc(['--noCheck']).stdout).toBe('');
  const files = Object.fromEntries([
    ...releases.map(({ name }) => [`${name}.mts`, read(join(FOLDER, `${name}.mts`))]),
    ...releases.map(({ name, types }) => [
      `${name}-types.mts`,
      `export type { ${types.join(', ')} } from 'ownergraph';`,
    ]),
    ...fencesIn(readPage('docs/library.md'), 'js').map((example, position) => [`example-${position}.mts`, example]),
  ]);
  const cwd = folderWith(files);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/ownergraph'));
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2023'];
  expect(tsc([...options, ...Object.keys(files)], cwd)).toMatchObject({ stdout: '', status: 0 });
});
