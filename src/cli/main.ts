#!/usr/bin/env node
import { CommanderError } from 'commander';
import { LookupError } from '../analyzers/find.js';
import { safe } from '../reporters/text.js';
import { Failure } from '../library/failure.js';
import { createProgram } from './program.js';

const MOST_DETAILS = 20;

// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

// A warning that cannot be shown must not change the exit code, and there is nowhere left to report the failure.
process.stderr.on('error', () => undefined);

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else fail(error);
  });

/** Never exit code 1, which a gate would take for findings. */
function fail(error: unknown): void {
  const expected =
    error instanceof Failure || error instanceof LookupError || (error instanceof Error && 'syscall' in error);
  const details = error instanceof Failure ? error.details : error instanceof LookupError ? error.candidates : [];
  const message = error instanceof Error ? error.message : String(error);
  const more = details.length > MOST_DETAILS ? [`and ${details.length - MOST_DETAILS} more`] : [];
  const lines = [
    expected ? `error: ${message}` : `internal error: ${message}`,
    ...[...details.slice(0, MOST_DETAILS), ...more].map((each) => `  ${each}`),
  ];
  process.stderr.write(`${lines.map(safe).join('\n')}\n`);
  if (!expected && error instanceof Error)
    process.stderr.write(
      process.env.OWNERGRAPH_DEBUG ? `${error.stack ?? ''}\n` : 'This is a bug. OWNERGRAPH_DEBUG=1 shows where.\n',
    );
  process.exitCode = 2;
}
