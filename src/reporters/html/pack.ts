// A report's data as inert elements. Base64 cannot end an element, whatever the input holds.
import { deflateSync } from 'fflate';
import type { Contents } from '../../analyzers/report/index.js';
import { ROWS_PER_BLOCK, type Blocks, type Provenance } from './blocks.js';

/** `mask` is applied to each block, so that no part of the data can miss it. */
export function* packed(
  contents: Contents,
  provenance: Provenance,
  mask: <T extends object>(value: T) => T,
): Iterable<string> {
  const block = <Name extends keyof Blocks>(name: Name, value: Blocks[Name]): string => toElement(name, mask(value));
  yield block('provenance', provenance);
  yield block('summary', contents.summary);
  yield block('catalog', contents.catalog);
  yield block('timeline', contents.timeline);
  yield block('risks', contents.risks);
  for (const [position, batch] of batches(contents.details)) yield block(`details-${position}`, batch);
  for (const [position, batch] of batches(contents.fieldSets())) yield block(`fields-${position}`, batch);
  for (const [position, batch] of batches(contents.deletionSpecs)) yield block(`deletion-${position}`, batch);
}

function toElement(name: string, value: object): string {
  // Not node:zlib, whose bytes vary with the version of Node and with the processor.
  const data = Buffer.from(deflateSync(Buffer.from(JSON.stringify(value)), { level: 1 })).toString('base64');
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
