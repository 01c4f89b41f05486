import { inflateSync, strFromU8, strToU8 } from 'fflate';

/** Turns one of the document's blocks back into JSON text. */
export function unpack(base64: string): string {
  return strFromU8(inflateSync(strToU8(atob(base64), true)));
}
