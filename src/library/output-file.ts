// Writes a file so that its name never holds half of the text: a failed or interrupted write leaves the old file whole.
import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { access, chmod, constants, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Failure } from '../model/failure.js';

/** The file name that stands for standard output. The command handles it, since the library never prints. */
export const STANDARD_OUTPUT = '-';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes the text, which may come in pieces, under a temporary name, and then renames that over the file. */
export async function writeOutputFile(file: string, text: Iterable<string>, { gzip = false } = {}): Promise<void> {
  const writeTo = (path: string, flags: string, mode?: number): Promise<void> => {
    const [source, output] = [Readable.from(text, { objectMode: false }), createWriteStream(path, { flags, mode })];
    return gzip ? pipeline(source, createGzip(), output) : pipeline(source, output);
  };
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe has no old contents to keep, and must not be replaced by a plain file.
    if (old && !old.isFile()) await writeTo(file, 'w');
    else {
      if (old) await access(file, constants.W_OK);
      const target = existsSync(file) ? realpathSync(file) : file;
      await withTemporaryName(dirname(target), async (temporary) => {
        await writeTo(temporary, 'wx', old?.mode);
        if (old) await chmod(temporary, old.mode);
        await rename(temporary, target);
      });
    }
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    // Node's message ends with the system call and the temporary name, which mean nothing to the user.
    throw new Failure(`cannot write ${file}: ${error.message.replace(/^\w+: |, \w+( '.*)?$/g, '')}`);
  }
}

/** Whatever is left under the name is removed afterwards, also when a signal ends the process. */
async function withTemporaryName(folder: string, use: (path: string) => Promise<void>): Promise<void> {
  const path = join(folder, `.ownergraph-${randomUUID()}.tmp`);
  const cleanUp = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('exit', cleanUp);
    if (existsSync(path)) rmSync(path);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    // A program with a handler of its own may carry on, and then the write does too.
    if (process.listenerCount(signal) > 1) return;
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.on('exit', cleanUp);
  try {
    await use(path);
  } finally {
    cleanUp();
  }
}
