// The opening view: what doctor says.
import { describeNoCause, describeNotUnderstood } from '../../../diagnosis-words.js';
import { unique } from '../../../../model/order.js';
import { counted, listed } from '../../../../model/words.js';
import { select } from '../controls.js';
import { h, type Content } from '../dom.js';
import { paged, table } from '../lists.js';
import { marksOf, signOf, toneOf } from '../marks.js';
import { amount, heading, section, timeInWords, type View } from '../parts.js';
import { hrefOf, type Route } from '../route.js';
import { isNotable } from '../search.js';
import type { Store } from '../store.js';
import { findingCard, type Shown } from './findings.js';
import { systemsTable } from './ownership.js';

const COUNTED_STATES = ['degraded', 'deleting', 'paused', 'contested', 'progressing', 'healthy'];
/** With more causes than this, the view offers a filter. */
const FEW = 12;
const CARDS = 50;

export function causesView(store: Store, route: Route): View {
  const { diagnosis, notes, waived, overrides } = store.block('summary');
  const { capture, causes } = diagnosis;
  const { finding, rule } = route.params;
  if (finding !== undefined) return oneFinding(store, finding);
  const errors = causes.filter(({ severity }) => severity === 'error').length;
  const title =
    causes.length === 0
      ? overrides.length > 0
        ? 'No causes, apart from what the config turns off or changes'
        : describeNoCause(diagnosis).replace(/\.$/, '')
      : `${counted(causes.length, 'cause')}: ${counted(errors, 'error')} and ${counted(causes.length - errors, 'warning')}`;
  const inputs = listed(capture.inputs.map(({ path }) => path));
  const time = capture.time ? `, as of ${timeInWords(capture.time)}` : '';
  const ranks = new Map<Shown, number>(causes.map((cause, position) => [cause, position + 1]));
  const cards = (findings: readonly Shown[]): Content => {
    const list = h('div', 'findings');
    return [
      list,
      paged(
        list,
        findings,
        (each) => findingCard(store, each, ranks.get(each), each === findings[0] && ranks.has(each)),
        CARDS,
      ),
    ];
  };
  const rules = unique(causes.map((cause) => cause.rule)).map(
    (name) => [name, `${name} (${amount(causes.filter((cause) => cause.rule === name).length)})`] as const,
  );
  return {
    title: 'Causes',
    content: [
      heading(title, `${counted(capture.objects, 'object')} from ${inputs}${time}.`),
      stateTiles(store),
      limits(store),
      causes.length === 0 && section('Ownership by system', systemsTable(store)),
      causes.length > 0 &&
        section(
          'Most harmful first',
          (causes.length > FEW || rule !== undefined) &&
            h('div', 'controls', select(route, 'rule', 'Rule', [['', 'Every rule'], ...rules])),
          cards(causes.filter((cause) => (rule ?? cause.rule) === cause.rule)),
        ),
      alertsSection(store),
      waived.length > 0 && section(counted(waived.length, 'waived finding'), cards(waived)),
      notes.length > 0 && section(counted(notes.length, 'note'), cards(notes)),
    ],
  };
}

function alertsSection(store: Store): Content {
  const { alerts = [] } = store.block('summary').diagnosis;
  const list = table('', ['Alert', 'Severity', 'Namespace', 'Since', 'Message'], alerts, (alert) => [
    alert.count > 1 ? `${alert.name} (${amount(alert.count)})` : alert.name,
    alert.severity,
    alert.namespace,
    alert.since && timeInWords(alert.since),
    alert.message,
  ]);
  return alerts.length > 0 && section('Firing alerts', list);
}

function oneFinding(store: Store, fingerprint: string): View {
  const { diagnosis, notes, waived } = store.block('summary');
  const all = [...diagnosis.causes, ...notes, ...waived];
  const position = all.findIndex((each) => each.fingerprint === fingerprint);
  const found = all[position];
  const rank = position < diagnosis.causes.length ? position + 1 : undefined;
  const title = !found
    ? 'No such finding in this report'
    : rank
      ? `Cause ${rank} of ${amount(diagnosis.causes.length)}`
      : 'One finding';
  const back = h('a', { href: hrefOf('causes') }, 'See every cause');
  return { title, content: [heading(title, back), found && findingCard(store, found, rank, true)] };
}

function stateTiles(store: Store): Content {
  const counts = new Map<string, number>();
  for (const item of store.items)
    for (const mark of isNotable(item) ? marksOf(item.row) : []) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const tile = (state: string): HTMLElement => {
    const count = counts.get(state) ?? 0;
    const label = h('span', { 'data-sign': signOf(state) }, state);
    const style = `tile ${count > 0 ? toneOf(state) : 'faint'}`;
    return h('a', { class: style, href: hrefOf('objects', { state }) }, h('strong', '', amount(count)), ' ', label);
  };
  return [
    h('nav', { class: 'tiles', 'aria-label': 'Objects by state' }, COUNTED_STATES.map(tile)),
    h(
      'p',
      'aside',
      'As in map, Events, Helm releases and system-generated objects are not counted. A built-in object that has no status, such as a ConfigMap, counts as healthy. Contested means that two owners claim the object.',
    ),
  ];
}

/** No verdict should be read without knowing what it could not see. */
function limits(store: Store): Content {
  const { diagnosis, diagnostics, overrides } = store.block('summary');
  const unread = diagnostics.filter(({ severity }) => severity === 'error').length;
  const lines = [
    ...describeNotUnderstood(diagnosis, 8).map((sentence) => [
      h('strong', '', 'Not understood: '),
      `${sentence} `,
      h('a', { href: hrefOf('capture', { only: 'not-understood' }) }, 'See them all'),
    ]),
    ...diagnosis.gaps.map(({ what }) => [h('strong', '', 'Not captured: '), what]),
    unread > 0 && [h('strong', '', 'Not read: '), `${counted(unread, 'part')} of the input.`],
    overrides.length > 0 && [
      h('strong', '', 'Config: '),
      `it changes or turns off ${counted(overrides.length, 'rule')}.`,
    ],
  ].filter(Boolean);
  const details = h('a', { href: hrefOf('capture') }, 'About the capture');
  return (
    lines.length > 0 &&
    h(
      'div',
      'notice limits',
      h(
        'ul',
        'plain',
        lines.map((line) => h('li', '', line)),
      ),
      details,
    )
  );
}
