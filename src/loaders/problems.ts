import type { Diagnostic } from '../model/snapshot.js';

const MOST_SHOWN = 100;

/** What went wrong in one file. */
export class Problems {
  /** Nothing was lost, so what the file lacks was not there. */
  intact = true;
  /** Some of the file was plainly meant as Kubernetes input. Without that, a file met in a folder is passed over. */
  meant = false;
  /** Some of the file is an unrendered template. */
  templated = false;
  errors = 0;
  private readonly found: Diagnostic[] = [];
  private said: Set<string> | undefined;
  private unshown = 0;

  constructor(private readonly file: string) {}

  error(line: number, message: string, once = false): void {
    this.intact = false;
    this.errors += 1;
    if (!once || this.isNew(message)) this.add(line, message, 'error');
  }

  /** Each repair is told once for a file, at the first place. */
  note(line: number, message: string, once = true): void {
    if (!once || this.isNew(message)) this.add(line, message, 'note');
  }

  /** Why reading stopped. It is shown however many errors came before. */
  stop(line: number, message: string): void {
    this.intact = false;
    this.errors += 1;
    this.found.push({ file: this.file, line, message, severity: 'error' });
  }

  list(): Diagnostic[] {
    if (this.unshown === 0) return this.found;
    const line = this.found.at(-1)?.line ?? 1;
    const message = `${this.unshown} more problems in this file are not shown`;
    return [...this.found, { file: this.file, line, message, severity: this.errors > 0 ? 'error' : 'note' }];
  }

  private isNew(message: string): boolean {
    this.said ??= new Set();
    return this.said.size < this.said.add(message).size;
  }

  private add(line: number, message: string, severity: Diagnostic['severity']): void {
    if (this.found.length < MOST_SHOWN) this.found.push({ file: this.file, line, message, severity });
    else this.unshown += 1;
  }
}
