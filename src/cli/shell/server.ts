// Answers the commands that are typed inside `ownergraph shell`, over a Unix socket.
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { resolve } from 'node:path';
import { findConfigFile } from '../../library/stored.js';
import type { RunCommand } from '../context.js';
import type { DefaultInput } from '../default-input.js';
import { NotHeld, type HeldCapture } from '../held-capture.js';
import { readMessages, type Reply, type Request } from './protocol.js';

/** Standard input and the files under /dev and /proc, such as that of `<(...)`, are different in each process. */
const OWN_TO_PROCESS = /(^|=)(-$|\/dev\/|\/proc\/)/;

/** Starts to listen, and resolves to the function that stops it. */
export async function serve(path: string, held: HeldCapture, run: RunCommand): Promise<() => void> {
  const clients = new Set<Socket>();
  const server = createServer((socket) => {
    clients.add(socket.setEncoding('utf8'));
    socket.on('close', () => clients.delete(socket));
    // A client that was interrupted is simply gone.
    socket.on('error', () => undefined);
    answer(socket, held, run).catch(() => socket.destroy());
  });
  await once(server.listen(path), 'listening');
  return () => {
    server.close();
    for (const client of clients) client.destroy();
  };
}

async function answer(socket: Socket, held: HeldCapture, run: RunCommand): Promise<void> {
  const send = (reply: Reply): Promise<void> =>
    new Promise((sent, failed) => {
      socket.write(`${JSON.stringify(reply)}\n`, (error) => {
        if (error) failed(error);
        else sent();
      });
    });
  for await (const request of readMessages<Request>(socket)) await send(await runFor(request, held, run, send));
}

/** Resolves to the last reply. */
async function runFor(
  { argv, cwd, env, stdout }: Request,
  held: HeldCapture,
  run: RunCommand,
  send: (reply: Reply) => Promise<void>,
): Promise<Reply> {
  const isInOtherFolder = cwd !== resolve();
  const runYourself = isInOtherFolder ? withAbsolutePaths(held) : { paths: held.paths, options: held.options };
  if (argv.some((word) => OWN_TO_PROCESS.test(word))) return { runYourself };
  // Warnings wait for the first output, because a client that has to run the command itself prints them again.
  const warnings: string[] = [];
  const afterWarnings = async (): Promise<void> => {
    if (warnings.length > 0) await send({ stderr: warnings.splice(0).join('') });
  };
  try {
    const exitCode = await run(argv, {
      env,
      stdout: { ...stdout, write: (text) => afterWarnings().then(() => send({ stdout: text })) },
      stderr: { write: (text) => warnings.push(text) },
      defaultInput: { paths: held.paths, options: held.options, held, isInOtherFolder },
    });
    await afterWarnings();
    return { exitCode };
  } catch (error) {
    if (error instanceof NotHeld) return { runYourself };
    throw error;
  }
}

function withAbsolutePaths({ paths, options }: HeldCapture): DefaultInput {
  const config = options.config ?? findConfigFile();
  const absolute = (path: string): string => resolve(path);
  const [before, audit] = [options.before?.map(absolute), options.audit?.map(absolute)];
  return { paths: paths.map(absolute), options: { ...options, before, audit, config: config && absolute(config) } };
}
