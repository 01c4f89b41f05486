import { relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildGraph } from '../../src/controllers/index.js';
import { load, loadText } from '../../src/loaders/load.js';
import { writeTree } from '../manifests/support.js';
import { RULES } from './static-rules.js';

/** One file's text, or a tree of files. A line that must be reported ends in `# <-`, once for each finding. */
export type Code = string | Record<string, string>;

export const MARK = ' # <-';

export interface Case {
  code: Code;
  versions?: Record<string, string>;
  /** A capture, as for `--cluster`, that is taken to be complete. */
  cluster?: string;
}

/** The findings in order of file and line, each as `severity: message` without the object's name and the full stop. */
export interface InvalidCase extends Case {
  errors: string[];
}

export function testRule(
  id: string,
  tables: { valid: Record<string, Code | Case>; invalid: Record<string, InvalidCase> },
) {
  describe(id, () => {
    it.each(Object.entries(tables.valid))('passes %s', async (_, given) => {
      const valid = typeof given === 'object' && 'code' in given ? (given as Case) : { code: given };
      expect(await findingsOf(id, valid)).toEqual([]);
    });
    it.each(Object.entries(tables.invalid))('reports %s', async (_, invalid) => {
      const places = markedLines(invalid.code);
      expect(places).toHaveLength(invalid.errors.length);
      expect(await findingsOf(id, invalid)).toEqual(
        invalid.errors.map((error, position) => `${places[position]} ${error}`),
      );
    });
  });
}

const filesOf = (code: Code) => (typeof code === 'string' ? { 'input.yaml': code } : code);

function markedLines(code: Code) {
  return Object.entries(filesOf(code))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([file, text]) =>
      text.split('\n').flatMap((line, position) => (line.match(/# <-/g) ?? []).map(() => `${file}:${position + 1}`)),
    );
}

async function findingsOf(id: string, { code, versions, cluster }: Case) {
  const unmarked = Object.entries(filesOf(code)).map(([file, text]) => [file, text.replaceAll(MARK, '')]);
  const root = writeTree(Object.fromEntries(unmarked));
  const snapshot = await load([root]);
  expect(snapshot.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const capture =
    cluster === undefined ? undefined : buildGraph(await loadText(cluster, 'cluster.yaml', { coverage: 'complete' }));
  const rule = RULES.find((each) => each.id === id)!;
  return [...rule.check(buildGraph(snapshot, { versions, cluster: capture }))]
    .map(({ object, path = [], source, severity = rule.severity, message }) => ({
      file: relative(root, (source ?? object!.source).file),
      line: source?.line ?? object!.locator.lineOf(path),
      text: `${severity}: ${message.slice(object ? message.indexOf(': ') + 2 : 0, -1)}`,
    }))
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1))
    .map(({ file, line, text }) => `${file}:${line} ${text}`);
}

/** Joins YAML documents. */
export const documents = (...parts: string[]) => parts.map((part) => `${part.trim()}\n`).join('---\n');

/** Indents a block of YAML. */
export const indented = (depth: number, block: string) =>
  block.replace(/^\n/, '').replace(/^(?=.)/gm, ' '.repeat(depth));

/** Makes a manifest look as if it were read back from a cluster. */
export const live = (manifest: string) => manifest.replace(/^metadata: \{/gm, "metadata: {resourceVersion: '1', ");
