import { CommanderError } from 'commander';
import { LookupError } from '../analyzers/objects/find.js';
import { Failure } from '../model/failure.js';
import { OutOfMemory } from '../model/heap.js';
import { MixedClustersError } from '../model/mixed-clusters.js';
import { Context, type Io } from './context.js';
import { createProgram } from './program.js';

export type { Io };

const MOST_DETAILS = 20;
/** These describe a problem with the request or the input, and their messages are written for the user. */
const EXPECTED_ERRORS = [Failure, LookupError, MixedClustersError, OutOfMemory];

/**
 * Runs the command with the arguments that follow `ownergraph`, and resolves to its exit code. It never rejects.
 *
 * Node has one working directory and one environment for the whole process, and the loaders, `git` and `helm` all use
 * them. So `io.cwd` and `io.env` replace them until the command ends, and calls that give either must not overlap.
 */
export async function main(argv: readonly string[], io: Io): Promise<number> {
  const { env } = process;
  let cwd: string | undefined;
  const context = new Context(argv, { ...io, env: io.env ?? env });
  try {
    if (io.env) process.env = { ...io.env };
    if (io.cwd !== undefined) {
      cwd = process.cwd();
      process.chdir(io.cwd);
    }
    await createProgram(context).parseAsync(argv, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    // A reader that stops early, such as `head`, is not an error.
    if (error instanceof Error && 'code' in error && error.code === 'EPIPE') return context.exitCode;
    for (const line of describeError(error, context)) context.warn(line);
    // Never 1, which a CI job would take to mean that there are findings.
    return 2;
  } finally {
    context.progress.clear();
    process.env = env;
    if (cwd !== undefined) process.chdir(cwd);
  }
}

function describeError(error: unknown, { io }: Context): string[] {
  const isExpected =
    EXPECTED_ERRORS.some((type) => error instanceof type) || (error instanceof Error && 'syscall' in error);
  const message = error instanceof Error ? error.message : String(error);
  if (!isExpected) {
    const stack = io.env.OWNERGRAPH_DEBUG && error instanceof Error ? error.stack?.split('\n') : undefined;
    const advice = 'This is a bug. Run it again with OWNERGRAPH_DEBUG=1 to see where it happened.';
    return [`internal error: ${message}`, ...(stack ?? [advice])];
  }
  const details = error instanceof Failure ? error.details : error instanceof LookupError ? error.candidates : [];
  const more = details.length > MOST_DETAILS ? [`and ${details.length - MOST_DETAILS} more`] : [];
  return [`error: ${message}`, ...[...details.slice(0, MOST_DETAILS), ...more].map((detail) => `  ${detail}`)];
}
