import { isAbsolute, relative, resolve } from 'node:path';
import type { Finding } from '../analyzers/check/findings.js';
import type { Provenance } from '../analyzers/capture/provenance.js';
import { allRules } from '../library/stored.js';
import { findWorkTree } from '../loaders/files/walk.js';
import type { JsonObject } from '../model/json.js';
import { jsonLines } from '../reporters/json.js';
import { toSarif } from '../reporters/sarif.js';

/** Code scanning needs paths from the root of the repository, wherever in it the command was run. */
export function sarifLinesFor(
  findings: readonly Finding[],
  { toolVersion, inputs }: Provenance,
  properties?: JsonObject,
): Iterable<string> {
  const root = findWorkTree(resolve()) ?? resolve();
  const fromRoot = (file: string): string => {
    const path = relative(root, resolve(file));
    return file.startsWith('<') ? file : path.startsWith('..') || isAbsolute(path) ? resolve(file) : path;
  };
  return jsonLines(toSarif(findings, allRules(), { version: toolVersion, inputs, properties, relative: fromRoot }));
}
