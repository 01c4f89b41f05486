// Turns the bytes of one text file into its contents, a chunk at a time.
import type { FileContents } from './contents.js';
import { DocumentReader } from './documents.js';
import type { StoredFile } from './files/stored-text.js';
import { Unreadable, type Limits } from './limits.js';
import { repaired, type FileProblem } from './problems.js';
import { Cutter } from './text/cutter.js';
import { Normalizer } from './text/encoding.js';

export class TextReader {
  private readonly documents: DocumentReader;
  private readonly cutter: Cutter;
  private readonly normalizer: Normalizer;

  constructor(
    private readonly contents: FileContents,
    limits: Limits,
    storedFile?: StoredFile,
  ) {
    this.documents = new DocumentReader(contents, limits);
    this.documents.storedFile = storedFile;
    this.cutter = new Cutter(this.documents, limits);
    this.normalizer = new Normalizer((message) => {
      contents.problems.note(1, repaired(message));
    });
  }

  /** Says whether reading can go on. */
  write(chunk: Buffer, last: boolean): boolean {
    let text: Buffer | undefined;
    try {
      text = this.normalizer.convert(chunk, last);
      // Once the text has been repaired, its offsets are no longer the file's.
      if (text !== chunk) this.documents.storedFile = undefined;
      this.cutter.write(text, last);
      return true;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (text && !this.cutter.hasSkippedTooMuch) this.stop(error);
      else this.breakOff(error);
      return false;
    }
  }

  /** Stops for a reason that is reported even if nothing in the file looked like an object so far. */
  breakOff(cause: FileProblem): void {
    this.contents.problems.isKubernetesInput = true;
    this.stop(cause);
  }

  /** Keeps the items that are known to be whole, and gives up the rest of the file. */
  private stop({ code, message }: FileProblem): void {
    const { line } = this.cutter;
    this.contents.problems.stop(line, { code, message: line > 1 ? `reading stopped here: ${message}` : message });
    this.contents.problems.isKubernetesInput ||= this.cutter.holds(/\bapiVersion"?\s*:/);
    try {
      this.documents.endDocument('cut', line);
    } catch (error) {
      // A second limit was passed on the way out, and the first has been reported.
      if (!(error instanceof Unreadable)) throw error;
    }
  }

  /** Objects and list items so far, for showing progress. */
  get count(): number {
    return this.contents.objects.length + this.documents.pendingItems;
  }
}
