// Reads each path that the user gave, and records its size and hash.
import * as crypto from 'node:crypto';
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { sha256 } from '../../model/hash.js';
import { Meter } from '../bytes/meter.js';
import { asUnreadable, ByteStream, type Chunks } from '../bytes/stream.js';
import type { Origin } from '../contents.js';
import { listNamedPaths } from '../kustomizations.js';
import type { Collector } from './collector.js';
import { inspectFile, openFile, openPipe, type ByteSource } from './disk.js';
import { listFolders } from './names.js';
import { findFiles, type Found, type Target } from './walk.js';

export interface ReadInput extends Origin {
  readonly directory: boolean;
  bytes: number;
  sha256?: string;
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
    const input = this.addInput(name, 'file');
    input.sha256 = await this.readBytes(openPipe(name, chunks), true, input, 0);
  }

  async readPath(path: string): Promise<void> {
    const { kind, found } = findFiles(path);
    const input = this.addInput(path, kind);
    const firstFile = this.collector.files.length;
    const hashes: string[] = [];
    for (const entry of this.withNamedFiles(found, firstFile)) {
      if (!this.collector.includes(entry.file)) continue;
      const hash = await this.readEntry(entry, kind === 'file', input);
      if (kind === 'file') input.sha256 = hash;
      else if (hash !== undefined) hashes.push(`${hash}  ${entry.relative}\n`);
    }
    if (kind !== 'file' && this.hashing) input.sha256 = sha256(hashes.join(''));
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
    const input = { path, directory: kind === 'directory', bytes: 0, intact: kind !== 'glob' };
    this.inputs.push(input);
    return input;
  }

  /** Returns the file's hash, if hashes are wanted and the file was read. */
  private async readEntry(entry: Found, named: boolean, input: ReadInput): Promise<string | undefined> {
    const { collector } = this;
    const { file, relative, problem } = entry;
    const source = openFile(file, entry.outside);
    if (entry.skipped || (problem && !named && collector.options.ignores(file, relative))) collector.skip(file, input);
    else if (problem?.code === 'link-not-followed') {
      collector.skip(`${file}/`, input);
      collector.report(file, input, problem, 'note');
    } else if (problem) collector.report(file, input, problem);
    else if (entry.listOnly) collector.found.set(file, { file, source, passedOver: false });
    else if (named || collector.admit(file, relative, input, source)) return this.readFile(source, named, input);
    return undefined;
  }

  private async readFile(file: ByteSource, named: boolean, input: ReadInput): Promise<string | undefined> {
    try {
      const { identity, size, source } = inspectFile(file);
      if (identity !== undefined) {
        if ((this.readBy.get(identity) ?? input) !== input) {
          input.overlaps = true;
          input.intact = false;
          return undefined;
        }
        this.readBy.set(identity, input);
      }
      return await this.readBytes(source, named, input, size);
    } catch (error) {
      this.collector.report(file.file, input, asUnreadable(error));
      return undefined;
    }
  }

  private async readBytes(
    source: ByteSource,
    named: boolean,
    input: ReadInput,
    size: number,
  ): Promise<string | undefined> {
    const meter = new Meter(this.collector.options.limits, size);
    const hash = this.hashing ? crypto.createHash('sha256') : undefined;
    const stream = new ByteStream(meter.countPacked(source.chunks(), (chunk) => hash?.update(chunk)));
    try {
      await this.collector.read(stream, source, named, input, meter);
      if (hash) await stream.drain();
    } finally {
      await stream.close();
    }
    input.bytes += Math.max(size, meter.packed);
    return stream.fault ? undefined : hash?.digest('hex');
  }
}
