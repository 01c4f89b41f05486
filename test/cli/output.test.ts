import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith, SAMPLE } from '../support/cli.js';

const shell = (script: string, files = {}) =>
  spawnSync('bash', ['-c', script.replace('ownergraph', `"${process.execPath}" "${CLI}"`)], {
    cwd: folderWith(files),
    encoding: 'utf8',
  });

describe.skipIf(!existsSync('/dev/full'))('when output cannot be written', () => {
  // A limit on file size gives a short write, as a disk that fills up does.
  it.each(['report', 'map -o json'])('%s exits 2 if its output is cut short', (command) => {
    const { status, stderr } = shell(`trap '' XFSZ; ulimit -f 20; ownergraph ${command} "${SAMPLE}" > out`);
    expect(status).toBe(2);
    expect(stderr).toContain('error: EFBIG');
  });

  it('exits 2 if nothing can be written', () => {
    expect(shell(`ownergraph map "${SAMPLE}" > /dev/full`).status).toBe(2);
  });

  it('keeps its exit code if a warning cannot be written', () => {
    const command = `ownergraph map "${SAMPLE}" -n nowhere`;
    expect(shell(command).stderr).toContain('warning');
    expect(shell(`${command} 2> /dev/full`).status).toBe(0);
  });

  it('redact leaves no half-written file', () => {
    const { stdout } = shell(`trap '' XFSZ; ulimit -f 20; ownergraph redact "${SAMPLE}" --out a.yaml; echo $?; ls`);
    expect(stdout).toBe('2\n');
  });
});
