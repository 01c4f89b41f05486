import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Finding } from '../analyzers/check/findings.js';
import type { Provenance } from '../analyzers/capture/provenance.js';
import { allRules } from '../library/stored.js';
import { jsonLines } from '../reporters/json.js';
import { toSarif } from '../reporters/sarif.js';

/** Code scanning needs paths from the root of the repository, wherever in it the command was run. */
export function sarifLinesFor(findings: readonly Finding[], { toolVersion, inputs }: Provenance): Iterable<string> {
  const root = repositoryRoot();
  const fromRoot = (file: string): string => {
    const path = relative(root, resolve(file));
    return file.startsWith('<') ? file : path.startsWith('..') || isAbsolute(path) ? resolve(file) : path;
  };
  return jsonLines(toSarif(findings, allRules(), { version: toolVersion, inputs, relative: fromRoot }));
}

function repositoryRoot(): string {
  for (let folder = resolve(); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return resolve();
}
