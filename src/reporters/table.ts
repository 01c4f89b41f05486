// A small table with borders, for summaries. Long lists use `columns`, whose lines suit grep.
import Table from 'cli-table3';
import { columns, paint, widthOf, type Screen } from './text.js';

/** The library's layout takes quadratic time, and borders do not help with a table that fills several screens. */
const MOST_ROWS = 100;

export function boxedTable(screen: Screen, header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const titles = header.map((title) => title.toUpperCase());
  if (rows.length <= MOST_ROWS) {
    const head = titles.map((title) => paint(screen, 'dim', title));
    const table = new Table({ head, style: { head: [], border: [], compact: true } });
    table.push(...rows.map((row) => [...row]));
    const lines = table.toString().split('\n');
    // A terminal would break the borders of a table that is wider than it.
    if (widthOf(lines[0] ?? '') <= screen.width) return lines;
  }
  return columns({ ...screen, width: Infinity }, rows, '', titles);
}
