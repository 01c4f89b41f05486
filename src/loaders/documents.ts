// Parses the pieces of a file and joins them into documents.
import { isAscii, isUtf8 } from 'node:buffer';
import { getField, isRecord, getString, type JsonObject, type Path } from '../model/json.js';
import { FileSection, type StoredFile } from './files/stored-text.js';
import { formatSize, OverLimit, Unreadable, type Limits } from './limits.js';
import { repaired, type FileProblem, type Problems } from './problems.js';
import { createContext, type Context } from './syntax/general.js';
import { countLines } from './syntax/lines.js';
import { parse, type Parsed } from './syntax/parse.js';
import type { Ending, Piece, PieceSink } from './text/window.js';

export interface Document extends Parsed {
  /** For a list or a bare array. The value then holds only the list's other fields. */
  readonly items: readonly Parsed[] | undefined;
  /** Read to its end, with no part lost. */
  readonly whole: boolean;
  readonly renderedFrom: string | undefined;
}

export interface DocumentTarget {
  readonly problems: Problems;
  /** The lines at which `kubectl cluster-info dump` starts a container's log. */
  readonly logMarkers: { line: number; marker: string }[];
  add(document: Document): void;
}

const MOST_ERRORS = 1000;

/**
 * Whether text that does not parse was meant as an object. Other tools' files have an `apiVersion` too, but it is not
 * a Kubernetes version (Grafana, Azure), or it lies deep inside them (an Ansible task, a CI script).
 */
function looksLikeObject(text: string): boolean {
  if (/^\s*[[{]/.test(text)) return /(?:^|[{,])\s*"?apiVersion"?\s*:\s*"?(?:[\w.-]+\/)?v\d/m.test(text);
  const margin = text.search(/[^ -]/);
  return new RegExp(`^[ \\t-]{0,${margin + 1}}"?(?:apiVersion"? *:(?! *["']?\\d)|kind"?: *["']?[A-Z])`, 'm').test(text);
}

export class DocumentReader implements PieceSink {
  /** Set while the pieces are exactly the bytes of this file. */
  storedFile: StoredFile | undefined;
  private readonly problems: Problems;
  private readonly context: Context;
  private parts: Parsed[] = [];
  private items: Parsed[] | undefined;
  private bare = false;
  private itemsLine = 0;
  /** The latest item of a block list. It is parsed once something follows it, because in a truncated file it would be incomplete. */
  private held: Piece | undefined;
  /** The size of the items that are not objects, which count as one document. */
  private looseBytes = 0;
  private looseItems = 0;
  private whole = true;
  private source: string | undefined;

  constructor(
    private readonly target: DocumentTarget,
    private readonly limits: Limits,
  ) {
    this.problems = target.problems;
    this.context = createContext(limits);
  }

  /** The items of the list that is being read. */
  get pendingItems(): number {
    return this.items?.length ?? 0;
  }

  fields(piece: Piece): void {
    this.release();
    const part = this.read(piece);
    if (part) this.parts.push(part);
  }

  startItems(bare: boolean, line: number): void {
    this.items = [];
    this.bare = bare;
    this.itemsLine = line;
  }

  item(piece: Piece): void {
    this.release();
    this.held = piece;
    if (piece.shape === 'flow') this.release();
  }

  endDocument(ending: Ending, line: number): void {
    const [head] = this.parts;
    // kubectl writes a List's kind after its items, so a List that ends without one was cut short.
    if (
      ending === 'open' &&
      getString(head?.value, 'apiVersion') !== undefined &&
      getField(head?.value, 'kind') === undefined
    ) {
      const message = 'the List is truncated: it ends without its `kind`, so the item that starts here was left out';
      this.error(this.held?.line ?? line, { code: 'truncated', message }, true);
      this.held = undefined;
    }
    this.release();
    if (ending === 'cut') this.whole = false;
    const document = this.join();
    this.parts = [];
    this.items = this.source = undefined;
    this.looseBytes = this.looseItems = 0;
    this.whole = true;
    this.context.anchors.clear();
    if (document) this.target.add(document);
  }

  renderedFrom(path: string): void {
    this.source = Buffer.from(path, 'latin1').toString();
  }

  startLog(line: number, marker: string): void {
    this.target.logMarkers.push({ line, marker });
  }

  note(line: number, problem: FileProblem): void {
    this.problems.note(line, problem);
  }

  error(line: number, problem: FileProblem, certain = false): void {
    if (this.items || this.parts.length > 0) this.whole = false;
    if (certain) this.problems.isKubernetesInput = true;
    this.problems.error(line, problem);
    if (this.problems.errors > MOST_ERRORS)
      throw new Unreadable('over-limit', `the file has over ${MOST_ERRORS} errors`);
  }

  markIncomplete(): void {
    this.problems.intact = false;
  }

  private release(): void {
    const piece = this.held;
    this.held = undefined;
    const item = piece && this.read(piece);
    if (!item) return;
    this.items?.push(item);
    if (getField(item.value, 'metadata') !== undefined) return;
    this.looseBytes += piece.text.length;
    this.looseItems += 1;
    const { documentBytes, generalValues } = this.limits;
    if (this.looseBytes > documentBytes) throw new OverLimit(`a document is larger than ${formatSize(documentBytes)}`);
    if (this.looseItems > generalValues)
      throw new OverLimit(`a list has over ${generalValues} items that are not objects`);
  }

  private read(piece: Piece): Parsed | undefined {
    const source = this.decode(piece);
    const { masked } = this.context;
    try {
      const { storedFile } = this;
      const stored =
        storedFile && piece.offset !== undefined
          ? new FileSection(storedFile, piece.offset, piece.text.length)
          : undefined;
      const parsed = parse(source, piece.line, piece.shape, this.context, stored);
      if (this.context.masked > masked) {
        this.note(piece.line, repaired('redaction left unquoted masks, which were read as text'));
      }
      return parsed;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.whole = false;
      const line = piece.line + countLines(source, 0, Math.min(error.offset, source.length - 1));
      this.error(line, error, looksLikeObject(source));
      return undefined;
    }
  }

  private decode({ text: bytes, line, ascii }: Piece): string {
    if (ascii) return bytes;
    const buffer = Buffer.from(bytes, 'latin1');
    if (isAscii(buffer)) return bytes;
    if (!isUtf8(buffer))
      this.note(line, repaired('some bytes are not UTF-8, and were read as the replacement character'));
    return buffer.toString();
  }

  private join(): Document | undefined {
    const { parts, items, whole, source: renderedFrom, itemsLine } = this;
    const [head, tail] = parts;
    if (!items) return head && { ...head, items, whole, renderedFrom };
    const line = this.bare ? itemsLine : (head?.line ?? itemsLine);
    const value: JsonObject = {};
    for (const part of parts) {
      if (isRecord(part.value)) Object.defineProperties(value, Object.getOwnPropertyDescriptors(part.value));
    }
    const lineOf = (path: Path): number => {
      const [key = '', position] = path;
      const item = key === 'items' && typeof position === 'number' ? items[position] : undefined;
      if (item) return item.locator.lineOf(path.slice(2));
      return (key !== 'items' && getField(tail?.value, key) !== undefined ? tail : head)?.locator.lineOf(path) ?? line;
    };
    const document = { value: this.bare ? null : value, line, locator: { lineOf }, whole, renderedFrom };
    if (getString(value, 'metadata', 'name') === undefined || getString(value, 'kind')?.endsWith('List') !== false) {
      const isNamed = getString(value, 'metadata', 'name') !== undefined;
      if (!isNamed || items.some((item) => getField(item.value, 'metadata') !== undefined))
        return { ...document, items };
    }
    // An object of its own, which happens to have a field called `items`.
    value.items = items.map((item) => item.value);
    return whole ? { ...document, items: undefined } : undefined;
  }
}
