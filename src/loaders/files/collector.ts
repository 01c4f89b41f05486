// The bytes of one file, through any compression and archive, to the contents of each text file inside.
import { findCompression } from '../bytes/compression.js';
import type { Member } from '../bytes/member.js';
import { refuseFullHeap, type Meter } from '../bytes/meter.js';
import { asUnreadable, ByteStream } from '../bytes/stream.js';
import { isTar, readTar, TAR_BLOCK } from '../bytes/tar.js';
import { isZip, readZip } from '../bytes/zip.js';
import { FileContents, type Origin } from '../contents.js';
import { Unreadable, type Limits } from '../limits.js';
import type { Progress } from '../progress.js';
import { TextReader } from '../reader.js';
import { decodeText } from '../text/encoding.js';
import { startsLikeObjects } from '../text/noise.js';
import { CHUNK_BYTES } from './disk.js';
import { isInToolFolder, keepsText, mayBeTemplate, memberPath, roleOf } from './names.js';

export interface Place {
  readonly file: string;
  readonly named: boolean;
  readonly origin: Origin;
  readonly meter: Meter;
  /** How many archives lie round the file. */
  readonly depth: number;
}

const MOST_ARCHIVES = 2;
const MOST_COMPRESSIONS = 3;
const SAMPLE_BYTES = 16_384;

export class Collector {
  readonly files: FileContents[] = [];
  unread = 0;
  private bytes = 0;
  private objects = 0;
  /** Roughly what was taken in since the heap was last looked at. */
  private unchecked = 0;

  constructor(
    readonly limits: Limits,
    readonly ignores: (file: string, relative: string) => boolean,
    private readonly onProgress: ((progress: Progress) => void) | undefined,
  ) {}

  /** Whether a file met in a folder or an archive is worth opening. */
  wants(file: string, relative: string, origin: Origin): boolean {
    if (roleOf(file) !== 'other') {
      if (!this.ignores(file, relative)) return true;
      origin.intact = false;
    }
    this.unread += 1;
    return false;
  }

  report(file: string, origin: Origin, message: string, severity: 'error' | 'note' = 'error'): void {
    const contents = new FileContents(file, false, origin);
    contents.problems.meant = true;
    if (severity === 'error') contents.problems.stop(1, message);
    else contents.problems.note(1, message);
    origin.intact = false;
    this.files.push(contents);
  }

  async read(packed: ByteStream, place: Place, layers = 0): Promise<void> {
    try {
      const head = await packed.peek(TAR_BLOCK);
      // Too little came to tell a tar header from other binary data.
      if (packed.fault && head.length < TAR_BLOCK && head.includes(0)) throw packed.fault;
      const unpack = findCompression(head);
      if (unpack) {
        if (layers >= MOST_COMPRESSIONS) throw new Unreadable('this is compressed many times over; unpack it first');
        const unpacked = new ByteStream(place.meter.watch(unpack(packed)));
        await this.read(unpacked, place, layers + 1).finally(() => unpacked.close());
      } else if (isZip(head)) await this.readMembers(readZip(packed, place.meter), place);
      else if (isTar(head)) await this.readMembers(readTar(packed), place);
      else await this.readText(packed, place);
    } catch (error) {
      this.report(place.file, place.origin, asUnreadable(error).message);
    }
  }

  private async readMembers(members: AsyncIterable<Member>, place: Place): Promise<void> {
    const { origin, meter, depth } = place;
    if (depth >= MOST_ARCHIVES) throw new Unreadable('archives are opened two deep; unpack the outer one first');
    for await (const member of members) {
      const relative = memberPath(member.name);
      const file = `${place.file}/${relative}`;
      if (isInToolFolder(relative) || !this.wants(file, relative, origin)) continue;
      await this.read(member.bytes, { file, named: false, origin, meter, depth: depth + 1 });
      meter.refuseExcess();
      // An empty member takes room too.
      this.watchHeap(place.file, TAR_BLOCK + file.length);
    }
  }

  private async readText(bytes: ByteStream, { file, named, origin }: Place): Promise<void> {
    const sample = await bytes.peek(SAMPLE_BYTES);
    const isData = named || roleOf(file) === 'data' || startsLikeObjects(decodeText(sample.subarray(0, SAMPLE_BYTES)));
    const keep = keepsText(file);
    if (!isData && !keep) {
      this.unread += 1;
      return;
    }
    const contents = new FileContents(file, named, origin);
    this.files.push(contents);
    let chunk = await bytes.read(CHUNK_BYTES);
    if (keep && chunk.length < CHUNK_BYTES && !bytes.fault) {
      contents.text = decodeText(chunk);
      this.advance(file, chunk.length, 0);
      // Whether it is a template shows only once the files beside it are known.
      contents.waiting = isData && mayBeTemplate(file);
      if (contents.waiting || !isData) return;
    }
    const reader = new TextReader(contents, this.limits);
    for (let counted = 0; ; chunk = await bytes.read(CHUNK_BYTES)) {
      const last = chunk.length < CHUNK_BYTES;
      const going = reader.write(chunk, last && !bytes.fault);
      if (going && last && bytes.fault) reader.breakOff(bytes.fault.message);
      this.advance(file, contents.text === undefined ? chunk.length : 0, reader.count - counted);
      counted = reader.count;
      if (last || !going) return;
    }
  }

  private advance(file: string, bytes: number, objects: number): void {
    this.bytes += bytes;
    this.objects += objects;
    this.onProgress?.({ bytes: this.bytes, objects: this.objects });
    this.watchHeap(file, bytes);
  }

  private watchHeap(file: string, bytes: number): void {
    this.unchecked += bytes;
    if (this.unchecked < CHUNK_BYTES) return;
    this.unchecked = 0;
    refuseFullHeap(file);
  }
}
