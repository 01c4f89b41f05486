import type { Diagnostic, DiagnosticCode } from '../model/snapshot.js';

const MOST_SHOWN = 100;

/** A diagnostic without its place. */
export interface FileProblem {
  readonly code: DiagnosticCode;
  readonly message: string;
}

/** The problem of a file that was read after all, once something in it was corrected or skipped. */
export function repaired(message: string): FileProblem {
  return { code: 'repaired', message };
}

/** What went wrong in one file. */
export class Problems {
  /** Nothing was lost, so an object that the file lacks was never in it. */
  intact = true;
  /** Some of the file was plainly meant as Kubernetes input. Otherwise a file found in a folder is passed over. */
  isKubernetesInput = false;
  /** Some of the file is an unrendered template. */
  templated = false;
  errors = 0;
  private readonly found: Diagnostic[] = [];
  private notShown = 0;

  constructor(private readonly file: string) {}

  error(line: number, problem: FileProblem): void {
    this.intact = false;
    this.errors += 1;
    const isTemplate = problem.code === 'unrendered-template';
    // A template fails in many places for one reason.
    if (!isTemplate || !this.templated) this.add(line, problem, 'error');
    this.templated ||= isTemplate;
  }

  /** Each object that was left out is reported. Any other note appears once for a file, at its first place. */
  note(line: number, problem: FileProblem): void {
    const isRepeat =
      problem.code !== 'object-left-out' && this.found.some(({ message }) => message === problem.message);
    if (!isRepeat) this.add(line, problem, 'note');
  }

  /** Records why reading stopped. It is shown however many errors came before. */
  stop(line: number, { code, message }: FileProblem): void {
    this.intact = false;
    this.errors += 1;
    this.found.push({ file: this.file, line, code, message, severity: 'error' });
  }

  list(): Diagnostic[] {
    if (this.notShown === 0) return this.found;
    const line = this.found.at(-1)?.line ?? 1;
    const message = `${this.notShown} more problems in this file are not shown`;
    const severity = this.errors > 0 ? 'error' : 'note';
    return [...this.found, { file: this.file, line, code: 'more-problems', message, severity }];
  }

  private add(line: number, { code, message }: FileProblem, severity: Diagnostic['severity']): void {
    if (this.found.length < MOST_SHOWN) this.found.push({ file: this.file, line, code, message, severity });
    else this.notShown += 1;
  }
}
