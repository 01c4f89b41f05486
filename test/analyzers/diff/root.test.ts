import { join } from 'node:path';
import { cpSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderWith } from '../../support/cli.js';
import { diffPaths } from './support.js';

it.each([
  ['clusters', ['warning broken-build Kustomization/flux-system/fleet']],
  ['clusters/lab/archive.yaml', []],
])('judges the removal of %s from a repository whose root applies itself', async (path, expected) => {
  const after = folderWith();
  cpSync('samples/manifests', after, { recursive: true });
  rmSync(join(after, path), { recursive: true });
  expect((await diffPaths('samples/manifests', after)).found.filter((each) => each.includes('broken-build'))).toEqual(
    expected,
  );
});
