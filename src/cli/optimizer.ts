import { setFlagsFromString } from 'node:v8';

/**
 * Call this once the input is read. Reading spends its time in a few small functions, which gain from inlining. The
 * analysis runs thousands, and inlining those keeps the compiler's threads busy for longer than it saves.
 */
export function stopInlining(): void {
  setFlagsFromString('--no-turbo-inlining');
}
