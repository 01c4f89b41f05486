import { counted } from '../model/words.js';

const CLEAR_LINE = '\r\u001b[K';

/** One line on standard error that says what is going on. It shows only on a terminal, and only for slow work. */
export class Progress {
  private due = performance.now() + 700;
  private shown = false;

  reading({ bytes, objects }: { bytes: number; objects: number }): void {
    this.show(`Reading: ${Math.round(bytes / 1e6)} MB, ${counted(objects, 'object')}`);
  }

  show(message: string): void {
    if (!process.stderr.isTTY || performance.now() < this.due) return;
    this.due = performance.now() + 150;
    this.shown = true;
    process.stderr.write(`${CLEAR_LINE}${message}`);
  }

  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
    this.shown = false;
  }
}
