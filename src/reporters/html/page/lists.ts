// Lists and tables that draw a page at a time, so that their length costs nothing.
import { fill, h, replace, type Content } from './dom.js';
import { amount } from './parts.js';

const PAGE = 100;
/** Drawing more than this at once would stall the browser. */
const MOST = 5000;

/** Fills `list`, and gives back the line that offers the rest. */
export function paged<T>(list: HTMLElement, items: readonly T[], draw: (item: T) => Content, page = PAGE): Content {
  const rest = h('p', 'more');
  let shown = 0;
  const show = (more: number): void => {
    fill(list, items.slice(shown, shown + more).map(draw));
    shown = Math.min(items.length, shown + more);
    const left = items.length - shown;
    rest.hidden = left === 0;
    replace(rest, [
      `Showing ${amount(shown)} of ${amount(items.length)}.`,
      left > page && button(`Show ${amount(page)} more`, page),
      button(left > MOST ? `Show ${amount(MOST)} more` : 'Show all', MOST),
    ]);
  };
  const button = (label: string, more: number): HTMLElement => {
    const element = h('button', { type: 'button' }, label);
    element.addEventListener('click', () => {
      const last = list.lastElementChild;
      show(more);
      // The button is gone, so the keyboard goes on from the first new entry.
      const next = last?.nextElementSibling;
      if (!(next instanceof HTMLElement)) return;
      next.tabIndex = -1;
      next.focus({ preventScroll: true });
    });
    return element;
  };
  show(page);
  return items.length > page && rest;
}

/** `cells` gives a row's cells, or the whole row. */
export function table<T>(
  style: string,
  columns: readonly string[],
  items: readonly T[],
  cells: (item: T) => readonly Content[] | HTMLTableRowElement,
  page?: number,
): Content {
  const body = h('tbody');
  const draw = (item: T): Content => {
    const drawn = cells(item);
    return drawn instanceof HTMLElement
      ? drawn
      : h(
          'tr',
          '',
          drawn.map((cell) => h('td', '', cell)),
        );
  };
  const rest = paged(body, items, draw, page);
  const head =
    columns.length > 0 &&
    h(
      'thead',
      '',
      h(
        'tr',
        '',
        columns.map((title) => h('th', { scope: 'col' }, title)),
      ),
    );
  return [h('div', 'sheet', h('table', style, head, body)), rest];
}
