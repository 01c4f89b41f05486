// The members of a tar stream, one after another. The `tar` package decodes the headers.
import * as headers from 'tar/header';
import * as pax from 'tar/pax';
import { MEGABYTE, Unreadable } from '../limits.js';
import { readExactly, section, truncation, type Member } from './member.js';
import { ByteStream } from './stream.js';

export const TAR_BLOCK = 512;
const FILE_TYPES = ['File', 'OldFile', 'ContiguousFile'];
const PAX_TYPES = ['ExtendedHeader', 'OldExtendedHeader'];
const TAR_NAME = /\.(?:tar(?:\.\w+)?|tgz|txz|tzst)$/i;
const DAMAGED = 'the archive is damaged: a tar header is not valid';

export function isTar(head: Buffer, file: string): boolean {
  const block = head.subarray(0, TAR_BLOCK);
  // A header always holds a zero byte, which text never does.
  if (block.length < TAR_BLOCK || !block.includes(0)) return false;
  // An archive with no members is only zero bytes. So is a file that was lost in a crash, so the name has to agree.
  return block.every((byte) => byte === 0) ? TAR_NAME.test(file) : decode(block)?.cksumValid === true;
}

/** The package throws a plain Error for a malformed number. */
function decode(block: Buffer): headers.Header | undefined {
  try {
    return new headers.Header(block);
  } catch {
    return undefined;
  }
}

export async function* readTar(archive: ByteStream): AsyncGenerator<Member> {
  let extended: { path?: string | number; size?: number } = {};
  // Zero blocks close an archive, but another may have been appended to it.
  let closed = false;
  for (;;) {
    const block = await archive.read(TAR_BLOCK);
    const header = block.length === TAR_BLOCK ? decode(block) : undefined;
    if (header?.nullBlock) {
      closed = true;
      continue;
    }
    if (!header?.cksumValid) {
      if (!closed) throw block.length < TAR_BLOCK ? truncation(archive) : new Unreadable('damaged', DAMAGED);
      // A checksum of the compression comes last.
      await archive.drain();
      if (archive.fault) throw archive.fault;
      return;
    }
    closed = false;
    const isExtension = PAX_TYPES.includes(header.type) || header.type.startsWith('NextFileHasLong');
    const size = (isExtension ? header.size : (extended.size ?? header.size)) ?? 0;
    if (!Number.isSafeInteger(size) || size < 0 || (isExtension && size > MEGABYTE))
      throw new Unreadable('damaged', DAMAGED);
    if (isExtension) {
      const text = (await readExactly(archive, size)).toString();
      if (header.type === 'NextFileHasLongPath') extended.path = text.replace(/\0.*/s, '');
      else if (PAX_TYPES.includes(header.type)) extended = pax.Pax.parse(text);
    } else {
      const body = new ByteStream(section(archive, size));
      // A name of digits alone comes back from the package as a number.
      const name = String(extended.path ?? header.path ?? '');
      if (FILE_TYPES.includes(header.type)) yield { name, bytes: body };
      await body.drain();
      if (body.fault) throw body.fault;
      extended = {};
    }
    await readExactly(archive, -size & (TAR_BLOCK - 1));
  }
}
