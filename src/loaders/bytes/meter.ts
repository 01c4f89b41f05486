import * as v8 from 'node:v8';
import { formatSize, MEGABYTE, OverLimit, type Limits } from '../limits.js';

/** Watches how much comes out of one file, at every level of packing together. */
export class Meter {
  packed = 0;
  private unpacked = 0;

  /** The size is 0 where it is not known, as for a pipe. */
  constructor(
    private readonly limits: Limits,
    private readonly size: number,
  ) {}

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

/** Ends the whole load: a part of the input would fit, but leave no room to answer. */
export class OutOfMemory extends Error {
  constructor(readonly file: string) {
    const megabytes = Math.round(v8.getHeapStatistics().heap_size_limit / MEGABYTE);
    super(
      `the input does not fit in Node's heap of ${megabytes} MB, so none of it was read; ` +
        `set NODE_OPTIONS=--max-old-space-size=${2 * megabytes} or more`,
    );
  }
}

const FULLEST_HEAP = 0.75;

/** Node would otherwise abort, with a native stack trace. */
export function refuseFullHeap(file: string): void {
  const heap = v8.getHeapStatistics();
  if (heap.used_heap_size > FULLEST_HEAP * heap.heap_size_limit) throw new OutOfMemory(file);
}
