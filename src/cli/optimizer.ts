// V8's defaults suit a server that runs the same code for hours. A command is over in seconds, and on a small machine
// the threads of the optimizing compiler take much of that time away from it. These settings change no answer.
import { setFlagsFromString } from 'node:v8';

/** Reading spends its time in a few functions, which gain from having their small helpers inlined. */
export function tuneForReading(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}

/**
 * The analysis runs thousands of functions, each for a moment. It also makes its many short-lived objects in the same
 * places as the few that it keeps, which would mislead V8 into treating them all as long-lived.
 */
export function tuneForAnalysis(): void {
  setFlagsFromString('--no-turbo-inlining --no-allocation-site-pretenuring');
}
