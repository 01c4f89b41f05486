// Node aborts with a native stack trace when its heap is full, so long work checks for room as it goes.
import { getHeapStatistics } from 'node:v8';

const MEGABYTE = 2 ** 20;
/** V8's reported limit includes the young generation, which cannot hold what a program keeps. */
const YOUNG_GENERATION = 48 * MEGABYTE;
/** Garbage collection becomes very slow well before the heap is completely full. */
const FULLEST = 0.85;

export class OutOfMemory extends Error {
  /** What to do about it, as a clause. */
  readonly advice: string;
  readonly megabytes: number;

  constructor() {
    const megabytes = Math.round(getHeapStatistics().heap_size_limit / MEGABYTE);
    const advice = `set NODE_OPTIONS=--max-old-space-size=${2 * megabytes} or more`;
    super(`the input does not fit in Node's heap of ${megabytes} MB; ${advice}`);
    this.advice = advice;
    this.megabytes = megabytes;
  }
}

/** Throws `OutOfMemory` when the heap is nearly full. A call takes about a microsecond. */
export function refuseFullHeap(): void {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  if (used > FULLEST * Math.max(limit - YOUNG_GENERATION, limit / 2)) throw new OutOfMemory();
}
