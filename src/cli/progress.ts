// One line on standard error that says what is going on. It shows only on a terminal, and only for slow work.
import { counted } from '../model/words.js';

const CLEAR_LINE = '\r\u001b[K';
const QUIET_MILLISECONDS = 700;
const REFRESH_MILLISECONDS = 150;

let shownAt: number | undefined;

export function showReading({ bytes, objects }: { bytes: number; objects: number }): void {
  if (shownAt === undefined || performance.now() - shownAt > REFRESH_MILLISECONDS)
    showProgress(`Reading: ${Math.round(bytes / 1e6)} MB, ${counted(objects, 'object')}`);
}

export function showProgress(message: string): void {
  if (!process.stderr.isTTY || performance.now() < QUIET_MILLISECONDS) return;
  shownAt = performance.now();
  process.stderr.write(`${CLEAR_LINE}${message}`);
}

/** Call this before printing anything else. */
export function clearProgress(): void {
  if (shownAt !== undefined) process.stderr.write(CLEAR_LINE);
  shownAt = undefined;
}
