// The page's entry point: it draws whichever view the fragment names.
import { listed } from '../../../model/words.js';
import { ViewHistory } from './history.js';
import { h, replace } from './dom.js';
import { createFrame } from './frame.js';
import { heading, type View } from './parts.js';
import { hrefOf, parseRoute, type Route } from './route.js';
import { Store } from './store.js';
import { unpack } from './unpack.js';
import { captureView } from './views/capture.js';
import { causesView } from './views/causes.js';
import { objectView } from './views/object.js';
import { objectsView } from './views/objects.js';
import { ownershipView } from './views/ownership.js';
import { risksView } from './views/risks.js';
import { historyView } from './views/timeline.js';

const VIEWS = new Map<string, (store: Store, route: Route) => View>([
  ['causes', causesView],
  ['ownership', ownershipView],
  ['objects', objectsView],
  ['risks', risksView],
  ['history', historyView],
  ['capture', captureView],
]);

const MARGIN = 24;

function start(): void {
  const store = new Store((name) => unpack(document.getElementById(`data-${name}`)?.textContent ?? ''));
  const frame = createFrame(store);
  const views = new ViewHistory(frame.main);
  /** Returns whether it drew a new view, instead of putting back an earlier one. */
  const draw = (): boolean => {
    const route = parseRoute(location.hash);
    frame.update(route);
    if (views.switchEntry()) return false;
    const { title, content } = attempt(() => viewFor(store, route));
    document.title = `${title} · ownergraph report`;
    replace(frame.main, content);
    fitGraph(frame.main);
    revealFailure(frame.main);
    return true;
  };
  addEventListener('hashchange', () => {
    if (!draw()) return;
    scrollTo(0, 0);
    frame.main.querySelector('h1')?.focus({ preventScroll: true });
  });
  addEventListener('reroute', () => {
    keepingFocus(draw);
  });
  // Browsers do not scroll to a link inside an SVG when it gets the focus.
  frame.main.addEventListener('focusin', ({ target }) => {
    if (target instanceof SVGElement && target.matches(':focus-visible'))
      target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  addEventListener('resize', () => {
    fitGraph(frame.main);
  });
  unfoldForPrinting();
  draw();
}

function viewFor(store: Store, { view, params: { report, ...params } }: Route): View {
  if (report === undefined || report === store.block('provenance').id)
    return (VIEWS.get(view) ?? objectView)(store, { view, params });
  const title = 'This link is for another report';
  const inputs = listed(store.block('summary').diagnosis.capture.inputs.map(({ path }) => path));
  const anyway = h('a', { href: hrefOf(view, params) }, 'Open the same view of this report instead');
  return {
    title,
    content: heading(title, [`Open the file that the link names. This report is about ${inputs}. `, anyway]),
  };
}

/** A control that changes the route is drawn again with its view, and must get the focus back. */
function keepingFocus(draw: () => unknown): void {
  const before = document.activeElement;
  const caret = before instanceof HTMLInputElement ? before.selectionStart : null;
  draw();
  const after = before?.id ? document.getElementById(before.id) : null;
  if (after === before) return;
  after?.focus();
  if (after instanceof HTMLInputElement && caret !== null) after.setSelectionRange(caret, caret);
}

/** Tells the style sheet how much of the window lies above the drawing. */
function fitGraph(main: HTMLElement): void {
  const canvas = main.querySelector<HTMLElement>('.canvas');
  canvas?.style.setProperty('--top', `${canvas.getBoundingClientRect().top + scrollY}px`);
}

/** A drawing that is larger than its frame opens at the first failing object, or else at the one that was asked about. */
function revealFailure(main: HTMLElement): void {
  const canvas = main.querySelector('.canvas');
  const box = main.querySelector('.box.bad') ?? main.querySelector('.box.current');
  if (!canvas || !box) return;
  const [inner, outer] = [box.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const below = inner.bottom + MARGIN > outer.bottom ? (inner.top + inner.bottom - outer.top - outer.bottom) / 2 : 0;
  canvas.scrollBy(Math.max(0, inner.right + MARGIN - outer.right), below);
}

function unfoldForPrinting(): void {
  let folded: HTMLDetailsElement[] = [];
  addEventListener('beforeprint', () => {
    folded = [...document.querySelectorAll('details')].filter(({ open }) => !open);
    for (const each of folded) each.open = true;
  });
  addEventListener('afterprint', () => {
    for (const each of folded) each.open = false;
  });
}

function attempt(make: () => View): View {
  try {
    return make();
  } catch (error) {
    return failure(error);
  }
}

function failure(error: unknown): View {
  console.error(error);
  const title = 'This view cannot be shown';
  return { title, content: heading(title, `The file may have been changed since it was made (${String(error)}).`) };
}

try {
  start();
} catch (error) {
  document.body.append(h('main', '', failure(error).content));
}
