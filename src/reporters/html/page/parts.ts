// Small pieces that the views share.
import type { ObjectDetails } from '../../../analyzers/report/object-details.js';
import type { RemedyStep } from '../../../model/remedy.js';
import type { Evidence } from '../../../model/evidence.js';
import type { Source } from '../../../model/object.js';
import { counted, named, shellWord } from '../../../model/words.js';
import { place } from '../../text.js';
import { h, type Content } from './dom.js';
import { hrefOf, paramsOf } from './route.js';
import type { Item, Store } from './store.js';

export interface View {
  readonly title: string;
  readonly content: Content;
}

export function amount(value: number): string {
  return counted(value, '', '').trimEnd();
}

export function timeInWords(time: string): string {
  return time.replace('T', ' ').replace(/Z$/, ' UTC');
}

export function heading(title: Content, lead?: Content): Content {
  return [h('h1', { tabindex: -1 }, title), lead && h('p', 'lead', lead)];
}

export function section(title: Content, ...content: Content[]): HTMLElement {
  return h('section', '', h('h2', '', title), content);
}

export function bullets(items: readonly Content[]): HTMLElement {
  return h(
    'ul',
    'bullets',
    items.map((item) => h('li', '', item)),
  );
}

/** Labels with their values. A label without one is left out. */
export function facts(...pairs: (readonly [string, Content])[]): HTMLElement {
  const shown = pairs.filter(([, value]) => (Array.isArray(value) ? value.some(Boolean) : value));
  return h(
    'dl',
    'facts',
    shown.map(([label, value]) => [h('dt', '', label), h('dd', '', value)]),
  );
}

export function itemLink(item: Item, view = 'explain'): HTMLElement {
  const { id } = item.row;
  const kind = `${item.ref.kind} `;
  const name = named(id);
  const words = name.startsWith(kind) ? [h('span', 'kind', kind), name.slice(kind.length)] : name;
  return h('a', { href: hrefOf(view, paramsOf(item)), title: id, class: 'object' }, words);
}

/** Plain text, when the report holds nothing on that id. Give `item` if you know which manifest of that id is meant. */
export function idLink(store: Store, id: string, item = store.copiesOf(id)[0]): Content {
  return item ? itemLink(item) : named(id);
}

/** A kind and a name, as prose writes them. */
const NAME = /(\b[A-Z][A-Za-z\d]* [a-z\d](?:[\w.:/-]*\w)?)/;

/** A sentence, with a link wherever it names an object. `likely` settles a name that several objects have. */
export function linked(store: Store, sentence: string, likely: readonly Item[] = []): Content {
  return sentence.split(NAME).map((part, position) => {
    const found = position % 2 === 1 ? store.calledBy(part) : [];
    const isOneId = found.every(({ row }) => row.id === found[0]?.row.id);
    const item = likely.find((each) => found.includes(each)) ?? (isOneId ? found[0] : undefined);
    return item ? itemLink(item) : part;
  });
}

/** A bundle's paths are long and begin alike, so only the end is shown. Each object's heading has its path in full. */
export function where(source: Source): HTMLElement {
  const whole = place(source);
  const parts = whole.split('/');
  const long = whole.length > 70 && parts.length > 4;
  return h('span', { class: 'where', title: long && whole }, long ? `…/${parts.slice(-3).join('/')}` : whole);
}

/** `subject` is the object that need not be named. */
export function proof(store: Store, evidence: Evidence | undefined, subject?: string): Content {
  if (!evidence) return undefined;
  const { field, object, says } = evidence;
  const of = object !== subject && [' of ', idLink(store, object, store.itemAt(object, evidence))];
  return h('div', 'proof', h('code', '', field), of, ` ${says} (`, where(evidence), ')');
}

export function shell(line: string): HTMLElement {
  return h('pre', 'shell', h('code', '', line));
}

/** The command that gives the same answer in a terminal. */
export function commandLine(store: Store, ...words: string[]): HTMLElement {
  return shell(['ownergraph', ...[...words, ...store.block('provenance').arguments].map(shellWord)].join(' '));
}

export function inTerminal(
  store: Store,
  command: string,
  { handle, variant }: ObjectDetails,
  ...flags: string[]
): HTMLElement {
  const from = variant === undefined ? [] : ['--from', variant];
  return h('div', 'terminal', h('span', '', 'In a terminal'), commandLine(store, command, handle, ...from, ...flags));
}

/** The steps of a remedy, each followed by its command. */
export function advice(store: Store, steps: readonly RemedyStep[]): Content {
  return steps.map(({ text, command }) => [h('p', '', linked(store, text)), command !== undefined && shell(command)]);
}
