// The characters of a text as bytes, which are read several times faster than those of a string, and four at a time.

/** Room for comparing a whole word at the last position. */
const PADDING = 128;
const BEYOND_LATIN_1 = /[^\0-\xff]/g;
// Scans never overlap, so one buffer serves all the texts that fit into it.
const shared = withView(0x40000);

export interface Codes {
  /** One byte for each character, and then a zero. */
  readonly bytes: Buffer;
  readonly view: DataView;
  /** Each byte is its character. Otherwise a letter stands in for those that do not fit a byte. */
  readonly exact: boolean;
}

function withView(size: number): Omit<Codes, 'exact'> {
  const bytes = Buffer.allocUnsafeSlow(size);
  return { bytes, view: new DataView(bytes.buffer) };
}

export function toCodes(text: string): Codes {
  const exact = text.search(BEYOND_LATIN_1) < 0;
  const { bytes, view } = text.length + PADDING < shared.bytes.length ? shared : withView(text.length + PADDING);
  bytes[bytes.write(exact ? text : text.replace(BEYOND_LATIN_1, 'x'), 'latin1')] = 0;
  return { bytes, view, exact };
}

/** The next four bytes as one number, with zeros in place of those from `end` on. */
export function fourBytesAt(view: DataView, at: number, end: number): number {
  const bytes = view.getInt32(at, true);
  return end - at >= 4 ? bytes : bytes & ((1 << (8 * (end - at))) - 1);
}

/** The result has 30 bits, which V8 stores without allocating. */
export function mix(hash: number, bytes: number): number {
  const product = Math.imul(hash ^ bytes, 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

/** The view must reach four bytes past `end`. */
export function hashOf(view: DataView, from: number, end: number): number {
  let hash = end - from;
  for (let at = from; at < end; at += 4) hash = mix(hash, fourBytesAt(view, at, end));
  return hash;
}
