// Recognises an audit log by its content, and reads it a chunk at a time.
import { StringDecoder } from 'node:string_decoder';
import type { Json } from '../../model/json.js';
import { counted } from '../../model/words.js';
import type { ByteStream } from '../bytes/stream.js';
import type { FileContents } from '../contents.js';
import { CHUNK_BYTES } from '../files/disk.js';
import type { Limits } from '../limits.js';
import { decodeText, Normalizer } from '../text/encoding.js';
import { readWrite, UNWANTED_LINE } from './event.js';
import { findEvent } from './providers.js';
import { RecordCutter } from './records.js';
import { AuditTable } from './table.js';

const AUDIT_WORDS = /"(?:auditID|AuditId|protoPayload|logStreamName|category)\\?"\s*:/;
/** A manifest may quote an audit event, as the test data of a policy engine does. */
const YAML_OBJECT = /^[ -]*(?:apiVersion|kind):/m;
/** Larger strings go straight to the part of the heap that is seldom collected. */
const PORTION_BYTES = 65_536;

/** `sample` is the start of the file as text. */
export async function isAuditLog(bytes: ByteStream, sample: string): Promise<boolean> {
  if (YAML_OBJECT.test(sample) || !AUDIT_WORDS.test(sample)) return false;
  let hasEvent = false;
  const record = (value: Json): void => {
    hasEvent ||= findEvent(value) !== undefined;
  };
  // The first event can be long, and Azure puts the lines of other logs into the same file.
  const start = decodeText((await bytes.peek(CHUNK_BYTES)).subarray(0, CHUNK_BYTES));
  new RecordCutter({ record, damaged: () => undefined, skips: () => hasEvent }, CHUNK_BYTES).write(start, true);
  return hasEvent;
}

export async function readAuditLog(
  bytes: ByteStream,
  contents: FileContents,
  limits: Limits,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const table = (contents.audit = new AuditTable(contents.file));
  const { problems } = contents;
  problems.isKubernetesInput = true;
  const damage = { count: 0, firstLine: 0 };
  const damaged = (line: number): void => {
    damage.count += 1;
    damage.firstLine ||= line;
  };
  const record = (value: Json, line: number): void => {
    const event = findEvent(value);
    const write = typeof event === 'object' ? readWrite(event) : event;
    if (write === 'damaged') damaged(line);
    else if (write) table.add(write, line);
  };
  const cutter = new RecordCutter({ record, damaged, skips: (line) => UNWANTED_LINE.test(line) }, limits.documentBytes);
  const normalizer = new Normalizer(() => undefined);
  const decoder = new StringDecoder();
  for (let isLast = false; !isLast;) {
    const chunk = await bytes.read(PORTION_BYTES);
    isLast = chunk.length < PORTION_BYTES;
    cutter.write(decoder.write(normalizer.convert(chunk, isLast)), isLast);
    onProgress(chunk.length);
  }
  if (damage.count > 0) {
    const message = `left out ${counted(damage.count, 'audit event')} that ${damage.count === 1 ? 'is' : 'are'} cut short, or without a readable time or status; the rest of the log was read`;
    problems.note(damage.firstLine, { code: 'truncated', message });
  }
  if (bytes.fault) problems.stop(1, bytes.fault);
}
