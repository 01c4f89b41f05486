// A report's data as inert elements. Base64 cannot end an element, whatever the input holds.
import { deflateSync } from 'fflate';
import type { Contents } from '../../analyzers/report/index.js';
import { ROWS_PER_BLOCK, TEXTS_PER_BLOCK, type Blocks, type CompactBlocks, type Provenance } from './blocks.js';
import { Compactor } from './compact.js';

/** `mask` is applied to each block, so that no part of the data can miss it. */
export function* packed(
  contents: Contents,
  provenance: Provenance,
  mask: <T extends object>(value: T) => T,
): Iterable<string> {
  const block = <Name extends keyof Blocks>(name: Name, value: Blocks[Name]): string => toElement(name, mask(value));
  // What is compact holds no text. Its texts are masked with their table, which comes last.
  const compactor = new Compactor();
  const compact = <Name extends keyof CompactBlocks>(name: Name, value: CompactBlocks[Name]): string =>
    toElement(name, compactor.compact(value));
  yield block('provenance', provenance);
  yield block('summary', contents.summary);
  yield block('catalog', contents.catalog);
  for (const [position, batch] of batches(contents.objects, ROWS_PER_BLOCK)) {
    yield compact(
      `details-${position}`,
      batch.map(({ details }) => details),
    );
    yield compact(
      `deletion-${position}`,
      batch.map(({ deletion }) => deletion),
    );
  }
  for (const [position, batch] of batches(contents.fieldSets(), ROWS_PER_BLOCK))
    yield compact(`fields-${position}`, batch);
  yield compact('timeline', contents.timeline());
  yield block('risks', contents.risks());
  for (const [position, batch] of batches(compactor.texts, TEXTS_PER_BLOCK)) yield block(`texts-${position}`, batch);
}

function toElement(name: string, value: unknown): string {
  // Not node:zlib, whose bytes vary with the version of Node and with the processor.
  const data = Buffer.from(deflateSync(Buffer.from(JSON.stringify(value)), { level: 1 })).toString('base64');
  return `<script type="application/octet-stream" id="data-${name}">${data}</script>`;
}

function* batches<T>(items: Iterable<T>, size: number): Iterable<[number, T[]]> {
  let position = 0;
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield [position++, batch];
    batch = [];
  }
  if (batch.length > 0) yield [position, batch];
}
