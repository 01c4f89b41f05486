// Holds the writes of a log compactly. A gigabyte of log has up to a million, which as objects would take more memory
// than all the rest. Each is a row of numbers here, and becomes an object only when its target is asked about.
import { parseTargetKey, targetKey } from '../../model/audit.js';
import type { AuditClient, AuditDetails, AuditLog, AuditWrite } from '../../model/audit.js';
import type { ReadWrite } from './event.js';

const COLUMNS = { seconds: 0, microseconds: 1, line: 2, client: 3, action: 4, details: 5, previous: 6, id: 7 };
/** An audit id is nearly always a UUID, which takes four columns. Any other is stored with the details. */
const ROW_LENGTH = COLUMNS.id + 4;
const ROWS_PER_PAGE = 4096;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

type Action = [verb: string, subresource: string, code: number];

/** The writes of one file. */
export class AuditTable implements AuditLog {
  first = Infinity;
  last = -Infinity;
  /** The newest row of each target. Each row names the one before it, and 0 stands for none. */
  private readonly lastRows = new Map<string, number>();
  private rows = 0;
  private readonly pages: Uint32Array[] = [];
  private readonly texts: string[] = [];
  private readonly textNumbers = new Map<string, number>();

  constructor(private readonly file: string) {}

  get files(): string[] {
    return [this.file];
  }

  add({ auditID, time, verb, subresource, code, client, target, details }: ReadWrite, line: number): void {
    const key = targetKey(target);
    const row = this.rowAt((this.rows += 1));
    const microseconds = Math.round(time * 1000);
    const isUuid = UUID.test(auditID);
    row[COLUMNS.seconds] = Math.floor(microseconds / 1e6);
    row[COLUMNS.microseconds] = microseconds % 1e6;
    row[COLUMNS.line] = line;
    row[COLUMNS.client] = this.store(client);
    row[COLUMNS.action] = this.store([verb, subresource, code]);
    row[COLUMNS.details] = this.store(isUuid ? details : { ...details, auditID });
    row[COLUMNS.previous] = this.lastRows.get(key) ?? 0;
    if (isUuid) idBytesOf(row).write(auditID.replaceAll('-', ''), 'hex');
    this.lastRows.set(key, this.rows);
    this.first = Math.min(this.first, time);
    this.last = Math.max(this.last, time);
  }

  targets(): string[] {
    return [...this.lastRows.keys()];
  }

  writesTo(key: string): AuditWrite[] {
    const target = parseTargetKey(key);
    const writes: AuditWrite[] = [];
    for (let position = this.lastRows.get(key) ?? 0; position > 0;) {
      const row = this.rowAt(position);
      const cell = (column: keyof typeof COLUMNS): number => row[COLUMNS[column]] ?? 0;
      const stored = (column: keyof typeof COLUMNS): unknown => JSON.parse(this.texts[cell(column)] ?? '');
      const [verb, subresource, code] = stored('action') as Action;
      writes.push({
        auditID: idBytesOf(row)
          .toString('hex')
          .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
        time: cell('seconds') * 1000 + cell('microseconds') / 1000,
        verb,
        subresource,
        code,
        client: stored('client') as AuditClient,
        target,
        source: { file: this.file, line: cell('line') },
        ...(stored('details') as AuditDetails),
      });
      position = cell('previous');
    }
    return writes;
  }

  private rowAt(position: number): Uint32Array {
    const page = (this.pages[Math.floor(position / ROWS_PER_PAGE)] ??= new Uint32Array(ROWS_PER_PAGE * ROW_LENGTH));
    const start = (position % ROWS_PER_PAGE) * ROW_LENGTH;
    return page.subarray(start, start + ROW_LENGTH);
  }

  /** Equal values are stored once. */
  private store(value: object): number {
    const text = JSON.stringify(value);
    let number = this.textNumbers.get(text);
    if (number === undefined) this.textNumbers.set(text, (number = this.texts.push(text) - 1));
    return number;
  }
}

function idBytesOf(row: Uint32Array): Buffer {
  return Buffer.from(row.buffer, row.byteOffset + 4 * COLUMNS.id, 16);
}
