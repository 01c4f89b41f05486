// Files that the build leaves in dist/, and that are read only when they are needed.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getAsset, isSea } from 'node:sea';

/** The single executable has these inside it, under the same names. */
export function readShippedFile(name: `report/${string}` | 'THIRD-PARTY-LICENSES.txt'): string {
  if (isSea()) return getAsset(name, 'utf8');
  const root = dirname(createRequire(import.meta.url).resolve('ownergraph/package.json'));
  return readFileSync(join(root, 'dist', name), 'utf8');
}
