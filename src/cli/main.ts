#!/usr/bin/env node
import { CommanderError } from 'commander';
import { LookupError } from '../analyzers/objects/find.js';
import { Failure } from '../model/failure.js';
import { OutOfMemory } from '../model/heap.js';
import { MixedClustersError } from '../model/mixed-clusters.js';
import { safe, withoutWorkflowCommands } from '../reporters/text.js';
import { createProgram } from './program.js';
import { clearProgress } from './progress.js';

const MOST_DETAILS = 20;
/** These describe a problem with the request or the input, and their messages are written for the user. */
const EXPECTED_ERRORS = [Failure, LookupError, MixedClustersError, OutOfMemory];

// A reader that stops early, such as `head`, is not an error.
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
  })
  .finally(clearProgress);

/** The exit code is 2 and never 1, which a CI job would take to mean that there are findings. */
function fail(error: unknown): void {
  clearProgress();
  const isExpected =
    EXPECTED_ERRORS.some((type) => error instanceof type) || (error instanceof Error && 'syscall' in error);
  const message = error instanceof Error ? error.message : String(error);
  const details = error instanceof Failure ? error.details : error instanceof LookupError ? error.candidates : [];
  const more = details.length > MOST_DETAILS ? [`and ${details.length - MOST_DETAILS} more`] : [];
  const lines = [
    `${isExpected ? 'error' : 'internal error'}: ${message}`,
    ...[...details.slice(0, MOST_DETAILS), ...more].map((detail) => `  ${detail}`),
    ...(isExpected ? [] : describeBug(error)),
  ];
  process.stderr.write(withoutWorkflowCommands(`${lines.map(safe).join('\n')}\n`));
  process.exitCode = 2;
}

function describeBug(error: unknown): string[] {
  const stack = process.env.OWNERGRAPH_DEBUG && error instanceof Error ? error.stack : undefined;
  return stack?.split('\n') ?? ['This is a bug. Run it again with OWNERGRAPH_DEBUG=1 to see where it happened.'];
}
