import { formatSize, OverLimit, type Limits } from '../limits.js';
import type { Chunks } from './stream.js';

/** Counts the bytes that come out of one file, over all its layers of compression, to stop a decompression bomb. */
export class Meter {
  packed = 0;
  private unpacked = 0;

  /** The size is 0 where it is not known, as for a pipe. */
  constructor(
    private readonly limits: Limits,
    private readonly size: number,
  ) {}

  async *countPacked(chunks: Chunks, onChunk?: (chunk: Uint8Array) => void): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.packed += chunk.length;
      onChunk?.(chunk);
      yield chunk;
    }
  }

  async *watch(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.unpacked += chunk.length;
      this.refuseExcess();
      yield chunk;
    }
  }

  refuseExcess(): void {
    const { unpackedBytes, ratio, ratioFloor } = this.limits;
    if (this.unpacked > unpackedBytes) throw new OverLimit(`this unpacks to over ${formatSize(unpackedBytes)}`);
    if (this.unpacked > Math.max(ratioFloor, ratio * Math.max(this.size, this.packed))) {
      throw new OverLimit(`this unpacks to over ${ratio} times its size`);
    }
  }
}
