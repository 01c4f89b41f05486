// Opens compressed data and archives, and hands each plain file inside to a visitor.
import { Unreadable } from '../limits.js';
import { findCompression, type Compression } from './compression.js';
import { normalizeMemberName, type Member } from './member.js';
import type { Meter } from './meter.js';
import { asUnreadable, ByteStream } from './stream.js';
import { isTar, readTar, TAR_BLOCK } from './tar.js';
import { isZip, readZip } from './zip.js';

export interface Visitor {
  /** Whether to open a member of an archive. `relative` is its path inside that archive. */
  wants(file: string, relative: string): boolean;
  read(bytes: ByteStream, file: string): Promise<void>;
  fail(file: string, problem: Unreadable): void;
  /** Whether the rest of an archive can be left unread. */
  isDone?(): boolean;
}

const MOST_NESTED_ARCHIVES = 2;
const MOST_COMPRESSION_LAYERS = 3;

/** Unpacks one file on disk, or one stream. A member of an archive is named `ARCHIVE/member`. */
export class Unpacker {
  private archiveDepth = 0;
  private isInsideXz = false;

  constructor(
    private readonly visitor: Visitor,
    private readonly meter: Meter,
  ) {}

  async open(bytes: ByteStream, file: string, layers = 0): Promise<void> {
    try {
      const head = await bytes.peek(TAR_BLOCK);
      // Too few bytes arrived to tell a tar header from other binary data.
      if (bytes.fault && head.length < TAR_BLOCK && head.includes(0)) throw bytes.fault;
      const compression = findCompression(head);
      if (compression) await this.decompress(compression, bytes, file, layers);
      else if (isZip(head)) await this.openMembers(readZip(bytes, this.meter), file);
      else if (isTar(head, file)) await this.openMembers(readTar(bytes), file);
      else await this.visitor.read(bytes, file);
    } catch (error) {
      this.visitor.fail(file, asUnreadable(error));
    }
  }

  private async decompress(compression: Compression, packed: ByteStream, file: string, layers: number): Promise<void> {
    if (layers >= MOST_COMPRESSION_LAYERS) {
      throw new Unreadable('unsupported-format', 'this is compressed many times over; unpack it first');
    }
    // The xz decoder runs one stream at a time, so an inner one would wait for the outer one forever.
    const wasInsideXz = this.isInsideXz;
    if (wasInsideXz && compression.name === 'xz') {
      throw new Unreadable('unsupported-format', 'xz inside xz is not supported; unpack the outer file first');
    }
    this.isInsideXz ||= compression.name === 'xz';
    const unpacked = new ByteStream(this.meter.watch(compression.decompress(packed)));
    try {
      await this.open(unpacked, file, layers + 1);
    } finally {
      this.isInsideXz = wasInsideXz;
      await unpacked.close();
    }
  }

  private async openMembers(members: AsyncIterable<Member>, archive: string): Promise<void> {
    if (this.archiveDepth >= MOST_NESTED_ARCHIVES) {
      throw new Unreadable('unsupported-format', 'archives are opened two deep; unpack the outer one first');
    }
    this.archiveDepth += 1;
    try {
      for await (const member of members) {
        const relative = normalizeMemberName(member.name);
        const file = `${archive}/${relative}`;
        if (this.visitor.wants(file, relative)) await this.open(member.bytes, file);
        if (this.visitor.isDone?.()) return;
        this.meter.refuseExcess();
      }
    } finally {
      this.archiveDepth -= 1;
    }
  }
}
