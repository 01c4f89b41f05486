// What surrounds every view: the navigation, the search box and the footer.
import { tabs } from './controls.js';
import { h, replace } from './dom.js';
import { timeInWords } from './parts.js';
import { go, hrefOf, parseRoute, type Route } from './route.js';
import type { Store } from './store.js';

const SECTIONS = [
  ['causes', 'Causes'],
  ['ownership', 'Ownership'],
  ['objects', 'Objects'],
  ['risks', 'Risks'],
  ['history', 'Timeline'],
  ['capture', 'Capture'],
] as const;

export interface Frame {
  readonly main: HTMLElement;
  update(route: Route): void;
}

export function createFrame(store: Store): Frame {
  const main = h('main');
  const navigation = h('div', 'navigation');
  const box = searchBox(main, store.block('provenance').id);
  const skip = h('button', { type: 'button', class: 'skip' }, 'Skip to the content');
  skip.addEventListener('click', () => main.querySelector('h1')?.focus());
  const brand = h('a', { class: 'brand', href: hrefOf('causes') }, 'ownergraph');
  const { capture } = store.block('summary').diagnosis;
  const address = h('span', 'address');
  const made = `ownergraph ${store.block('provenance').version}`;
  const hashes = capture.inputs
    .slice(0, 3)
    .map(({ path, sha256 }) => h('div', '', path, sha256 && [' · SHA-256 ', h('code', '', sha256)]));
  document.body.append(
    h('header', '', h('div', 'bar', skip, brand, navigation, box, linkButton(store))),
    main,
    h('footer', '', h('div', '', made, capture.time && ` · as of ${timeInWords(capture.time)}`, address), hashes),
  );
  return {
    main,
    update({ view, params }) {
      const links = SECTIONS.map(([name, label]) => [label, hrefOf(name), name === view] as const);
      replace(navigation, tabs('Sections', 'tabs', links));
      replace(address, ` · ${portableLink(store)}`);
      const words = view === 'objects' ? (params.q ?? '') : '';
      if (box.value !== words) box.value = words;
    },
  };
}

/** The link names the report that it is for. It leaves out the folder, which is of no use to whoever is sent the file. */
function portableLink(store: Store): string {
  const { view, params } = parseRoute(location.hash);
  const file = location.protocol === 'file:' ? fileName(location.pathname) : location.href.split('#')[0];
  return `${file ?? ''}${hrefOf(view, { report: store.block('provenance').id, ...params })}`;
}

function fileName(address: string): string {
  return address.split('/').at(-1) ?? '';
}

/**
 * The link may come with the words and the punctuation around it. One from the address bar has no report id, so its
 * address has to tell whether it is for another report. Most reports have the same file name.
 */
function pastedFragment(text: string): string | undefined {
  const [, address = '', fragment] = /(?:^|[\s<(["'`])([^\s<(["'`#]*)(#[a-z]+(?:\?\S*)?)/.exec(text) ?? [];
  if (fragment === undefined || (address === '' && !text.trim().startsWith('#'))) return undefined;
  const { view, params } = parseRoute(fragment);
  const isThisFile = ['', location.href.split('#')[0], fileName(location.pathname)].includes(address);
  return hrefOf(view, isThisFile ? params : { report: 'another', ...params });
}

function linkButton(store: Store): HTMLElement {
  const label = 'Copy link';
  const button = h('button', { type: 'button', class: 'copy', 'aria-live': 'polite' }, label);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(portableLink(store));
      button.textContent = 'Copied';
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      prompt('The link to this view:', portableLink(store));
    }
  };
  button.addEventListener('click', () => void copy());
  return button;
}

function searchBox(main: HTMLElement, id: string): HTMLInputElement {
  const box = h('input', {
    type: 'search',
    id: 'search',
    placeholder: 'Search, or paste a link  ( / )',
    'aria-label': 'Search objects by name, kind, namespace, label, state, file or error',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  box.addEventListener('input', (event) => {
    const pasted = event instanceof InputEvent && event.inputType === 'insertFromPaste';
    const link = pasted ? pastedFragment(box.value) : undefined;
    const { view, params } = parseRoute(location.hash);
    // A search goes on from this report's own filters, and not from those of a link that was refused.
    const isRefining = view === 'objects' && (params.report ?? id) === id;
    if (link) location.hash = link;
    else go(hrefOf('objects', { ...(isRefining && params), q: box.value }), isRefining);
    scrollTo(0, 0);
  });
  const results = (): HTMLElement[] => [...main.querySelectorAll<HTMLElement>('.objects td:first-child a')];
  box.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) results()[0]?.click();
  });
  addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const typing = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    const stops = step === 0 ? [] : [box, ...results()];
    const here = stops.findIndex((stop) => stop === target);
    const next = key === '/' && !typing ? box : here >= 0 ? stops[here + step] : undefined;
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next === box) box.select();
  });
  return box;
}
