import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith, hasProgram } from '../support/cli.js';
import { shell } from '../support/gate.js';

const PROGRAM = '#!/bin/sh\necho released\n';
const SUM = createHash('sha256').update(PROGRAM).digest('hex');

function install(REF: string, { program = PROGRAM, RUNNER_ARCH = 'X64' } = {}) {
  const root = folderWith({
    'download/v1.2.3/ownergraph-linux-x64': program,
    'download/v1.2.3/SHA256SUMS': `${SUM}  ownergraph-linux-x64\n`,
  });
  const GITHUB_ENV = join(root, 'env');
  const env = { REF, RELEASES: pathToFileURL(root).href, RUNNER_OS: 'Linux', RUNNER_ARCH, GITHUB_ENV };
  const { status, stdout } = shell('bash "$GITHUB_ACTION_PATH/action/install.sh"', root, env);
  return {
    status,
    stdout,
    chosen: existsSync(GITHUB_ENV) && /^OWNERGRAPH=(.*)/.exec(readFileSync(GITHUB_ENV, 'utf8'))![1],
  };
}

describe.skipIf(!hasProgram('curl'))("the Action's first step", () => {
  it('takes the executable of a release', () => {
    expect(shell(`'${install('v1.2.3').chosen}'`, '.').stdout).toBe('released\n');
  });

  it.each([
    ['a branch', 'main', {}],
    ['a tag with no release', 'v9.9.9', {}],
    ['a platform with no executable', 'v1.2.3', { RUNNER_ARCH: 'X86' }],
  ])('uses the source for %s', (_, ref, options) => {
    expect(install(ref, options)).toMatchObject({ status: 0, chosen: CLI });
  });

  it('fails on an executable that does not match its checksum', () => {
    const result = install('v1.2.3', { program: `${PROGRAM}#` });
    expect(result).toEqual({ status: 1, stdout: expect.stringContaining('checksum'), chosen: false });
  });
});
