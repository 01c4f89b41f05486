// Reads the text files of one load into their contents, and keeps a list of every file that was found.
import { refuseFullHeap } from '../../model/heap.js';
import { isAuditLog, readAuditLog } from '../audit/reader.js';
import type { Meter } from '../bytes/meter.js';
import type { ByteStream } from '../bytes/stream.js';
import { Unpacker, type Visitor } from '../bytes/unpack.js';
import { FileContents, type Origin } from '../contents.js';
import { startsLikeDatabase } from '../etcd/database.js';
import type { Limits } from '../limits.js';
import type { FileProblem } from '../problems.js';
import type { Progress } from '../options.js';
import { TextReader } from '../reader.js';
import { decodeText } from '../text/encoding.js';
import { startsLikeObjects } from '../text/noise.js';
import { CHUNK_BYTES, SMALL_CHUNK_BYTES, type ByteSource } from './disk.js';
import { isInToolFolder, keepsText, mayBeTemplate, roleOf } from './names.js';
import { StoredFile } from './stored-text.js';

export interface FoundFile {
  /** A folder that was not entered ends with a slash. */
  readonly file: string;
  /** Where the file, or the archive that holds it, can be read again. Absent for an ignored file. */
  readonly source?: ByteSource;
  /** It was not parsed, because of its name or its first bytes. */
  passedOver: boolean;
  /** It is a link to this file or folder of the same input. */
  linksTo?: string;
}

export interface CollectorOptions {
  readonly limits: Limits;
  /** Whether the user's settings leave this file out. */
  readonly ignores: (file: string, relative: string) => boolean;
  /** Whether the start of a file shows that it is not needed. */
  readonly ignoresContent?: (start: Buffer) => boolean;
  /** Restricts the load to the files of one capture. */
  readonly includes?: (file: string) => boolean;
  readonly keepText?: boolean;
  readonly onProgress?: (progress: Progress) => void;
  readonly onFileRead?: (contents: FileContents) => void;
}

const SAMPLE_BYTES = 16_384;
/** About what it costs to remember one file, even an empty one. */
const BYTES_PER_FILE = 1024;

export class Collector {
  readonly files: FileContents[] = [];
  readonly found = new Map<string, FoundFile>();
  /** The file that is being read, to name if memory runs out. */
  currentFile = '';
  private bytes = 0;
  private objects = 0;
  private bytesSinceHeapCheck = 0;

  constructor(readonly options: CollectorOptions) {}

  includes(file: string): boolean {
    return this.options.includes?.(file) ?? true;
  }

  /** Lists a file that was found in a folder or an archive, and says whether it is worth opening. */
  admit(file: string, relative: string, origin: Origin, source: ByteSource): boolean {
    if (this.options.ignores(file, relative)) {
      this.skip(file, origin);
      return false;
    }
    const passedOver = roleOf(file) === 'other';
    this.found.set(file, { file, source, passedOver });
    this.checkHeap(BYTES_PER_FILE);
    return !passedOver;
  }

  /** Lists an ignored file or folder. What it might have held can no longer be called absent. */
  skip(file: string, origin: Origin): void {
    if (roleOf(file) === 'data' || roleOf(file) === 'maybe') origin.intact = false;
    this.found.set(file, { file, passedOver: !file.endsWith('/') });
  }

  report(file: string, origin: Origin, problem: FileProblem, severity: 'error' | 'note' = 'error'): void {
    const contents = new FileContents(file, false, origin, this.options.limits);
    contents.problems.isKubernetesInput = true;
    if (severity === 'error') contents.problems.stop(1, problem);
    else contents.problems.note(1, problem);
    origin.intact = false;
    this.files.push(contents);
  }

  /** `named` says that the user gave this very file, and not a folder that holds it. */
  async read(bytes: ByteStream, source: ByteSource, named: boolean, origin: Origin, meter: Meter): Promise<void> {
    this.currentFile = source.file;
    if (named) this.found.set(source.file, { file: source.file, source, passedOver: false });
    const visitor: Visitor = {
      wants: (file, relative) =>
        !isInToolFolder(relative) && this.includes(file) && this.admit(file, relative, origin, source),
      read: (text, file) => {
        const isPlainFile = text === bytes && source.kind !== 'pipe' && !source.read;
        return this.readText(
          text,
          new FileContents(file, named && file === source.file, origin, this.options.limits),
          isPlainFile,
        );
      },
      fail: (file, problem) => {
        this.report(file, origin, problem);
      },
    };
    await new Unpacker(visitor, meter).open(bytes, source.file);
  }

  private async readText(bytes: ByteStream, contents: FileContents, isPlainFile: boolean): Promise<void> {
    const { file, named } = contents;
    const sample = await bytes.peek(SAMPLE_BYTES);
    if (!named && this.options.ignoresContent?.(sample)) return;
    if (startsLikeDatabase(sample)) return this.readEtcdSnapshot(bytes, contents);
    const start = decodeText(sample.subarray(0, SAMPLE_BYTES));
    if (await isAuditLog(bytes, start)) {
      this.files.push(contents);
      return readAuditLog(bytes, contents, this.options.limits, (size) => {
        this.advance(size, 0);
      });
    }
    const role = roleOf(file);
    const isData = named || role === 'data' || (role !== 'audit' && startsLikeObjects(start));
    const keep = keepsText(file);
    if (!isData && !keep) {
      const found = this.found.get(file);
      if (found) found.passedOver = true;
      return;
    }
    this.files.push(contents);
    if (keep && (await bytes.peek(CHUNK_BYTES)).length < CHUNK_BYTES && !bytes.fault) {
      const whole = await bytes.peek(CHUNK_BYTES);
      contents.text = decodeText(whole);
      // Whether it is a template shows only once the files beside it are known.
      contents.isUnparsed = isData && mayBeTemplate(file);
      if (contents.isUnparsed || !isData) this.advance(whole.length, 0);
    }
    if (contents.text === undefined || (isData && !contents.isUnparsed)) await this.parse(bytes, contents, isPlainFile);
    this.options.onFileRead?.(contents);
  }

  private async readEtcdSnapshot(bytes: ByteStream, contents: FileContents): Promise<void> {
    // The decoder and its table of types are loaded only when they are needed.
    const { readSnapshot } = await import('../etcd/snapshot.js');
    await readSnapshot(bytes, contents, this.options.limits);
    this.files.push(contents);
    this.advance(0, contents.objects.length);
    this.options.onFileRead?.(contents);
  }

  private async parse(bytes: ByteStream, contents: FileContents, isPlainFile: boolean): Promise<void> {
    const { limits, keepText } = this.options;
    const staysOnDisk = isPlainFile && !keepText && (await bytes.peek(CHUNK_BYTES)).length >= CHUNK_BYTES;
    const reader = new TextReader(contents, limits, staysOnDisk ? new StoredFile(contents.file) : undefined);
    const size = staysOnDisk ? SMALL_CHUNK_BYTES : CHUNK_BYTES;
    for (let counted = 0; ; counted = reader.count) {
      const chunk = await bytes.read(size);
      const isLast = chunk.length < size;
      const canContinue = reader.write(chunk, isLast && !bytes.fault);
      if (canContinue && isLast && bytes.fault) reader.breakOff(bytes.fault);
      this.advance(chunk.length, reader.count - counted);
      if (isLast || !canContinue) return;
    }
  }

  private advance(bytes: number, objects: number): void {
    this.bytes += bytes;
    this.objects += objects;
    this.options.onProgress?.({ bytes: this.bytes, objects: this.objects });
    this.checkHeap(bytes);
  }

  private checkHeap(bytes: number): void {
    this.bytesSinceHeapCheck += bytes;
    if (this.bytesSinceHeapCheck < CHUNK_BYTES) return;
    this.bytesSinceHeapCheck = 0;
    refuseFullHeap();
  }
}
