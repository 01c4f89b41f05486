// A report's data as inert elements. Base64 cannot end an element, whatever the input holds.
import { deflateSync } from 'fflate';
import { batches } from '../../analyzers/report/batches.js';
import type { Contents } from '../../analyzers/report/index.js';
import { ROWS_PER_BLOCK, TEXTS_PER_BLOCK, type Blocks, type CompactBlocks, type Provenance } from './blocks.js';
import { Compactor } from './compact.js';

/** `mask` is applied to each block, so that no part of the data can miss it. */
export function* packed(
  contents: Contents,
  provenance: Provenance,
  mask: <T extends object>(value: T) => T,
): Iterable<string> {
  const block = <Name extends keyof Blocks>(name: Name, value: Blocks[Name]): string =>
    toElement(name, Buffer.from(JSON.stringify(mask(value))));
  // What is compact holds no text. Its texts are masked with their table, which comes last.
  const compactor = new Compactor();
  const compact = <Name extends keyof CompactBlocks>(name: Name, values: CompactBlocks[Name]): string =>
    toElement(name, compactor.compact(values));
  yield block('provenance', provenance);
  yield block('summary', contents.summary);
  for (const [position, batch] of batches(contents.objects, ROWS_PER_BLOCK)) {
    yield compact(
      `details-${position}`,
      batch.map(({ details }) => details),
    );
    yield compact(
      `deletion-${position}`,
      batch.map(({ deletion }) => deletion),
    );
    yield compact(
      `timeline-${position}`,
      batch.map(({ timeline }) => timeline),
    );
  }
  yield block('catalog', contents.catalog());
  for (const [position, batch] of batches(contents.fieldSets(), ROWS_PER_BLOCK))
    yield compact(`fields-${position}`, batch);
  yield compact('timeline', contents.timeline());
  yield block('risks', contents.risks());
  for (const [position, batch] of batches(compactor.texts, TEXTS_PER_BLOCK)) yield block(`texts-${position}`, batch);
}

function toElement(name: keyof Blocks | keyof CompactBlocks, bytes: Uint8Array): string {
  // Not node:zlib, whose bytes vary with the version of Node and with the processor.
  const data = Buffer.from(deflateSync(bytes, { level: 1 })).toString('base64');
  return `<script type="application/octet-stream" id="data-${name}">${data}</script>`;
}
