import type { Entry, Owner } from '../analyzers/entry.js';
import type { OwnershipMap } from '../analyzers/map.js';
import { parseId } from '../model/id.js';
import { groupBy, sortedBy } from '../model/order.js';
import { counted, named } from '../model/words.js';
import { code, escaped, table } from './markdown.js';
import { columns, padded, paint, safe, verdict, widthOf, wrap, type Screen } from './text.js';

export function stateInWords(screen: Screen, state: Owner['state'] | undefined): string {
  return state === undefined || state === 'present' ? '' : verdict(screen, state.replace('-', ' '));
}

function statusOf(screen: Screen, { health, paused, owner }: Entry): string {
  const words = [health === 'unknown' ? '' : health, paused ? 'paused' : '', owner?.lapsed ? 'no longer listed' : ''];
  return words
    .filter(Boolean)
    .map((word) => verdict(screen, word))
    .join(', ');
}

/** Grouped by owner, because two full names do not fit on a line of 80 columns. */
export function* mapText({ objects, hidden }: OwnershipMap, screen: Screen): Iterable<string> {
  const groups = groupBy(objects, ({ owner }) => (owner ? `${owner.id} ${owner.system} ${owner.state}` : ''));
  // Each owner comes straight after the group that lists it.
  const ordered = sortedBy(groups.values(), ([first]) =>
    first?.owner ? first.chain.slice(-8).reverse().join('\0') : '\uffff',
  );
  for (const entries of ordered) {
    const owner = entries[0]?.owner;
    const about = owner && `(${[owner.system, stateInWords(screen, owner.state)].filter(Boolean).join(', ')})`;
    yield* wrap(
      screen,
      owner ? `${paint(screen, 'bold', named(owner.id))} ${about ?? ''} owns` : paint(screen, 'bold', 'No owner'),
      '',
      '    ',
    );
    for (const entry of entries) {
      const status = statusOf(screen, entry);
      const name = `  ${named(entry.id)}`;
      const edge = screen.width - widthOf(status);
      if (status === '') yield name;
      else if (name.length + 2 <= edge) yield `${padded(name, Math.min(60, edge - 2))}  ${status}`;
      else yield* [name, `${' '.repeat(Math.max(4, Math.min(62, edge)))}${status}`];
    }
    yield '';
  }
  yield* summary(objects, hidden, screen);
}

function summary(objects: readonly Entry[], hidden: number, screen: Screen): string[] {
  const owned = objects.filter(({ owner }) => owner).length;
  const more =
    hidden > 0 ? ` ${counted(hidden, 'more is an Event or plumbing', 'more are Events or plumbing')}: see --all.` : '';
  return wrap(
    screen,
    objects.length === 0
      ? `No object matches.${more}`
      : `${counted(objects.length, 'object')}, ${counted(owned, 'with an owner', 'with an owner')}.${more}`,
  );
}

/** One line per object, however long, for grep and awk. */
export function mapWide({ objects }: OwnershipMap, screen: Screen): string[] {
  const rows = objects.map(({ id, owner, chain, health, paused }) => [
    id,
    owner?.id ?? '-',
    owner?.system ?? '-',
    owner?.state ?? '-',
    chain.at(-1) ?? '-',
    paused ? `${health},paused` : health,
  ]);
  return columns({ ...screen, width: Infinity }, rows, '', ['OBJECT', 'OWNER', 'SYSTEM', 'STATE', 'ROOT', 'HEALTH']);
}

export function mapMarkdown({ objects }: OwnershipMap): string[] {
  const rows = objects.map(({ id, owner, health, paused }) => [
    code(id),
    owner ? code(owner.id) : '',
    escaped(owner?.system ?? ''),
    owner?.state ?? '',
    health,
    paused ? 'yes' : '',
  ]);
  return table(['Object', 'Owner', 'System', 'Owner state', 'Health', 'Paused'], rows);
}

export function* mapCsv({ objects }: OwnershipMap): Iterable<string> {
  yield 'id,kind,namespace,name,owner,system,owner_state,root,health,paused,file,line';
  for (const { id, owner, chain, health, paused, source } of objects) {
    const { kind, namespace, name } = parseId(id);
    yield [
      id,
      kind,
      namespace,
      name,
      owner?.id,
      owner?.system,
      owner?.state,
      chain.at(-1),
      health,
      String(paused),
      source.file,
      String(source.line),
    ]
      .map(cell)
      .join(',');
  }
}

/** A spreadsheet runs a cell that starts like a formula, and may split one at a semicolon. */
function cell(value = ''): string {
  const inert = safe(value).replace(/(^|;)(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
