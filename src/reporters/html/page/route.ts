// Every view is a fragment, such as `#impact?id=Namespace/shop&cascade=orphan`, so that any of them can be linked to.
import type { Item } from './store.js';

export type Params = Readonly<Record<string, string | undefined>>;

export interface Route {
  readonly view: string;
  readonly params: Params;
}

/** What follows a link in a sentence. `hrefOf` escapes these, so no link of ours ends in one. */
const PUNCTUATION = /[.,;:!?*'"`)\]>]+$/;

export function parseRoute(fragment: string): Route {
  const [view = '', ...query] = fragment.replace(/^#/, '').replace(PUNCTUATION, '').split('?');
  return { view: view || 'causes', params: Object.fromEntries(new URLSearchParams(query.join('?'))) };
}

export function hrefOf(view: string, params: Params = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const query = new URLSearchParams(pairs)
    .toString()
    .replaceAll('%2F', '/')
    .replace(/[.*]$/, (mark) => (mark === '.' ? '%2E' : '%2A'));
  return `#${view}${query && `?${query}`}`;
}

export function paramsOf({ row, copy }: Item): Params {
  return { id: row.id, copy: copy > 0 ? String(copy) : undefined };
}

/** Shows another view. With `amend`, it takes the place of this one in the history, as while typing. */
export function go(href: string, amend = false): void {
  if (amend) history.replaceState(history.state, '', href);
  else history.pushState(null, '', href);
  dispatchEvent(new Event('reroute'));
}
