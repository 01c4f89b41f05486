// Reads each path that the user gave, and records its size and hash.
import * as crypto from 'node:crypto';
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { sha256 } from '../../model/hash.js';
import type { Input } from '../../model/snapshot.js';
import { Meter } from '../bytes/meter.js';
import { asUnreadable, ByteStream, type Chunks } from '../bytes/stream.js';
import type { Origin } from '../contents.js';
import { listNamedPaths } from '../kustomizations.js';
import type { Collector } from './collector.js';
import { inspectFile, openFile, openPipe, openStored, type ByteSource } from './disk.js';
import { listFolders } from './names.js';
import { findFiles, type Found, type Target } from './walk.js';

/** One file on disk, or one stream. */
export interface ReadFile {
  readonly file: string;
  /** The path below the folder that was given. */
  readonly relative: string;
  readonly bytes: number;
  readonly sha256: string | undefined;
}

export interface ReadInput extends Origin {
  readonly kind: Target['kind'];
  readonly hashed: boolean;
  readonly files: ReadFile[];
  /** Some of its files were read under another path. */
  overlaps?: boolean;
}

export class InputReader {
  readonly inputs: ReadInput[] = [];
  /** Which input read each file, so that naming a file twice does not double its manifests. */
  private readonly readBy = new Map<string, ReadInput>();

  constructor(
    private readonly collector: Collector,
    private readonly hashing: boolean,
  ) {}

  async readStream(name: string, chunks: Chunks): Promise<void> {
    await this.readBytes(openPipe(name, chunks), name, this.addInput(name, 'file'), 0);
  }

  async readPath(path: string, { kind, found }: Target): Promise<void> {
    const input = this.addInput(path, kind);
    for (const entry of this.withNamedFiles(found, this.collector.files.length)) {
      if (this.collector.includes(entry.file)) await this.readEntry(entry, input);
    }
  }

  /** A file that Git ignores can still be committed, so one that a kustomization names is read after the others. */
  private *withNamedFiles(found: readonly Found[], firstFile: number): Generator<Found> {
    yield* found;
    const ignored = new Set(found.flatMap(({ file, skipped }) => (skipped ? posix.normalize(file) : [])));
    const { files } = this.collector;
    const added = new Set<string>();
    // The list grows while it is walked, as the named folders hold further kustomizations.
    for (let position = firstFile; ignored.size > 0 && position < files.length; position += 1) {
      for (const path of listNamedPaths(files[position])) {
        const isIgnored = [path, `${path}/`, ...listFolders(path)].some((each) => ignored.has(each));
        if (!isIgnored || !existsSync(path)) continue;
        for (const entry of findFiles(path).found) {
          if (!added.has(entry.file)) yield { ...entry, relative: entry.file };
          added.add(entry.file);
        }
      }
    }
  }

  private addInput(path: string, kind: Target['kind']): ReadInput {
    const input = { path, kind, hashed: this.hashing, files: [], intact: kind !== 'glob' };
    this.inputs.push(input);
    return input;
  }

  private async readEntry(entry: Found, input: ReadInput): Promise<void> {
    const { collector } = this;
    const { file, relative, problem } = entry;
    const named = input.kind === 'file';
    const source = entry.read ? openStored(file, entry.read) : openFile(file, entry.outside);
    if (entry.skipped || (problem && !named && collector.options.ignores(file, relative))) collector.skip(file, input);
    else if (problem?.code === 'link-not-followed') {
      collector.skip(`${file}/`, input);
      collector.report(file, input, problem, 'note');
    } else if (problem) collector.report(file, input, problem);
    else if (entry.listOnly) collector.found.set(file, { file, source, passedOver: false });
    else if (named || collector.admit(file, relative, input, source)) await this.readFile(source, relative, input);
    const listed = collector.found.get(file);
    if (listed) listed.linksTo = entry.linksTo;
  }

  private async readFile(file: ByteSource, relative: string, input: ReadInput): Promise<void> {
    try {
      const { identity, size, source } = inspectFile(file);
      if (identity !== undefined) {
        if ((this.readBy.get(identity) ?? input) !== input) {
          input.overlaps = true;
          input.intact = false;
          return;
        }
        this.readBy.set(identity, input);
      }
      await this.readBytes(source, relative, input, size);
    } catch (error) {
      this.collector.report(file.file, input, asUnreadable(error));
    }
  }

  private async readBytes(source: ByteSource, relative: string, input: ReadInput, size: number): Promise<void> {
    const meter = new Meter(this.collector.options.limits, size);
    const hash = this.hashing ? crypto.createHash('sha256') : undefined;
    const stream = new ByteStream(meter.countPacked(source.chunks(size), (chunk) => hash?.update(chunk)));
    try {
      await this.collector.read(stream, source, input.kind === 'file', input, meter);
      if (hash) await stream.drain();
    } finally {
      await stream.close();
    }
    const digest = stream.fault ? undefined : hash?.digest('hex');
    input.files.push({ file: source.file, relative, bytes: Math.max(size, meter.packed), sha256: digest });
  }
}

/** With `includes`, describes only the files of one capture: as that file, if it is just one. */
export function measureInput(input: ReadInput, includes?: (file: string) => boolean): Omit<Input, 'format'> {
  const files = input.files.filter(({ file }) => includes?.(file) ?? true);
  const single = input.kind === 'file' || (includes && files.length === 1) ? files[0] : undefined;
  const hashes = files.map((file) => (file.sha256 === undefined ? '' : `${file.sha256}  ${file.relative}\n`));
  const hash = single || input.kind === 'file' || !input.hashed ? single?.sha256 : sha256(hashes.join(''));
  return {
    path: input.kind === 'file' ? input.path : (single?.file ?? input.path),
    directory: !single && input.kind === 'directory',
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
    ...(hash === undefined ? {} : { sha256: hash }),
  };
}
