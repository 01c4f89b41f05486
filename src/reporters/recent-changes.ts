import type { RecentChange } from '../analyzers/history/recent-changes.js';
import type { FieldChange } from '../analyzers/history/revisions.js';
import { formatDuration } from '../model/time.js';
import { counted } from '../model/words.js';
import { paint, wrap, type Screen } from './text.js';

/** Edits and revisions say which fields changed, so they are the last to be left out. */
const IMPORTANCE: readonly RecentChange['type'][] = ['edit', 'revision', 'release', 'sync', 'plan', 'write'];

/** The changes, newest first, in at most `mostLines` lines. The most telling one is shown even if it needs more. */
export function recentChangesText(
  changes: readonly RecentChange[],
  screen: Screen,
  indent: string,
  mostLines = Infinity,
): string[] {
  const ranked = changes.toSorted((a, b) => IMPORTANCE.indexOf(a.type) - IMPORTANCE.indexOf(b.type));
  // An edit and the revision that it made have the same fields, which are shown once.
  const seen = new Set<string>();
  const blocks = ranked.map((change) => {
    const keyOf = ({ field }: FieldChange): string => `${change.object} ${field}`;
    const fields = change.fields.filter((field) => !seen.has(keyOf(field)));
    for (const field of fields) if (field.before !== null) seen.add(keyOf(field));
    const heading = wrap(
      screen,
      `${paint(screen, 'dim', `${timeInWords(change)}:`)} ${change.what}`,
      indent,
      `${indent}  `,
    );
    const details = fields.map((field) => wrap(screen, fieldInWords(field, change), `${indent}  `, `${indent}    `));
    return { change, parts: [heading, ...details], shown: 0 };
  });

  // First each change with one field, then the other fields.
  let room = mostLines;
  for (const mostParts of [2, Infinity]) {
    for (const block of blocks) {
      for (const part of block.parts.slice(block.shown, mostParts)) {
        if (part.length > room && (block !== blocks[0] || block.shown >= 2)) break;
        room -= part.length;
        block.shown += 1;
      }
    }
  }
  const lines = changes.flatMap((change) => {
    const block = blocks.find((each) => each.change === change);
    return block?.parts.slice(0, block.shown).flat() ?? [];
  });
  const leftOut = blocks.filter(({ shown }) => shown === 0).length;
  return leftOut > 0 && room > 0 ? [...lines, `${indent}and ${counted(leftOut, 'more change')}`] : lines;
}

export function timeInWords({ secondsBefore }: RecentChange): string {
  return secondsBefore < 2 ? 'Just before' : `${formatDuration(secondsBefore * 1000)} before`;
}

export function fieldInWords({ field, before, after }: FieldChange, { type }: RecentChange): string {
  const name = field.replace(/^spec\.template\.spec\./, '');
  // The old value of an edited field may simply not be recorded, while a revision shows that it was not set.
  if (before === null) return `${name}: ${type === 'revision' ? 'added' : 'now'} ${after ?? 'unset'}`;
  return `${name}: ${before} -> ${after ?? 'removed'}`;
}
