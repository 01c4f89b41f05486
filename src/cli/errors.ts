import { LookupError } from '../analyzers/objects/find.js';
import { Failure } from '../model/failure.js';
import { OutOfMemory } from '../model/heap.js';
import { MixedClustersError } from '../model/mixed-clusters.js';
import type { Context } from './context.js';

const MOST_DETAILS = 20;
/** These describe a problem with the request or the input, and their messages are written for the user. */
const EXPECTED_ERRORS = [Failure, LookupError, MixedClustersError, OutOfMemory];

/** The lines to print for an error that ended a command. */
export function describeError(error: unknown, { io }: Context): string[] {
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
