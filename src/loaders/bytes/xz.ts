import xz from 'xz-decompress';
import { Unreadable } from '../limits.js';
import { describeDamage, type ByteStream } from './stream.js';
import { decodeWithSha256, hasSha256Checks } from './xz-sha256.js';

const NEXT_XZ_STREAM = Buffer.from('YZ\xfd7zXZ\0', 'latin1');

export async function* decompressXz(packed: ByteStream): AsyncGenerator<Uint8Array> {
  yield* (await hasSha256Checks(packed)) ? decodeWithSha256(packed, decode) : decode(packed);
  if ((await packed.peek(1)).some((byte) => byte !== 0)) refuseSecondStream();
}

function refuseSecondStream(): never {
  throw new Unreadable('unsupported-format', 'more data follows the first xz stream; unpack this file first');
}

async function* decode(packed: ByteStream): AsyncGenerator<Uint8Array> {
  const seen = { end: false, secondStream: false };
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const portion = await packed.readSome();
    seen.end = portion.length === 0;
    seen.secondStream ||= portion.includes(NEXT_XZ_STREAM);
    if (seen.end) controller.close();
    else controller.enqueue(portion);
  };
  try {
    yield* new xz.XzReadableStream(new ReadableStream({ pull }, { highWaterMark: 0 }));
  } catch {
    // The package reports damage with a plain Error.
    throw packed.fault ?? describeDamage('xz', seen.end);
  }
  if (seen.secondStream) refuseSecondStream();
}
