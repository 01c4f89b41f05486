// The report's data. A block is decoded when it is first needed.
import { strFromU8 } from 'fflate';
import { toImpact, type Impact } from '../../../analyzers/deletion/input-limits.js';
import { simulate } from '../../../analyzers/deletion/simulate.js';
import type { DeletionSpec } from '../../../analyzers/deletion/model.js';
import type { Finding } from '../../../analyzers/check/findings.js';
import { toHappenings } from '../../../analyzers/history/timeline-order.js';
import { findingKeyOf } from '../../../analyzers/report/finding-key.js';
import type { Row } from '../../../analyzers/report/catalog.js';
import type { ManagedFields, ObjectDetails } from '../../../analyzers/report/object-details.js';
import type { Cascade } from '../../../graph/deletion-facts.js';
import { formatId, parseId, typeOf, type Ref } from '../../../model/id.js';
import { once } from '../../../model/lazy.js';
import type { Source } from '../../../model/object.js';
import { groupBy } from '../../../model/order.js';
import { nameOf } from '../../../model/words.js';
import { ROWS_PER_BLOCK, TEXTS_PER_BLOCK, type Blocks, type CompactBlocks } from '../blocks.js';
import { expand } from '../compact.js';

/** A row of the catalog, with its links resolved. */
export interface Item {
  readonly row: Row;
  readonly ref: Ref;
  readonly position: number;
  /** How many earlier rows have the same id. */
  readonly copy: number;
  readonly children: Item[];
  parent?: Item;
}

/** As in the graph, a chain is cut here. */
const DEEPEST = 100;

export class Store {
  readonly items: Item[] = [];
  private readonly blocks = new Map<string, unknown>();

  private readonly byName = once(() => groupBy(this.items, ({ ref }) => ref.name));

  /** Everything that happened, oldest first. */
  readonly timeline = once(() => {
    const blocks = Array.from({ length: Math.ceil(this.items.length / ROWS_PER_BLOCK) }, (_, position) =>
      this.expanded(`timeline-${position}`),
    );
    return toHappenings([...blocks.flat(2), ...this.expanded('timeline')]);
  });

  /** `read` gives a block's bytes by its name. */
  constructor(private readonly read: (name: string) => Uint8Array) {
    const { items } = this;
    for (const row of this.block('catalog').rows) {
      const last = items.at(-1);
      const copy = last?.row.id === row.id ? last.copy + 1 : 0;
      items.push({ row, ref: parseId(row.id), position: items.length, copy, children: [], parent: undefined });
    }
    for (const item of items) {
      item.parent = item.row.owner === undefined ? undefined : items[item.row.owner];
      item.parent?.children.push(item);
    }
  }

  block<Name extends keyof Blocks>(name: Name): Blocks[Name] {
    if (!this.blocks.has(name)) this.blocks.set(name, JSON.parse(strFromU8(this.read(name))));
    return this.blocks.get(name) as Blocks[Name];
  }

  expanded<Name extends keyof CompactBlocks>(name: Name): CompactBlocks[Name] {
    const textAt = (position: number): string =>
      this.block(`texts-${Math.floor(position / TEXTS_PER_BLOCK)}`)[position % TEXTS_PER_BLOCK] ?? '';
    if (!this.blocks.has(name)) this.blocks.set(name, expand(this.read(name), textAt));
    return this.blocks.get(name) as CompactBlocks[Name];
  }

  /** The rows are in order of id, so a binary search saves building an index while the page opens. */
  copiesOf(id: string): Item[] {
    const { items } = this;
    let [start, end] = [0, items.length];
    while (start < end) {
      const middle = (start + end) >> 1;
      if ((items[middle]?.row.id ?? id) < id) start = middle + 1;
      else end = middle;
    }
    while (items[end]?.row.id === id) end += 1;
    return items.slice(start, end);
  }

  /** The items with this id that the finding is about. Where it does not tell them apart, that is all of them. */
  meantBy({ rule, source }: Pick<Finding, 'rule' | 'source'>, id: string): Item[] {
    const copies = this.copiesOf(id);
    const meant = copies.filter(({ row }) => row.findings?.includes(findingKeyOf(rule, source)));
    if (meant.length === 0) return copies;
    const atSource = this.itemAt(id, source, meant);
    return atSource ? [atSource, ...meant.filter((item) => item !== atSource)] : meant;
  }

  /** Of the items with this id, the one whose manifest holds the line. */
  itemAt(id: string, { file, line }: Source, among = this.copiesOf(id)): Item | undefined {
    const { files } = this.block('catalog');
    const above = among.filter(({ row }) => files[row.file ?? -1] === file && (row.line ?? 0) <= line);
    return above.sort((a, b) => (b.row.line ?? 0) - (a.row.line ?? 0))[0];
  }

  /** The items that a sentence means by a name such as `Deployment shop/mailer`. */
  calledBy(words: string): Item[] {
    return (this.byName().get(words.split(/[ /]/).at(-1) ?? '') ?? []).filter(({ ref }) => nameOf(ref) === words);
  }

  detailsOf({ row, ref, parent }: Item): ObjectDetails {
    const details = this.expanded(`details-${Math.floor(row.slot / ROWS_PER_BLOCK)}`)[row.slot % ROWS_PER_BLOCK];
    if (!details) throw new Error(`the report has no details on ${row.id}`);
    const changeAt = details.changeAt ?? (parent ? this.detailsOf(parent).changeAt : []);
    return { ...details, id: row.id, handle: this.handleOf(ref), changeAt };
  }

  /** The id without its group, unless another group has an object of that kind and name. */
  private handleOf(ref: Ref): string {
    const isRival = ({ row, ref: other }: Item): boolean =>
      !row.absent && other.kind.toLowerCase() === ref.kind.toLowerCase() && typeOf(other) !== typeOf(ref);
    return formatId(this.byName().get(ref.name)?.some(isRival) ? ref : { ...ref, group: '' });
  }

  fieldsOf({ fields }: ManagedFields): readonly string[] {
    return [...(this.expanded(`fields-${Math.floor(fields / ROWS_PER_BLOCK)}`)[fields % ROWS_PER_BLOCK] ?? [])].sort();
  }

  /** Where several manifests declare an id, the simulation follows the one that it reached first, as the command does. */
  impactOf(target: Item, cascade: Cascade): Impact {
    const { id, manifest } = target.row;
    const chosen = new Map([[id, target.position]]);
    const withoutRow = new Map<string, DeletionSpec>();
    const specOf = (wanted: string): DeletionSpec => {
      const position = chosen.get(wanted) ?? this.copiesOf(wanted)[0]?.position;
      if (position === undefined) return withoutRow.get(wanted) ?? { notCaptured: true };
      chosen.set(wanted, position);
      const slot = this.items[position]?.row.slot ?? 0;
      const spec = this.expanded(`deletion-${Math.floor(slot / ROWS_PER_BLOCK)}`)[slot % ROWS_PER_BLOCK] ?? {};
      for (const [other, otherSpec] of spec.otherSpecs ?? []) withoutRow.set(other, otherSpec);
      for (const copy of spec.copies ?? []) {
        const meant = this.items[copy]?.row.id ?? '';
        if (!chosen.has(meant)) chosen.set(meant, copy);
      }
      return spec;
    };
    const outcome = simulate({ specOf }, [{ id, cascade }]);
    const { doubts, diagnostics } = this.block('summary');
    return toImpact([id], outcome, doubts[manifest ? 'manifest' : 'live'], manifest ? [] : diagnostics);
  }

  titleOf(system: string): string {
    return this.block('summary').titles.find(([name]) => name === system)?.[1] ?? system;
  }
}

/** The item, its owner, and so on. It ends before it would repeat. */
export function chainOf(item: Item): Item[] {
  const chain = [item];
  for (let next = item.parent; next && chain.length <= DEEPEST && !chain.includes(next); next = next.parent)
    chain.push(next);
  return chain;
}

/** The item and all below it, nearest first. */
export function treeOf(item: Item): Set<Item> {
  const found = new Set([item]);
  for (const { children } of found) for (const child of children) found.add(child);
  return found;
}
