// What the build leaves in dist/report. It is read only when a report is made.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as Fflate from 'fflate';

function pathOf(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('ownergraph/package.json')), 'dist', 'report', name);
}

export function readAsset(name: 'page.js' | 'page.css'): string {
  return readFileSync(pathOf(name), 'utf8');
}

/** Not node:zlib, whose bytes vary with the version of Node and with the processor. */
export function deflate(bytes: Uint8Array): Uint8Array {
  const { deflateSync } = createRequire(import.meta.url)(pathOf('deflate.cjs')) as Pick<typeof Fflate, 'deflateSync'>;
  return deflateSync(bytes, { level: 4 });
}
