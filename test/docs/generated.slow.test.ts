import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it.each(['generate', 'generate-operators'])('has up to date files from scripts/%s.mjs', (script) => {
  expect(spawnSync(process.execPath, [`scripts/${script}.mjs`, '--check'], { encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
