import { inflateSync, strToU8 } from 'fflate';

/** Turns one of the document's blocks back into bytes. */
export function unpack(base64: string): Uint8Array {
  return inflateSync(strToU8(atob(base64), true));
}
