// A report's data as inert elements. Base64 cannot end an element, whatever the input holds.
import { deflateSync } from 'fflate';
import type { Contents } from '../../analyzers/report/index.js';
import { ROWS_PER_BLOCK, type Blocks, type Provenance } from './blocks.js';

export function* packed(contents: Contents, provenance: Provenance): Iterable<string> {
  yield block('provenance', provenance);
  yield block('summary', contents.summary);
  yield block('catalog', contents.catalog);
  yield block('happenings', contents.happenings);
  for (const [position, batch] of batches(contents.dossiers)) yield block(`dossiers-${position}`, batch);
  for (const [position, batch] of batches(contents.profiles)) yield block(`profiles-${position}`, batch);
}

function block<Name extends keyof Blocks>(name: Name, value: Blocks[Name]): string {
  // Not node:zlib, whose bytes vary with the version of Node and with the processor.
  const data = Buffer.from(deflateSync(Buffer.from(JSON.stringify(value)), { level: 4 })).toString('base64');
  return `<script type="application/octet-stream" id="data-${name}">${data}</script>`;
}

function* batches<T>(items: Iterable<T>): Iterable<[number, T[]]> {
  let position = 0;
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < ROWS_PER_BLOCK) continue;
    yield [position++, batch];
    batch = [];
  }
  if (batch.length > 0) yield [position, batch];
}
