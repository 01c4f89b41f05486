// Asks the parent of `ownergraph shell` to answer a command. It must import almost nothing: its start is the whole wait.
import { connect } from 'node:net';
import type { Io } from '../context.js';
import type { DefaultInput } from '../default-input.js';
import { readMessages, type Reply, type Request } from './protocol.js';

/** Resolves to the exit code, or else to the default input with which this process must run the command itself. */
export async function askParent(path: string, request: Request, io: Io): Promise<number | DefaultInput | undefined> {
  const socket = connect(path).setEncoding('utf8');
  socket.write(`${JSON.stringify(request)}\n`);
  let hasReader = true;
  try {
    for await (const reply of readMessages<Reply>(socket)) {
      if ('runYourself' in reply) return reply.runYourself;
      if ('exitCode' in reply) return reply.exitCode;
      if ('stderr' in reply) io.stderr.write(reply.stderr);
      else if (hasReader) hasReader = await print(reply.stdout, io);
    }
    throw new Error('the shell that held the capture ended before its answer did');
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    // A terminal multiplexer can outlive the shell that it was started from, and keeps the variable.
    if (syscall === 'connect') return undefined;
    io.stderr.write(`error: ${message}\n`);
    return 2;
  }
}

/** A reader that stops early, such as `head`, is not an error, and the exit code is still to come. */
async function print(text: string, io: Io): Promise<boolean> {
  try {
    await io.stdout.write(text);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return false;
    throw error;
  }
}
