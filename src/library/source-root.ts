// Finds the template or file that a part of rendered output came from.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Locate } from '../analyzers/check/findings.js';
import type { Resource } from '../graph/resource.js';
import type { Path } from '../model/json.js';

/** Without a root, only piped output is traced back: a finding in a saved file points at that file. */
export function locateUnder(root: string | undefined): Locate {
  return (object, path) => {
    const { renderedFrom, source } = object;
    if (renderedFrom === undefined || (root === undefined && source.file !== '<stdin>')) return undefined;
    // Helm starts the path with the chart's name, which may differ from the name of its folder.
    const candidates = [renderedFrom, renderedFrom.replace(/^[^/]+\//, '')].map((each) => join(root ?? '.', each));
    const file = candidates.find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
    if (file === undefined) return { file: candidates[0] ?? renderedFrom, line: 1 };
    return { file, line: lineIn(readFileSync(file, 'utf8').split('\n'), object, path) };
  };
}

/** A template is not YAML, so its keys are followed as text, as far as they can be found. */
function lineIn(lines: readonly string[], { kind, name }: Resource, path: Path): number {
  const starts = [0, ...lines.flatMap((line, position) => (line.startsWith('---') ? position + 1 : []))];
  const documents = starts.map((start, position) => ({ start, lines: lines.slice(start, starts[position + 1]) }));
  const ofKind = documents.filter((each) =>
    each.lines.some((line) => line.trimEnd().replace(/["']/g, '') === `kind: ${kind}`),
  );
  const named = ofKind.find((each) =>
    each.lines.some((line) => name.includes(/^ {1,4}name: ["']?([^\s"']+)/.exec(line)?.[1] ?? '\0')),
  );
  const { start, lines: own } = named ?? ofKind[0] ?? { start: 0, lines };
  let found = -1;
  for (const step of path) {
    const next = typeof step === 'number' ? itemAfter(own, found, step) : keyAfter(own, found, step);
    if (next < 0) break;
    found = next;
  }
  return start + 1 + Math.max(0, found < 0 ? own.findIndex((line) => line.startsWith('kind:')) : found);
}

function keyAfter(lines: readonly string[], from: number, key: string): number {
  return lines.findIndex(
    (line, position) =>
      position >= from && (from < 0 ? line : line.replace(/^[\s-]*/, '')).replace(/["']/g, '').startsWith(`${key}:`),
  );
}

function itemAfter(lines: readonly string[], from: number, wanted: number): number {
  const lead = /^\s*- /.exec(lines.slice(from + 1).find((line) => /^\s*- /.test(line)) ?? '')?.[0];
  const items =
    lead === undefined
      ? []
      : lines.flatMap((line, position) => (position > from && line.startsWith(lead) ? position : []));
  return items[wanted] ?? items[0] ?? -1;
}
