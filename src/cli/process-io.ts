// The standard streams of this process, in the form that `main` takes.
import { fstatSync, writeFileSync } from 'node:fs';
import type { Io } from './context.js';

export function processIo(): Io {
  const { stdout, stderr } = process;
  // A failed write to standard output rejects below. One to standard error has nowhere left to be reported.
  for (const stream of [stdout, stderr]) stream.on('error', () => undefined);
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => {
      // When standard output is a file, Node's stream ignores a short write, which is how a full disk first shows itself.
      if (fstatSync(stdout.fd).isFile()) {
        writeFileSync(stdout.fd, text);
        resolve();
      } else
        stdout.write(text, (error) => {
          if (error) reject(error);
          else resolve();
        });
    });
  return { stdout: { write, isTTY: stdout.isTTY, columns: stdout.columns }, stderr };
}
