// Form controls, each bound to one parameter of the route.
import { h, replace } from './dom.js';
import { go, hrefOf, type Route } from './route.js';

export type Choice = readonly [value: string, label: string];

/** A longer list is filled in when it is reached, not at each keystroke of a search. */
const MANY_CHOICES = 200;

function set({ view, params }: Route, name: string, value: string | undefined, amend = false): void {
  go(hrefOf(view, { ...params, [name]: value }), amend);
}

/** The empty value stands for no filter. */
export function select(route: Route, name: string, label: string, choices: readonly Choice[]): HTMLElement {
  const chosen = route.params[name] ?? '';
  const known = choices.some(([value]) => value === chosen) ? choices : [...choices, [chosen, chosen] as const];
  const option = ([value, words]: Choice): HTMLElement => h('option', { value, selected: value === chosen }, words);
  const long = known.length > MANY_CHOICES;
  const element = h(
    'select',
    { id: `control-${name}` },
    known.filter(([value]) => !long || value === chosen).map(option),
  );
  const complete = (): void => {
    if (element.length < known.length) replace(element, known.map(option));
  };
  for (const event of ['pointerdown', 'focus']) element.addEventListener(event, complete);
  element.addEventListener('change', () => {
    set(route, name, element.value);
  });
  return h('div', 'field', h('label', { for: element.id }, label), element);
}

export function checkbox(route: Route, name: string, label: string): HTMLElement {
  const element = h('input', { type: 'checkbox', id: `control-${name}`, checked: route.params[name] !== undefined });
  element.addEventListener('change', () => {
    set(route, name, element.checked ? '1' : undefined);
  });
  return h('label', 'check', element, label);
}

export function textField(route: Route, name: string, label: string): HTMLElement {
  const element = h('input', { type: 'search', id: `control-${name}`, value: route.params[name] });
  element.addEventListener('input', (event) => {
    // Drawing the view again would end a composition, as of an accent.
    if (!(event instanceof InputEvent && event.isComposing)) set(route, name, element.value, true);
  });
  element.addEventListener('compositionend', () => {
    set(route, name, element.value, true);
  });
  return h('div', 'field', h('label', { for: element.id }, label), element);
}

export function tabs(
  label: string,
  style: string,
  links: readonly (readonly [string, string, boolean])[],
): HTMLElement {
  const drawn = links.map(([words, href, current]) => h('a', { href, 'aria-current': current && 'page' }, words));
  return h('nav', { class: style, 'aria-label': label }, drawn);
}
