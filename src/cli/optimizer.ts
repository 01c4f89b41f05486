import { setFlagsFromString } from 'node:v8';

/**
 * Call this once the input is read. V8's defaults suit reading, where a few small functions make objects that last.
 * The analysis runs thousands of functions, and inlining those keeps the compiler's threads busy for longer than it
 * saves. It also makes most objects for a moment, in the same places as the few that it keeps.
 */
export function tuneForAnalysis(): void {
  setFlagsFromString('--no-turbo-inlining --no-allocation-site-pretenuring');
}
