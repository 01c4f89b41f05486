// One finding, with what it affects and how to clear it.
import { changesBefore } from './changes.js';
import type { Cause } from '../../../../analyzers/diagnosis/doctor.js';
import { stepsIn } from '../../../../model/remedy.js';
import type { Finding } from '../../../../analyzers/check/findings.js';
import { counted } from '../../../../model/words.js';
import { h, type Content } from '../dom.js';
import { paged } from '../lists.js';
import { badge, toneOf } from '../marks.js';
import { advice, commandLine, facts, idLink, linked, timeInWords, where } from '../parts.js';
import { hrefOf } from '../route.js';
import type { Item, Store } from '../store.js';

export type Shown = Finding & Partial<Pick<Cause, 'next' | 'changes'>> & { reason?: string };

export function findingCard(store: Store, finding: Shown, rank: number | undefined, open: boolean): HTMLElement {
  const { severity, rule, object, related, message, symptoms, field, source, next, reason, since, changes } = finding;
  const itemOf = (id: string): Item | undefined => store.meantBy(finding, id)[0];
  const items = [object ?? '', ...related].flatMap((id) => itemOf(id) ?? []);
  const link = (id: string): Content => idLink(store, id, itemOf(id));
  const summary = [
    'Evidence and fix',
    changes !== undefined && changes.length > 0 && `${counted(changes.length, 'change')} before it`,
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
    h('p', 'message', linked(store, message, items)),
    reason !== undefined && h('p', '', h('strong', '', 'Waived: '), reason),
    h(
      'details',
      { open },
      h('summary', '', summary.filter(Boolean).join(' · ')),
      facts(
        ['Evidence', [field && [h('code', '', field), ' of '], object && [link(object), ', at '], where(source)]],
        ['Since', since && timeInWords(since)],
        ['Changed before', changesBefore(store, changes)],
        ['Symptoms', symptoms.length > 0 && someOf('plain', symptoms, (each) => linked(store, each.message, items), 5)],
        ['Affects', related.length > 0 && someOf('inline', related, link, 12)],
        ['Fix', advice(store, stepsIn(finding))],
        ['Next', next && commandLine(store, ...next, ...fromFlag(store, next[1], items))],
      ),
    ),
  );
}

/** The flag that makes a command take the same manifest, if others have its id. */
function fromFlag(store: Store, handle: string | undefined, items: readonly Item[]): string[] {
  const ambiguous = items.filter(({ row }) => row.findings).map((item) => store.detailsOf(item));
  const variant = ambiguous.find((details) => details.handle === handle)?.variant;
  return variant === undefined ? [] : ['--from', variant];
}

function someOf<T>(style: string, items: readonly T[], draw: (item: T) => Content, page: number): Content {
  const list = h('ul', style);
  return [list, paged(list, items, (item) => h('li', '', draw(item)), page)];
}
