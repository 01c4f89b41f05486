// Recognises gzip, xz and zstd by their first bytes.
import { Unreadable } from '../limits.js';
import { inflate } from './inflate.js';
import type { ByteStream } from './stream.js';
import { decompressXz } from './xz.js';
import { decompressZstd } from './zstd.js';

export interface Compression {
  readonly name: 'gzip' | 'xz' | 'zstd';
  /** Takes small portions of input, so that a decompression bomb is noticed before it fills the memory. */
  decompress(packed: ByteStream): AsyncGenerator<Uint8Array>;
}

const UNSUPPORTED: readonly (readonly [string, RegExp])[] = [
  ['bzip2', /^425a683[1-9]314159/],
  ['7z', /^377abcaf271c/],
  ['RAR', /^526172211a07/],
];

export function findCompression(head: Buffer): Compression | undefined {
  const magic = head.toString('hex', 0, 8);
  if (magic.startsWith('1f8b')) return { name: 'gzip', decompress: (packed) => inflate(packed, 'gzip') };
  if (magic.startsWith('fd377a585a00')) return { name: 'xz', decompress: decompressXz };
  if (/^(?:28b52ffd|5.2a4d18)/.test(magic)) return { name: 'zstd', decompress: decompressZstd };
  const [name] = UNSUPPORTED.find(([, pattern]) => pattern.test(magic)) ?? [];
  if (name !== undefined)
    throw new Unreadable('unsupported-format', `${name} is not supported; unpack this file first`);
  return undefined;
}
