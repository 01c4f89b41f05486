// One line on standard error that says what is going on. It shows only on a terminal, and only for slow work.
import { counted } from '../model/words.js';

const CLEAR_LINE = '\r\u001b[K';
const QUIET_MILLISECONDS = 600;
const REFRESH_MILLISECONDS = 150;

export class Progress {
  private readonly startedAt = performance.now();
  private shownAt: number | undefined;

  constructor(private readonly stderr: { write(text: string): unknown; readonly isTTY?: boolean }) {}

  showReading({ bytes, objects }: { bytes: number; objects: number }): void {
    if (this.shownAt === undefined || performance.now() - this.shownAt > REFRESH_MILLISECONDS)
      this.show(`Reading: ${Math.round(bytes / 1e6)} MB, ${counted(objects, 'object')}`);
  }

  show(message: string): void {
    if (!this.stderr.isTTY || performance.now() - this.startedAt < QUIET_MILLISECONDS) return;
    this.shownAt = performance.now();
    this.stderr.write(`${CLEAR_LINE}${message}`);
  }

  /** Call this before printing anything else. */
  clear(): void {
    if (this.shownAt !== undefined) this.stderr.write(CLEAR_LINE);
    this.shownAt = undefined;
  }
}
