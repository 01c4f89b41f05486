// Decodes the protobuf in which Kubernetes stores built-in kinds, into the JSON that kubectl would print.
import { PbfReader } from 'pbf';
import type { Json, JsonObject } from '../../model/json.js';
import { fieldsOfType, type TypeField } from '../../model/kubernetes-types.js';
import { once } from '../../model/lazy.js';
import { Unreadable } from '../limits.js';
import { hashOf, toCodes } from '../syntax/codes.js';
import { defer } from '../syntax/deferred.js';
import { setField } from '../syntax/scalars.js';
import { fieldSets } from '../syntax/words.js';

const VARINT = 0;
const LENGTH_DELIMITED = 2;
const FIXED_SIZES = new Map([
  [1, 8],
  [5, 4],
]);
const NUMERIC_TYPES = new Set(['integer', 'boolean']);

interface Layout {
  readonly byNumber: readonly (TypeField | undefined)[];
  /** The wire has nothing for an empty list, and JSON has null for these. */
  readonly nullWhenEmpty: readonly string[];
}

const layouts = new Map<string, Layout>();

function layoutOf(type: string): Layout {
  let layout = layouts.get(type);
  if (!layout) {
    const fields = fieldsOfType(type) ?? [];
    const byNumber: TypeField[] = [];
    for (const field of fields) byNumber[field.number] = field;
    const nullWhenEmpty = fields.flatMap(({ shape, keepsZero, name }) => (shape !== 'single' && keepsZero ? name : []));
    layouts.set(type, (layout = { byNumber, nullWhenEmpty }));
  }
  return layout;
}

/** Reads one message. Every length is checked, so damaged bytes throw `Unreadable` and never give a longer read. */
export class ProtobufReader {
  private readonly reader: PbfReader;

  /** `parseJson` reads the fields that hold JSON text. */
  constructor(
    private readonly bytes: Buffer,
    private readonly parseJson: (text: string) => Json,
  ) {
    this.reader = new PbfReader(bytes);
  }

  /** The fields by their numbers, for a small message that the table of types does not have. */
  readPlainFields(end = this.bytes.length): (number | Buffer | undefined)[] {
    const fields: (number | Buffer)[] = [];
    while (this.reader.pos < end) {
      const tag = this.readInteger(end);
      if ((tag & 7) === VARINT) fields[tag >>> 3] = this.readInteger(end);
      else {
        const valueEnd = this.endOfValue(tag, end);
        fields[tag >>> 3] = this.bytes.subarray(this.reader.pos, valueEnd);
        this.reader.pos = valueEnd;
      }
    }
    return fields;
  }

  /** Adds the fields of the message to `target`. Those that the table lacks are skipped. */
  readMessage(type: string, target: JsonObject, end = this.bytes.length): JsonObject {
    const { byNumber, nullWhenEmpty } = layoutOf(type);
    const { reader } = this;
    while (reader.pos < end) {
      const tag = this.readInteger(end);
      const field = byNumber[tag >>> 3];
      const isNumeric = field !== undefined && field.shape !== 'map' && NUMERIC_TYPES.has(field.type);
      if ((tag & 7) === VARINT) {
        const value = this.readInteger(end);
        if (isNumeric) store(target, field, field.type === 'boolean' ? value !== 0 : value);
        continue;
      }
      const valueEnd = this.endOfValue(tag, end);
      if (field && !isNumeric) this.readField(field, target, valueEnd);
      reader.pos = valueEnd;
    }
    for (const name of nullWhenEmpty) target[name] ??= null;
    return target;
  }

  private readField(field: TypeField, target: JsonObject, end: number): void {
    if (field.inline) this.readMessage(field.type, target, end);
    else if (field.shape === 'map') this.readMapEntry(field.type, (target[field.name] ??= {}) as JsonObject, end);
    else if (field.name === 'fieldsV1') this.deferFieldSet(target, end);
    else store(target, field, this.readValue(field.type, end));
  }

  private readMapEntry(type: string, map: JsonObject, end: number): void {
    let key = '';
    let value: Json = '';
    while (this.reader.pos < end) {
      const tag = this.readInteger(end);
      if ((tag & 7) === VARINT) value = this.readInteger(end);
      else {
        const valueEnd = this.endOfValue(tag, end);
        if (tag >>> 3 === 1) key = this.readText(valueEnd);
        else value = this.readValue(type, valueEnd);
        this.reader.pos = valueEnd;
      }
    }
    setField(map, key, value);
  }

  /** Field sets are a quarter of a cluster's bytes, are mostly equal, and are seldom read. */
  private deferFieldSet(entry: JsonObject, end: number): void {
    const text = this.readPlainFields(end)[1]?.toString() ?? '{}';
    const hash = hashOf(toCodes(text).view, 0, text.length);
    let known = fieldSets.get(hash);
    if (known?.text !== text) {
      // Parsing each distinct text once finds damage now, while it can still be reported.
      const { parseJson } = this;
      parseJson(text);
      fieldSets.set(hash, (known = { text, lazy: parseLater(text) }));
    }
    defer(entry, 'fieldsV1', known.lazy);
  }

  private readValue(type: string, end: number): Json {
    if (type === 'string') return this.readText(end);
    if (type === 'bytes') return this.bytes.toString('base64', this.reader.pos, end);
    const fields = fieldsOfType(type);
    if (fields) {
      const message = this.readMessage(type, {}, end);
      return fields[0]?.whole ? (message.items ?? null) : message;
    }
    const [, first, second, third] = this.readPlainFields(end);
    if (type === 'time' || type === 'microtime') return formatTime(first, type === 'time' ? undefined : second);
    if (type === 'int-or-string') return first === 1 ? (third?.toString() ?? '') : Number(second ?? 0);
    if (type === 'duration') return `${Number(first ?? 0) / 1e9}s`;
    if (type === 'quantity') return first?.toString() ?? '0';
    return first === undefined ? null : this.parseJson(first.toString());
  }

  private readText(end: number): string {
    return this.bytes.toString('utf8', this.reader.pos, end);
  }

  /** Reads what comes before a value that is not a varint, and says where the value ends. */
  private endOfValue(tag: number, end: number): number {
    const length = (tag & 7) === LENGTH_DELIMITED ? this.readInteger(end) : FIXED_SIZES.get(tag & 7);
    if (length === undefined || length < 0 || this.reader.pos + length > end) throw damaged();
    return this.reader.pos + length;
  }

  private readInteger(end: number): number {
    let value: number;
    try {
      value = this.reader.readVarint(true);
    } catch {
      // pbf throws a plain Error for a varint of over ten bytes.
      throw damaged();
    }
    if (this.reader.pos > end) throw damaged();
    return value;
  }
}

function damaged(): Unreadable {
  return new Unreadable('damaged', 'its protobuf is damaged');
}

/** It is a function of its own, so that what it returns does not keep the snapshot's bytes in memory. */
function parseLater(text: string): () => Json {
  return once(() => JSON.parse(text) as Json);
}

/** Zero values are on the wire, but JSON leaves most of them out. */
function store(target: JsonObject, { name, shape, keepsZero, type }: TypeField, value: Json): void {
  if (shape === 'list') ((target[name] ??= []) as Json[]).push(value);
  else if (value === null ? name !== 'creationTimestamp' : value || keepsZero || type === 'int-or-string')
    target[name] = value;
}

/** `nanoseconds` is given for a MicroTime. */
function formatTime(seconds: number | Buffer | undefined, nanoseconds: number | Buffer | undefined): string | null {
  const text = typeof seconds === 'number' ? (new Date(seconds * 1000).toJSON() as string | null) : null;
  const fraction = typeof nanoseconds === 'number' ? `.${String(Math.floor(nanoseconds / 1000)).padStart(6, '0')}` : '';
  return text && `${text.slice(0, -'.000Z'.length)}${fraction}Z`;
}
