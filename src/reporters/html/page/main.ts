// The page's entry point: it draws whichever view the fragment names.
import { h, replace } from './dom.js';
import { createFrame } from './frame.js';
import { heading, type View } from './parts.js';
import { parseRoute, type Route } from './route.js';
import { Store } from './store.js';
import { createReader } from './unpack.js';
import { captureView } from './views/capture.js';
import { causesView } from './views/causes.js';
import { objectView } from './views/object.js';
import { objectsView } from './views/objects.js';
import { ownershipView } from './views/ownership.js';
import { historyView } from './views/timeline.js';

const VIEWS = new Map<string, (store: Store, route: Route) => View>([
  ['causes', causesView],
  ['ownership', ownershipView],
  ['objects', objectsView],
  ['history', historyView],
  ['capture', captureView],
]);

async function start(): Promise<void> {
  const store = new Store(await createReader((name) => document.getElementById(`data-${name}`)?.textContent ?? ''));
  const frame = createFrame(store);
  const draw = (): void => {
    const route = parseRoute(location.hash);
    const { title, content } = attempt(() => (VIEWS.get(route.view) ?? objectView)(store, route));
    document.title = `${title} · ownergraph report`;
    frame.update(route);
    replace(frame.main, content);
    revealSubject(frame.main);
  };
  addEventListener('hashchange', () => {
    draw();
    scrollTo(0, 0);
    frame.main.querySelector('h1')?.focus({ preventScroll: true });
  });
  addEventListener('reroute', () => {
    keepingFocus(draw);
  });
  unfoldForPrinting();
  draw();
}

/** A control that changes the route is drawn anew with its view. */
function keepingFocus(draw: () => void): void {
  const before = document.activeElement;
  const caret = before instanceof HTMLInputElement ? before.selectionStart : null;
  draw();
  const after = before?.id ? document.getElementById(before.id) : null;
  if (after === before) return;
  after?.focus();
  if (after instanceof HTMLInputElement && caret !== null) after.setSelectionRange(caret, caret);
}

/** A wide drawing opens at the object that was asked about, not at the top of its chain. */
function revealSubject(main: HTMLElement): void {
  const [canvas, subject] = [main.querySelector('.canvas'), main.querySelector('.box.current')];
  if (!canvas || !subject) return;
  const overshoot = subject.getBoundingClientRect().right - canvas.getBoundingClientRect().right;
  if (overshoot > 0) canvas.scrollLeft += overshoot + canvas.clientWidth / 3;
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

start().catch((error: unknown) => {
  document.body.append(h('main', '', failure(error).content));
});
