import type { Listing } from '../analyzers/objects/listing/index.js';
import { columns, type Screen } from './text.js';

/** One line for each object, however long, as kubectl prints it. Every cell has a word, so that awk can count them. */
export function listingText(listings: readonly Listing[], screen: Screen, withHeaders: boolean): string[] {
  return listings.flatMap(({ header, rows }, position) => [
    ...(position > 0 && withHeaders ? [''] : []),
    ...columns(
      { ...screen, width: Infinity },
      rows.map((row) => row.map((cell) => cell || '<none>')),
      '',
      withHeaders ? header : undefined,
    ),
  ]);
}
