// Reads a YAML or JSON file that a user keeps, and reports its mistakes by line.
import { readFileSync } from 'node:fs';
import { isMap, isNode, isScalar, LineCounter, parseAllDocuments, visit, type Document } from 'yaml';
import { Failure } from '../model/failure.js';
import { formatPath, type Json, type Path } from '../model/json.js';
import type { Problem } from '../schema/problems.js';

export interface YamlDocument {
  readonly value: Json;
  /** Throws a `Failure` that names the line of each problem, if there are any. `subject` names the whole document. */
  reject(problems: readonly Problem[], subject: string): void;
}

/** Stands in for the disk, so that a config can be read as a Git commit has it. */
export interface StoredFiles {
  read(path: string): Uint8Array;
  /** The files that a file name, a folder or a glob stands for, from the given folder. */
  find(path: string, folder: string): string[];
}

/** Leaves out empty documents. */
export function readYamlFile(path: string, files?: StoredFiles): YamlDocument[] {
  const lineCounter = new LineCounter();
  const place = (offset = 0): string => `${path}:${lineCounter.linePos(offset).line || 1}`;
  return parseAllDocuments(readText(path, files), { lineCounter, prettyErrors: false, logLevel: 'silent' }).flatMap(
    (document) => {
      const [broken] = document.errors;
      if (broken)
        throw new Failure(
          `${place(broken.pos[0])}: not valid YAML (${broken.code.toLowerCase().replaceAll('_', ' ')})`,
        );
      const value = toValue(document, place);
      const reject = (problems: readonly Problem[], subject: string): void => {
        const [first, ...rest] = new Set(
          problems.map(
            ({ path: field, message }) =>
              `${place(offsetOf(field, document))}: ${formatPath(field) || subject} ${message}`,
          ),
        );
        if (first !== undefined) throw new Failure(first, rest);
      };
      return value === null ? [] : { value, reject };
    },
  );
}

function toValue(document: Document, place: (offset?: number) => string): Json {
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw new Failure(`${place(alias.range?.[0])}: not valid YAML (a value that starts with * needs quotes)`);
    },
  });
  try {
    return document.toJS() as Json;
  } catch (error) {
    // The parser refuses aliases that would expand to a huge value.
    if (!(error instanceof ReferenceError)) throw error;
    throw new Failure(`${place()}: not valid YAML (too many aliases)`);
  }
}

/** Where the field's key is, or else its nearest ancestor. */
function offsetOf(field: Path, document: Document): number | undefined {
  if (field.length === 0) return document.contents?.range?.[0];
  const parent: unknown = document.getIn(field.slice(0, -1), true);
  const node: unknown = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === field.at(-1))?.key
    : document.getIn(field, true);
  return isNode(node) ? node.range?.[0] : offsetOf(field.slice(0, -1), document);
}

function readText(path: string, files: StoredFiles | undefined): string {
  try {
    const bytes = files ? Buffer.from(files.read(path)) : readFileSync(path);
    // Windows PowerShell saves files as UTF-16, which starts with this byte.
    return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Failure(`${path}: cannot be read (${code})`);
  }
}
