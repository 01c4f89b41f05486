import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { at, isRecord, list, text as textAt, type Json, type Path } from '../model/json.js';
import { createObject, type KubeObject } from '../model/object.js';
import { sortedBy } from '../model/order.js';
import type { Attachment, Diagnostic, Snapshot } from '../model/snapshot.js';
import { CoverageBuilder } from './coverage.js';
import { parseDocuments } from './embedded.js';
import { inferCoverage } from './formats/kubectl.js';

export interface LoadOptions {
  stdin?: AsyncIterable<Uint8Array>;
  coverage?: 'complete' | 'partial';
  hash?: boolean;
  ignore?: readonly string[];
  limitFactor?: number;
  onProgress?: (progress: { bytes: number; objects: number }) => void;
}

export async function load(paths: readonly string[], options: LoadOptions = {}): Promise<Snapshot> {
  const files: Attachment[] = [];
  const diagnostics: Diagnostic[] = [];
  const add = (file: string, bytes: Buffer): number =>
    files.push({ file, text: (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString() });
  for (const path of paths) {
    if (path === '-') add('<stdin>', await buffer(options.stdin ?? process.stdin));
    else if (!existsSync(path)) diagnostics.push({ file: path, line: 1, message: 'no such file', severity: 'error' });
    else if (!statSync(path).isDirectory()) add(path, readFileSync(path));
    else {
      for (const name of readdirSync(path, { recursive: true, encoding: 'utf8' })) {
        if (/\.(ya?ml|json)$/.test(name)) add(`${path}/${name}`, readFileSync(`${path}/${name}`));
      }
    }
  }
  return assemble(files, diagnostics, options);
}

export function loadText(text: string, file = '<text>', options: LoadOptions = {}): Promise<Snapshot> {
  return Promise.resolve(assemble([{ file, text }], [], options));
}

function assemble(files: Attachment[], diagnostics: Diagnostic[], options: LoadOptions): Snapshot {
  const objects: KubeObject[] = [];
  const coverage = new CoverageBuilder();
  const attachments = files.filter(({ file }) => /(kustomization|Chart|values)\.yaml$|\/templates\//.test(file));
  for (const { file, text } of files.filter((file) => !attachments.includes(file))) {
    for (const { value, locator, line, error } of parseDocuments(text)) {
      if (error) diagnostics.push({ file, ...error, severity: 'error' });
      const make = (body: Json, prefix: Path): KubeObject[] => {
        const source = { file, line: prefix.length > 0 ? locator.lineOf(prefix) : line };
        const lineOf = (path: Path): number => locator.lineOf([...prefix, ...path]);
        const inherited = { kind: textAt(value, 'kind')?.slice(0, -4), apiVersion: textAt(value, 'apiVersion') };
        const object = isRecord(body) && createObject({ body, source, locator: { lineOf }, ...inherited });
        return object ? [object] : [];
      };
      const items = list(value, 'items').flatMap((item, position) => make(item, ['items', position]));
      objects.push(...(at(value, 'items') === undefined ? make(value, []) : items));
      inferCoverage(file, [{ file, objects: items }], true, coverage);
    }
  }
  const distinct = new Map(objects.map((object) => [object.live ? object.id : object, object]));
  return {
    objects: sortedBy(distinct.values(), ({ id }) => id),
    diagnostics,
    coverage: coverage.build(options.coverage),
    attachments,
    inputs: [],
    kinds: [],
    capturedAt: undefined,
    serverVersion: undefined,
    passedOver: attachments.length,
  };
}
