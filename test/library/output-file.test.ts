import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { open } from '../../src/index.js';
import { writeOutputFile } from '../../src/library/output-file.js';
import { refuseToReplaceCapture } from '../../src/library/overwrite.js';
import { folderWith, SAMPLE } from '../support/cli.js';

const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

it('replaces the file that a link points to, and keeps its permissions', async () => {
  const folder = folderWith({ file: 'old' });
  chmodSync(join(folder, 'file'), 0o600);
  symlinkSync('file', join(folder, 'link'));
  await writeOutputFile(join(folder, 'link'), ['ne', 'w']);
  expect(contentsOf(folder)).toEqual({ file: 'new', link: 'new' });
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'file')).mode & 0o777).toBe(0o600);
});

it('leaves the old file whole when the write fails', async () => {
  const folder = folderWith({ file: 'old' });
  function* half() {
    yield 'x'.repeat(100_000);
    throw new Error('no more');
  }
  await expect(writeOutputFile(join(folder, 'file'), half())).rejects.toThrow('no more');
  expect(contentsOf(folder)).toEqual({ file: 'old' });
});

it('leaves the old file whole when a signal ends the process', async () => {
  const folder = folderWith({ file: 'old' });
  const contents = `import { writeOutputFile } from './src/library/output-file.ts';
    function* endless() { for (let n = 0; ; n++) { if (n === 100) console.log('writing'); yield 'x'.repeat(1000); } }
    writeOutputFile('file', endless());`;
  const built = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', write: false });
  const child = spawn(process.execPath, ['-e', built.outputFiles[0].text], { cwd: folder });
  await once(child.stdout, 'data');
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
  expect(contentsOf(folder)).toEqual({ file: 'old' });
});

it('names the file and the cause when its folder is missing', async () => {
  const file = join(folderWith(), 'absent/file');
  await expect(writeOutputFile(file, 'text')).rejects.toThrow(`cannot write ${file}: no such file or directory`);
});

it.each(['copy.yaml', 'copy.json', 'copy.yaml.gz'])('lets only redact replace the redacted %s', async (name) => {
  const [input, file] = [await open(SAMPLE), join(folderWith(), name)];
  await input.redact(file);
  await expect(input.redact(file)).resolves.toMatchObject({ file });
  await expect(refuseToReplaceCapture(file)).rejects.toThrow('holds Kubernetes objects');
});

it('replaces an earlier report, but not another capture', async () => {
  const input = await open(SAMPLE);
  const folder = folderWith({ 'report.html': input.report(), 'other.yaml': readFileSync(SAMPLE, 'utf8') });
  await expect(refuseToReplaceCapture(join(folder, 'report.html'))).resolves.toBeUndefined();
  await expect(input.redact(join(folder, 'other.yaml'))).rejects.toThrow('holds Kubernetes objects');
});
