import { chmodSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { argo, writeTree } from '../manifests/support.js';
import { runProcess } from '../support/cli.js';
import { repository } from '../support/gate.js';

test.each([
  ['ownergraph alone', '$PPID'],
  ['ownergraph and helm', '$PPID $$'],
])('a signal to %s ends diff --base, and leaves no copy of the base', (_, targets) => {
  const files = { 'app.yaml': argo('web', { path: 'chart' }), 'chart/Chart.yaml': { name: 'web', version: '1.0.0' } };
  const [programs, TMPDIR] = [writeTree({ helm: `#!/bin/sh\nkill -TERM ${targets}\n` }), writeTree({})];
  chmodSync(join(programs, 'helm'), 0o755);
  const env = { TMPDIR, PATH: [programs, process.env.PATH].join(delimiter) };
  const { status } = runProcess(['diff', '--base', 'HEAD', '--render'], { cwd: repository(files), env });
  // A process that a signal ended has no exit code.
  expect(status).toBeNull();
  expect(readdirSync(TMPDIR)).toEqual([]);
});
