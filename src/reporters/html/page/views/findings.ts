// One finding, with what it affects and how to clear it.
import type { Finding } from '../../../../analyzers/check/findings.js';
import { counted } from '../../../../model/words.js';
import { h, type Content } from '../dom.js';
import { paged } from '../lists.js';
import { badge, toneOf } from '../marks.js';
import { advice, bullets, commandLine, facts, idLink, linked, where } from '../parts.js';
import { hrefOf } from '../route.js';
import type { Store } from '../store.js';

export type Shown = Finding & { next?: string[]; reason?: string };

export function findingCard(store: Store, finding: Shown, rank: number | undefined, open: boolean): HTMLElement {
  const { severity, rule, object, related, message, symptoms, field, source, remedy, next, reason } = finding;
  const ids = [object, ...related.slice(0, 200)];
  const said = symptoms.map((symptom) => linked(store, symptom.message, [symptom.object, ...ids]));
  const summary = [
    'Evidence and fix',
    symptoms.length > 0 && counted(symptoms.length, 'symptom'),
    related.length > 0 && `affects ${counted(related.length, 'object')}`,
  ];
  return h(
    'article',
    `finding ${toneOf(severity)}`,
    h(
      'div',
      'about',
      rank !== undefined && h('span', 'rank', String(rank)),
      badge(severity),
      h(
        'a',
        { class: 'rule', href: hrefOf('causes', { finding: finding.fingerprint }), title: 'Link to this finding' },
        rule,
      ),
    ),
    h('p', 'message', linked(store, message, ids)),
    reason !== undefined && h('p', '', h('strong', '', 'Waived: '), reason),
    h(
      'details',
      { open },
      h('summary', '', summary.filter(Boolean).join(' · ')),
      facts(
        ['Evidence', [field && [h('code', '', field), ' of '], object && [idLink(store, object), ' '], where(source)]],
        ['Symptoms', said.length > 0 && (said.length > 5 ? someOf('bullets', said, (each) => each, 5) : bullets(said))],
        ['Affects', related.length > 0 && someOf('inline', related, (id) => idLink(store, id), 12)],
        ['Fix', advice(remedy)],
        ['Next', next && commandLine(store, ...next)],
      ),
    ),
  );
}

function someOf<T>(style: string, items: readonly T[], draw: (item: T) => Content, page: number): Content {
  const list = h('ul', style);
  return [list, paged(list, items, (item) => h('li', '', draw(item)), page)];
}
