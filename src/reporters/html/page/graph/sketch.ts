// Which boxes and arrows a drawing has. A large tree is cut to what a reader can take in, keeping the unhealthy objects.
import type { OutlineBranch } from '../../../../analyzers/report/catalog.js';
import { counted } from '../../../../model/words.js';
import { marksOf, toneOf } from '../marks.js';
import { hrefOf, paramsOf } from '../route.js';
import { chainOf, treeOf, type Item, type Store } from '../store.js';

const MOST_BOXES = 60;
const MOST_CHILDREN = 16;

export interface Box {
  readonly key: string;
  readonly href: string;
  readonly title: string;
  readonly caption: string;
  readonly name: string;
  readonly marks: readonly string[];
  /** The system through which it is owned. */
  readonly system: string;
  readonly style: 'current' | 'absent' | 'rest' | 'part' | '';
}

export interface Arrow {
  readonly from: string;
  readonly to: string;

  readonly rival?: boolean;
}

export interface Sketch {
  readonly boxes: Box[];
  readonly arrows: Arrow[];
}

export function sketchOf(store: Store, subject: Item, systemGenerated: boolean): Sketch {
  const { drawn, cut } = choose(subject, systemGenerated);
  const { boxes: parts, arrows, placed } = sketchOutlines(store, subject, drawn);
  for (const item of drawn) {
    if (item.parent && drawn.has(item.parent))
      arrows.push({ from: placed.get(item) ?? keyOf(item.parent), to: keyOf(item) });
  }
  for (const item of [...drawn]) {
    for (const owner of (item.row.rivals ?? []).slice(0, MOST_CHILDREN)) {
      const rival = store.items[owner];
      if (!rival) continue;
      drawn.add(rival);
      arrows.push({ from: keyOf(rival), to: keyOf(item), rival: true });
    }
  }
  for (const lost of store.items.filter(({ row }) => row.rivals?.includes(subject.position)).slice(0, MOST_CHILDREN)) {
    if (!drawn.has(lost)) arrows.push({ from: keyOf(subject), to: keyOf(lost), rival: true });
    drawn.add(lost);
  }
  // The Tab key follows this order, so the failing objects come first, from the bottom of the tree up.
  const failing = [...drawn].filter(({ row }) => row.health === 'degraded').reverse();
  const boxes = [...[...new Set([...failing, ...drawn])].map((item) => boxOf(store, item, item === subject)), ...parts];
  for (const [owner, left] of cut) {
    const key = `rest of ${keyOf(owner)}`;
    const href = hrefOf('objects', {
      under: owner.row.id,
      copy: paramsOf(owner).copy,
      all: systemGenerated ? '1' : undefined,
    });
    const name = counted(left, 'more object');
    boxes.push({
      key,
      href,
      title: `List all below ${owner.row.id}`,
      caption: '',
      name,
      marks: [],
      system: '',
      style: 'rest',
    });
    arrows.push({ from: keyOf(owner), to: key });
  }
  return { boxes, arrows };
}

/** Boxes for the plans, phases and steps of the drawn objects, and the box that each of their children hangs from. */
function sketchOutlines(store: Store, subject: Item, drawn: ReadonlySet<Item>): Sketch & { placed: Map<Item, string> } {
  const boxes: Box[] = [];
  const arrows: Arrow[] = [];
  const placed = new Map<Item, string>();
  const add = (owner: Item, from: string, { label, note = '', health, branches, objects }: OutlineBranch): void => {
    if (boxes.length >= MOST_BOXES) return;
    const key = `part ${boxes.length}`;
    const title = [label, note].filter(Boolean).join(': ');
    const marks = health && health !== 'unknown' ? [health] : [];
    boxes.push({
      key,
      href: hrefOf('explain', paramsOf(owner)),
      title,
      caption: note,
      name: label,
      marks,
      system: '',
      style: 'part',
    });
    arrows.push({ from, to: key });
    for (const branch of branches) add(owner, key, branch);
    for (const child of objects.flatMap((position) => store.items[position] ?? []))
      if (child.parent === owner && !placed.has(child)) placed.set(child, key);
  };
  const above = new Set(chainOf(subject).slice(1));
  for (const owner of drawn)
    if (!above.has(owner)) for (const branch of owner.row.outline ?? []) add(owner, keyOf(owner), branch);
  return { boxes, arrows, placed };
}

/** The items to draw, and how many children of each were left out. */
function choose(subject: Item, systemGenerated: boolean): { drawn: Set<Item>; cut: Map<Item, number> } {
  const needsAttention = new Set<Item | undefined>();
  for (const item of [...treeOf(subject)].reverse()) {
    if (needsAttention.has(item) || marksOf(item.row).some((mark) => toneOf(mark) === 'bad' || toneOf(mark) === 'wary'))
      needsAttention.add(item).add(item.parent);
  }
  const drawn = new Set(chainOf(subject).reverse());
  const cut = new Map<Item, number>();
  const queue = [subject];
  for (const owner of queue) {
    const children = owner.children.filter(
      (child) => !drawn.has(child) && (systemGenerated || !child.row.systemGenerated || needsAttention.has(child)),
    );
    const urgent = children.filter((child) => needsAttention.has(child));
    const room = (most: number): number => Math.max(0, Math.min(MOST_CHILDREN, most - drawn.size));
    const first = urgent.slice(0, room(2 * MOST_BOXES));
    // A box that stands for one object saves nothing.
    const spare = children.length === 1 ? room(2 * MOST_BOXES) : room(MOST_BOXES);
    const others = children.filter((child) => !needsAttention.has(child)).slice(0, Math.max(0, spare - first.length));
    for (const child of [...first, ...others]) {
      drawn.add(child);
      queue.push(child);
    }
    if (children.length > first.length + others.length) cut.set(owner, children.length - first.length - others.length);
  }
  return { drawn, cut };
}

function keyOf({ position }: Item): string {
  return `row ${position}`;
}

function boxOf(store: Store, item: Item, current: boolean): Box {
  const { row, ref } = item;
  return {
    key: keyOf(item),
    href: hrefOf(current ? 'explain' : 'tree', paramsOf(item)),
    title: [row.id, row.note].filter(Boolean).join(': '),
    caption: [ref.kind, ref.namespace].filter(Boolean).join(' · '),
    name: ref.name,
    marks: marksOf(row),
    system: row.system === undefined ? '' : store.titleOf(row.system),
    style: current ? 'current' : row.absent ? 'absent' : '',
  };
}
