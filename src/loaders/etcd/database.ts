// Reads a bbolt file, which is what an etcd snapshot is. It is a B+ tree of pages, in little-endian byte order.
// https://github.com/etcd-io/bbolt/tree/main/internal/common
import { createHash } from 'node:crypto';
import type { ByteStream } from '../bytes/stream.js';
import { formatSize, MEGABYTE, OverLimit, Unreadable, type Limits } from '../limits.js';

const MAGIC = 0xed0cdaed;
/** A file may be larger than the largest Buffer, so it is kept in blocks. */
const BLOCK_BYTES = 4 * MEGABYTE;
const PAGE_HEADER_BYTES = 16;
const ELEMENT_BYTES = 16;
const BUCKET_HEADER_BYTES = 16;
const HASH_BYTES = 32;
const BRANCH_PAGE = 1;
const LEAF_PAGE = 2;
const PAGE_SIZES = [4096, 8192, 16_384, 32_768, 65_536];

export interface Row {
  readonly key: Buffer;
  readonly value: Buffer;
}

interface Meta {
  readonly pageSize: number;
  readonly root: number;
  readonly pageCount: number;
  readonly transaction: bigint;
}

export class Database {
  /** What is wrong with the file. The pages that are whole can still be read. */
  readonly faults: Unreadable[] = [];
  private readonly meta: Meta;
  private readonly size: number;
  private readonly visited = new Set<number>();

  private constructor(private readonly blocks: readonly Buffer[]) {
    this.size = blocks.reduce((sum, { length }) => sum + length, 0);
    // bbolt writes its two meta pages in turn, so one is whole even if a write was interrupted.
    const metas = [0, ...PAGE_SIZES].flatMap((offset) => readMeta(this.slice(offset, 80), offset) ?? []);
    const [meta] = metas.sort((a, b) => Number(b.transaction - a.transaction));
    if (!meta) throw new Unreadable('damaged', 'both header pages of the etcd snapshot are damaged');
    this.meta = meta;
    const expected = meta.pageCount * meta.pageSize;
    if (this.size < expected) {
      const message = `the etcd snapshot is truncated: it has ${this.size} of its ${expected} bytes`;
      this.faults.push(new Unreadable('truncated', message));
    } else if (!this.matchesChecksum()) {
      this.faults.push(new Unreadable('damaged', 'the etcd snapshot does not match the checksum at its end'));
    }
  }

  static async read(bytes: ByteStream, limits: Limits): Promise<Database> {
    const blocks: Buffer[] = [];
    for (let block = await bytes.read(BLOCK_BYTES); block.length > 0; block = await bytes.read(BLOCK_BYTES)) {
      if (blocks.length * BLOCK_BYTES >= limits.snapshotBytes)
        throw new OverLimit(`the etcd snapshot is larger than ${formatSize(limits.snapshotBytes)}`);
      blocks.push(block);
    }
    const database = new Database(blocks);
    if (bytes.fault) database.faults.unshift(bytes.fault);
    return database;
  }

  /** The rows of a top-level bucket, in the order of their keys. Undefined if there is no such bucket. */
  bucket(name: string): Iterable<Row> | undefined {
    const bucket = [...this.rowsBelow(this.meta.root)].find(({ key }) => key.toString() === name)?.value;
    if (!bucket || bucket.length < BUCKET_HEADER_BYTES) return undefined;
    const root = Number(bucket.readBigUInt64LE(0));
    // A small bucket has no page of its own, and follows its header.
    return root === 0 ? this.rowsOf(bucket.subarray(BUCKET_HEADER_BYTES), this.meta.root) : this.rowsBelow(root);
  }

  /** Free pages may hold rows that are long gone, so only pages that the tree leads to are read. */
  private *rowsBelow(root: number): Generator<Row> {
    const waiting = [root];
    for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
      const page = this.page(id);
      if (page?.readUInt16LE(8) === LEAF_PAGE) yield* this.rowsOf(page, id);
      else if (page?.readUInt16LE(8) !== BRANCH_PAGE) this.reportPage(id);
      else for (const at of this.elementsOf(page, id).reverse()) waiting.push(Number(page.readBigUInt64LE(at + 8)));
    }
  }

  private *rowsOf(leaf: Buffer, id: number): Generator<Row> {
    for (const at of this.elementsOf(leaf, id)) {
      const keyStart = at + leaf.readUInt32LE(at + 4);
      const valueStart = keyStart + leaf.readUInt32LE(at + 8);
      const end = valueStart + leaf.readUInt32LE(at + 12);
      if (end > leaf.length) this.reportPage(id);
      else yield { key: leaf.subarray(keyStart, valueStart), value: leaf.subarray(valueStart, end) };
    }
  }

  /** The offsets of a page's elements. */
  private elementsOf(page: Buffer, id: number): number[] {
    const count = page.length < PAGE_HEADER_BYTES ? Infinity : page.readUInt16LE(10);
    if (PAGE_HEADER_BYTES + count * ELEMENT_BYTES <= page.length)
      return Array.from({ length: count }, (_, position) => PAGE_HEADER_BYTES + position * ELEMENT_BYTES);
    this.reportPage(id);
    return [];
  }

  /** The page with those that it overflows into. No page is given twice, so a damaged tree cannot lead round a loop. */
  private page(id: number): Buffer | undefined {
    const { pageSize } = this.meta;
    const header = this.slice(id * pageSize, PAGE_HEADER_BYTES);
    if (!header || Number(header.readBigUInt64LE(0)) !== id) return undefined;
    const count = header.readUInt32LE(12) + 1;
    if ((id + count) * pageSize > this.size) return undefined;
    for (let each = id; each < id + count; each += 1) {
      if (this.visited.has(each)) return undefined;
      this.visited.add(each);
    }
    return this.slice(id * pageSize, count * pageSize);
  }

  private slice(offset: number, length: number): Buffer | undefined {
    if (offset + length > this.size) return undefined;
    const blocks = this.blocks.slice(Math.floor(offset / BLOCK_BYTES), Math.ceil((offset + length) / BLOCK_BYTES));
    const start = offset % BLOCK_BYTES;
    if (blocks.length === 1) return blocks[0]?.subarray(start, start + length);
    return Buffer.concat(
      blocks.map((block, position) => block.subarray(position === 0 ? start : 0)),
      length,
    );
  }

  private reportPage(id: number): void {
    // One fault is enough to say that the file cannot be trusted.
    if (this.faults.length === 0)
      this.faults.push(new Unreadable('damaged', `page ${id} of the etcd snapshot is damaged`));
  }

  /** `etcdctl snapshot save` appends a SHA-256. A copy of a member's own `db` file has none. */
  private matchesChecksum(): boolean {
    if (this.size % 512 !== HASH_BYTES) return true;
    const end = this.size - HASH_BYTES;
    const hash = createHash('sha256');
    for (const [position, block] of this.blocks.entries())
      hash.update(block.subarray(0, Math.max(0, end - position * BLOCK_BYTES)));
    return this.slice(end, HASH_BYTES)?.equals(hash.digest()) === true;
  }
}

/** The second meta page is one page into the file. */
function readMeta(page: Buffer | undefined, offset: number): Meta | undefined {
  if (page?.readUInt32LE(16) !== MAGIC || page.readBigUInt64LE(72) !== fnv1a(page.subarray(16, 72))) return undefined;
  const pageSize = page.readUInt32LE(24);
  if (!PAGE_SIZES.includes(pageSize) || (offset !== 0 && offset !== pageSize)) return undefined;
  return {
    pageSize,
    root: Number(page.readBigUInt64LE(32)),
    pageCount: Number(page.readBigUInt64LE(56)),
    transaction: page.readBigUInt64LE(64),
  };
}

function fnv1a(bytes: Buffer): bigint {
  return bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
}

/** k3s and RKE2 give a snapshot no extension, so it is known by the mark in either of its first two pages. */
export function startsLikeDatabase(head: Buffer): boolean {
  return [16, 4096 + 16].some((offset) => head.length >= offset + 4 && head.readUInt32LE(offset) === MAGIC);
}
