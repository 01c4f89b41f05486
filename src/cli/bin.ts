#!/usr/bin/env node
// The rest of the program is loaded only when it is needed. Inside `ownergraph shell`, it usually is not.
import type { DefaultInput } from './default-input.js';
import { processIo } from './process-io.js';
import { askParent } from './shell/client.js';
import { SOCKET_VARIABLE } from './shell/protocol.js';

async function start(): Promise<number> {
  const [argv, io, { env }] = [process.argv.slice(2), processIo(), process];
  const socket = env[SOCKET_VARIABLE];
  const answer: number | DefaultInput | undefined = socket
    ? await askParent(socket, { argv, cwd: process.cwd(), env, stdout: io.stdout }, io)
    : undefined;
  if (typeof answer === 'number') return answer;
  const { main } = await import('./main.js');
  // These settings are for the whole process, so `main` leaves them alone when another program calls it.
  const { tuneForAnalysis, tuneForReading } = await import('./optimizer.js');
  tuneForReading();
  return main(argv, { ...io, defaultInput: answer, onInputRead: tuneForAnalysis });
}

// A single executable is CommonJS, which has no top-level await.
void start().then((exitCode) => (process.exitCode = exitCode));
