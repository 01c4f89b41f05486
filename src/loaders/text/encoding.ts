// Converts text as editors, shells and chat windows save it to UTF-8 with plain line breaks. No line is added or lost.
import { Unreadable } from '../limits.js';

const NOTHING: Buffer = Buffer.alloc(0);
const SAMPLE_BYTES = 65_536;
// eslint-disable-next-line no-control-regex -- terminal colour codes
const COLOUR = /\x1b\[[\d;?]*[a-zA-Z]/g;
const HARD_INDENT = /^(?: |\xc2\xa0)+/gm;
const HARD_SPACE_AFTER_KEY = /^([ -]*[\w./-]+:)\xc2\xa0/gm;

export class Normalizer {
  private started = false;
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private readonly repairs: ((text: string) => string)[] = [];
  private held = NOTHING;

  constructor(private readonly note: (message: string) => void) {}

  /** The first chunk must be the whole file or a fair sample of it. */
  convert(chunk: Buffer, last: boolean): Buffer {
    if (!this.started) this.decoder = chooseDecoder(chunk);
    let bytes = this.decoder ? Buffer.from(this.decoder.decode(chunk, { stream: !last })) : chunk;
    if (!this.started) this.chooseRepairs(bytes.toString('latin1', 0, SAMPLE_BYTES));
    this.started = true;
    if (this.held.length > 0) bytes = Buffer.concat([this.held, bytes]);
    this.held = NOTHING;
    if (this.repairs.length === 0 && !bytes.includes('\r')) return bytes;

    // A repair sees whole lines.
    const end = last ? bytes.length : bytes.lastIndexOf('\n') + 1 || bytes.length;
    this.held = bytes.subarray(end);
    const text = bytes.toString('latin1', 0, end).replace(/\r\r?\n/g, '\n');
    return Buffer.from(
      this.repairs.reduce((repaired, repair) => repair(repaired), text),
      'latin1',
    );
  }

  private chooseRepairs(sample: string): void {
    if (sample.slice(0, 1024).includes('\0'))
      throw new Unreadable('unsupported-format', 'this is a binary file, not YAML or JSON');
    if (sample.includes('\r') && !sample.trimEnd().includes('\n')) {
      this.repairs.push((text) => text.replaceAll('\r', '\n'));
    }
    if (sample.slice(0, 1024).includes('\x1b[')) {
      this.note('terminal colour codes were removed');
      this.repairs.push((text) => text.replace(COLOUR, ''));
    }
    if (!sample.includes('\xa0')) return;
    // In valid YAML the first indented line is never inside a string.
    if (/^[ \xc2].*/m.exec(sample)?.[0].trimStart().startsWith('\xc2\xa0')) {
      this.note('no-break spaces in the indentation were read as spaces');
      this.repairs.push((text) => text.replace(HARD_INDENT, (indent) => indent.replaceAll('\xc2\xa0', ' ')));
    }
    if (/^(?:apiVersion|kind|metadata):\xc2\xa0/m.test(sample)) {
      this.note('no-break spaces after keys were read as spaces');
      this.repairs.push((text) => text.replace(HARD_SPACE_AFTER_KEY, '$1 '));
    }
  }
}

function chooseDecoder(head: Buffer): InstanceType<typeof TextDecoder> | undefined {
  const [a, b, c, d] = head;
  if ((a === 0xff && b === 0xfe && c === 0 && d === 0) || (a === 0 && b === 0 && c === 0xfe && d === 0xff)) {
    throw new Unreadable('unsupported-format', 'this file is in UTF-32; save it as UTF-8');
  }
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return new TextDecoder('utf-16le');
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return new TextDecoder('utf-16be');
  return undefined;
}

/** A small file as a string. */
export function decodeText(bytes: Buffer): string {
  try {
    const text = new Normalizer(() => undefined).convert(bytes, true).toString();
    return text.replace(/^\ufeff/, '');
  } catch (error) {
    if (error instanceof Unreadable) return bytes.toString();
    throw error;
  }
}
