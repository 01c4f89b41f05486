// From the document's blocks to JSON text.
import { inflateSync } from 'fflate';

/** What every view needs. The browser's own inflater is quicker, but cannot be called in the middle of a simulation. */
const AT_ONCE = ['summary', 'catalog'];

export async function createReader(packedAs: (name: string) => string): Promise<(name: string) => string> {
  const ready = await Promise.all(
    AT_ONCE.map((name) => {
      const packed = new Blob([bytesOf(packedAs(name))]).stream();
      return new Response(packed.pipeThrough(new DecompressionStream('deflate-raw'))).text();
    }),
  );
  return (name) => ready[AT_ONCE.indexOf(name)] ?? unpack(packedAs(name));
}

export function unpack(base64: string): string {
  return new TextDecoder().decode(inflateSync(bytesOf(base64)));
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let position = 0; position < bytes.length; position += 1) bytes[position] = binary.charCodeAt(position);
  return bytes;
}
