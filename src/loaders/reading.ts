// One pass over the paths that the user gave.
import { existsSync, statSync } from 'node:fs';
import { OutOfMemory } from '../model/heap.js';
import type { Snapshot } from '../model/snapshot.js';
import { assemble } from './assemble.js';
import type { Fingerprint } from './captures/fingerprint.js';
import { Survey } from './captures/survey.js';
import type { FileContents } from './contents.js';
import { Collector } from './files/collector.js';
import { InputReader } from './files/inputs.js';
import { createIgnore, findFiles, type Target } from './files/walk.js';
import { scaleLimits } from './limits.js';
import { LookupFilter } from './lookup.js';
import type { LoadOptions } from './options.js';
import { forgetWords } from './syntax/words.js';

interface Mode {
  /** Reads only these files. */
  readonly includes?: (file: string) => boolean;
  /** Once a second capture appears, keeps only what is needed to tell the captures apart. */
  readonly forgetsFleet?: boolean;
  /** The files that the path stands for, in place of those on disk. */
  readonly target?: Target;
}

const STDIN = '<stdin>';

export class Reading {
  /** The files' contents were dropped, so they have to be read again. */
  hasForgotten = false;
  private readonly survey = new Survey();
  private readonly collector: Collector;
  private readonly reader: InputReader;
  private outOfMemory: OutOfMemory | undefined;
  private mayForget = false;
  private objects = 0;
  private objectsAtLastSurvey = 0;

  constructor(
    private readonly options: LoadOptions,
    private readonly mode: Mode = {},
  ) {
    const isIgnored = createIgnore(options.ignore ?? []);
    const filter = LookupFilter.for(options.lookup);
    this.collector = new Collector({
      limits: scaleLimits(options.limitFactor),
      ignores: (file, relative) => isIgnored(file, relative) || filter?.skips(file) === true,
      ignoresContent: (start) => filter?.skipsContent(start) === true,
      includes: mode.includes,
      keepText: options.keepText,
      onProgress: options.onProgress,
      onFileRead: (contents) => {
        filter?.note(contents);
        this.surveyFile(contents);
      },
    });
    this.reader = new InputReader(this.collector, options.hash ?? false);
  }

  async readPaths(paths: readonly string[]): Promise<void> {
    this.mayForget = this.mode.forgetsFleet === true && !paths.some(isPipe);
    await this.guard(async () => {
      for (const path of paths) {
        if (path !== '-')
          await this.reader.readPath(path, this.mode.target ?? findFiles(path, this.options.asRepository));
        else if (this.collector.includes(STDIN))
          await this.reader.readStream(STDIN, this.options.stdin ?? process.stdin);
      }
    });
  }

  async readText(text: string, file: string): Promise<void> {
    await this.guard(() => this.reader.readStream(file, [Buffer.from(text)]));
  }

  /** Returns the captures if there are several, and otherwise an empty list. */
  findCaptures(): Fingerprint[] {
    return this.outOfMemory ? [] : this.survey.findCaptures();
  }

  /** With `includes`, builds the snapshot of some of the files. A file may be part of only one snapshot. */
  assemble(includes?: (file: string) => boolean, besideCaptures = false): Snapshot {
    if (this.outOfMemory) return this.describeOutOfMemory(this.outOfMemory);
    const isIncluded = ({ file }: { file: string }): boolean => includes?.(file) ?? true;
    const files = this.collector.files.filter(isIncluded);
    const found = [...this.collector.found.values()].filter(isIncluded);
    const origins = new Set(files.map(({ origin }) => origin));
    const inputs = this.reader.inputs.filter((input) => !includes || origins.has(input));
    try {
      return assemble(
        { inputs, files, found, limits: this.collector.options.limits, includes, besideCaptures },
        this.options.coverage,
      );
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      return this.describeOutOfMemory(error);
    } finally {
      forgetWords();
    }
  }

  private async guard(read: () => Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.outOfMemory = error;
      this.hasForgotten = false;
    }
  }

  private surveyFile(contents: FileContents): void {
    if (this.mode.includes) return;
    this.survey.add(contents);
    this.objects += contents.objects.length;
    // Surveying only when the input has grown by half keeps the total work linear.
    if (this.mayForget && !this.hasForgotten && this.objects > 1.5 * this.objectsAtLastSurvey) {
      this.objectsAtLastSurvey = this.objects;
      this.hasForgotten = this.survey.findCaptures().length > 0;
    }
    if (!this.hasForgotten) return;
    this.survey.takeFingerprints();
    this.collector.files.length = 0;
    forgetWords();
  }

  private describeOutOfMemory({ megabytes, advice }: OutOfMemory): Snapshot {
    const { currentFile: file, options } = this.collector;
    const message = `the input does not fit in Node's heap of ${megabytes} MB, so none of it was read; ${advice}`;
    const empty = assemble({ inputs: [], files: [], found: [], limits: options.limits }, undefined);
    return { ...empty, diagnostics: [{ file, line: 1, code: 'out-of-memory', message, severity: 'error' }] };
  }
}

/** A pipe cannot be read a second time. */
function isPipe(path: string): boolean {
  return path === '-' || (existsSync(path) && !statSync(path).isFile() && !statSync(path).isDirectory());
}
