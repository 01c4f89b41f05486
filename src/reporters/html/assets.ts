// What the build leaves in dist/report. It is read only when a report is made.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

function pathOf(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('ownergraph/package.json')), 'dist', 'report', name);
}

export function readAsset(name: 'page.js' | 'page.css'): string {
  return readFileSync(pathOf(name), 'utf8');
}
