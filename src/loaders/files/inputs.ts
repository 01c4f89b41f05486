// Reads each path that the user gave, and keeps account of it.
import * as crypto from 'node:crypto';
import { Meter } from '../bytes/meter.js';
import { asUnreadable, ByteStream, type Chunks } from '../bytes/stream.js';
import type { Origin } from '../contents.js';
import type { Collector } from './collector.js';
import { findOnDisk } from './disk.js';
import { findFiles, type Target } from './walk.js';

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
  private readonly seen = new Map<string, ReadInput>();

  constructor(
    private readonly collector: Collector,
    private readonly hashing: boolean,
  ) {}

  async readStream(name: string, chunks: Chunks): Promise<void> {
    const input = this.open(name, 'file');
    input.sha256 = await this.readBytes(name, true, input, chunks, 0);
  }

  async readPath(path: string): Promise<void> {
    const { collector } = this;
    const { kind, found } = findFiles(path);
    const input = this.open(path, kind);
    const hashes: string[] = [];
    for (const { file, relative, problem } of found) {
      if (problem && kind !== 'file' && collector.ignores(file, relative)) input.intact = false;
      else if (problem) collector.report(file, input, problem.message, problem.severity);
      else if (kind === 'file' || collector.wants(file, relative, input)) {
        const hash = await this.readFile(file, kind === 'file', input);
        if (kind === 'file') input.sha256 = hash;
        else if (hash !== undefined) hashes.push(`${hash}  ${relative}\n`);
      }
    }
    if (kind !== 'file' && this.hashing)
      input.sha256 = crypto.createHash('sha256').update(hashes.join('')).digest('hex');
  }

  private open(path: string, kind: Target['kind']): ReadInput {
    const input = { path, directory: kind === 'directory', bytes: 0, intact: kind !== 'glob' };
    this.inputs.push(input);
    return input;
  }

  private async readFile(file: string, named: boolean, input: ReadInput): Promise<string | undefined> {
    try {
      const { identity, size, chunks } = findOnDisk(file);
      if (identity !== undefined) {
        if ((this.seen.get(identity) ?? input) !== input) {
          input.overlaps = true;
          input.intact = false;
          return undefined;
        }
        this.seen.set(identity, input);
      }
      return await this.readBytes(file, named, input, chunks(), size);
    } catch (error) {
      this.collector.report(file, input, asUnreadable(error).message);
      return undefined;
    }
  }

  private async readBytes(
    file: string,
    named: boolean,
    input: ReadInput,
    chunks: Chunks,
    size: number,
  ): Promise<string | undefined> {
    const meter = new Meter(this.collector.limits, size);
    const hash = this.hashing ? crypto.createHash('sha256') : undefined;
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        // A stream with an encoding set gives strings.
        const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
        meter.packed += bytes.length;
        hash?.update(bytes);
        yield bytes;
      }
    }
    const stream = new ByteStream(counted());
    try {
      await this.collector.read(stream, { file, named, origin: input, meter, depth: 0 });
      if (hash) await stream.drain();
    } finally {
      await stream.close();
    }
    input.bytes += Math.max(size, meter.packed);
    return stream.fault ? undefined : hash?.digest('hex');
  }
}
