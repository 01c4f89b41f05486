// The members of a zip stream, by their local headers, so that a piped, nested or truncated one reads too.
// fflate's streaming reader ends a member of unstated size at any bytes that look like a header, as an inner zip's do.
import { crc32 } from 'node:zlib';
import { Unreadable } from '../limits.js';
import { inflate } from './inflate.js';
import { readExactly, section, truncation, type Member } from './member.js';
import type { Meter } from './meter.js';
import { ByteStream } from './stream.js';

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_HEADERS = [0x02014b50, 0x06054b50, 0x06064b50];
const DESCRIPTOR = Buffer.from('PK\x07\x08', 'latin1');
const LONGEST_DESCRIPTOR = 24;
const ENCRYPTED = 1;
const SIZE_FOLLOWS = 8;
const STORED = 0;
const DEFLATED = 8;

interface Header {
  readonly name: string;
  readonly flags: number;
  readonly method: number;
  readonly size: number;
  checksum: number;
}

export function isZip(head: Buffer): boolean {
  return head.length >= 4 && [LOCAL_HEADER, ...DIRECTORY_HEADERS].includes(head.readUInt32LE());
}

export async function* readZip(archive: ByteStream, meter: Meter): AsyncGenerator<Member> {
  for (;;) {
    const signature = (await readExactly(archive, 4)).readUInt32LE();
    if (DIRECTORY_HEADERS.includes(signature)) return;
    if (signature !== LOCAL_HEADER)
      throw new Unreadable('damaged', 'the archive is damaged: a zip header is not valid');
    const header = await readHeader(archive);
    const packed = new ByteStream(
      header.flags & SIZE_FOLLOWS ? untilDescriptor(archive, header) : section(archive, header.size),
    );
    const bytes = new ByteStream(meter.watch(unpack(packed, header)));
    if (!/[/\\]$/.test(header.name)) yield { name: header.name, bytes };
    await bytes.close();
    await packed.drain();
  }
}

async function readHeader(archive: ByteStream): Promise<Header> {
  const fixed = await readExactly(archive, 26);
  const name = (await readExactly(archive, fixed.readUInt16LE(22))).toString();
  const extra = await readExactly(archive, fixed.readUInt16LE(24));
  let size = fixed.readUInt32LE(14);
  // Past 4 GB, the sizes move to extra field 1.
  for (let at = 0; size === 0xffffffff && at + 20 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === 1) size = Number(extra.readBigUInt64LE(at + 12));
  }
  return { name, size, flags: fixed.readUInt16LE(2), method: fixed.readUInt16LE(4), checksum: fixed.readUInt32LE(10) };
}

/** The true descriptor is the one that states how many bytes came before it. */
async function* untilDescriptor(archive: ByteStream, header: Header): AsyncGenerator<Buffer> {
  for (let passed = 0; ;) {
    const bytes = await archive.peek(2 * LONGEST_DESCRIPTOR);
    const searched = bytes.length - LONGEST_DESCRIPTOR;
    if (searched <= 0) throw truncation(archive);
    for (let at = bytes.indexOf(DESCRIPTOR); at >= 0 && at < searched; at = bytes.indexOf(DESCRIPTOR, at + 1)) {
      if (bytes.readUInt32LE(at + 8) !== (passed + at) % 2 ** 32) continue;
      header.checksum = bytes.readUInt32LE(at + 4);
      const body = await archive.read(at);
      await archive.read(isZip(bytes.subarray(at + 16)) ? 16 : LONGEST_DESCRIPTOR);
      yield body;
      return;
    }
    passed += searched;
    yield await archive.read(searched);
  }
}

async function* unpack(packed: ByteStream, header: Header): AsyncGenerator<Buffer> {
  if (header.flags & ENCRYPTED)
    throw new Unreadable('unsupported-format', 'this member is encrypted; unpack the archive first');
  if (header.method !== STORED && header.method !== DEFLATED) {
    throw new Unreadable(
      'unsupported-format',
      `zip compression method ${header.method} is not supported; unpack the archive first`,
    );
  }
  let checksum = 0;
  for await (const chunk of header.method === STORED ? packed.portions() : inflate(packed, 'zip')) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (packed.fault) throw packed.fault;
  if (checksum !== header.checksum) throw new Unreadable('damaged', 'the zip data is damaged');
}
