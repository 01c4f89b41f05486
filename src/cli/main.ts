import type { Io } from './context.js';
import { runCommand } from './program.js';

export type { Io };

/**
 * Runs the command with the arguments that follow `ownergraph`, and resolves to its exit code.
 *
 * Node has one working directory and one environment for the whole process, and the loaders, `git` and `helm` all use
 * them. So `io.cwd` and `io.env` replace them until the command ends, and calls that give either must not overlap.
 */
export async function main(argv: readonly string[], { cwd, env, ...io }: Io): Promise<number> {
  const before = { env: process.env, cwd: cwd === undefined ? undefined : process.cwd() };
  if (cwd !== undefined) process.chdir(cwd);
  if (env) process.env = { ...env };
  try {
    return await runCommand(argv, { ...io, env: process.env });
  } finally {
    process.env = before.env;
    if (before.cwd !== undefined) process.chdir(before.cwd);
  }
}
