// What changed shortly before a failure.
import type { RecentChange } from '../../../../analyzers/history/recent-changes.js';
import { fieldInWords, timeInWords as timeBefore } from '../../../recent-changes.js';
import { h, type Content } from '../dom.js';
import { linked, where } from '../parts.js';
import type { Store } from '../store.js';

export function changesBefore(store: Store, changes: readonly RecentChange[] = []): Content {
  const entry = (change: RecentChange): HTMLElement =>
    h(
      'div',
      'entry change',
      `${timeBefore(change)}: `,
      linked(store, change.what, store.copiesOf(change.object)),
      ' ',
      where(change.source),
      change.fields.map((field) => h('div', '', h('code', '', fieldInWords(field, change)))),
    );
  return (
    changes.length > 0 && [
      changes.map(entry),
      h('p', 'aside', 'These came first. That does not prove that they are the cause.'),
    ]
  );
}
