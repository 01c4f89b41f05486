// Trees, traces and impacts as boxes and arrows, in DOT and Mermaid.
import type { Impact } from '../analyzers/deletion/impact.js';
import type { Trace, TracedDependency } from '../analyzers/ownership/trace.js';
import type { Tree, TreeNode } from '../analyzers/ownership/tree.js';
import { parseId } from '../model/id.js';
import { named } from '../model/words.js';
import { describe } from './effects.js';
import { PLAIN, safe } from './text.js';
import { originInWords } from './trace.js';
import { marksOf } from './tree.js';

type Tone = 'plain' | 'bad' | 'wary' | 'absent';

export class Drawing {
  readonly boxes = new Map<string, { name: string; lines: string[]; tone: Tone }>();
  readonly arrows: { from: string; to: string; label: string; dashed: boolean }[] = [];

  /** Boxes get generated names, so that text from the input appears only inside quoted labels. */
  box(key: string, lines: readonly (string | false | null | undefined)[], tone: Tone = 'plain'): string {
    const known = this.boxes.get(key) ?? {
      name: `n${this.boxes.size}`,
      lines: lines.filter(Boolean).map((line) => safe(String(line))),
      tone,
    };
    this.boxes.set(key, known);
    return known.name;
  }

  object(id: string, marks: readonly (string | false | null | undefined)[] = [], tone?: Tone): string {
    const { kind } = parseId(id);
    return this.box(id, [kind, named(id).replace(`${kind} `, ''), marks.filter(Boolean).join(', ')], tone);
  }

  arrow(from: string, to: string, label = '', dashed = false): void {
    this.arrows.push({ from, to, label: safe(label), dashed });
  }
}

function toneOf({ state, health, paused, deleting }: Pick<TreeNode, 'state' | 'health' | 'paused' | 'deleting'>): Tone {
  if (health === 'degraded') return 'bad';
  if (state !== undefined && state !== 'present') return 'absent';
  return paused || deleting || health === 'progressing' ? 'wary' : 'plain';
}

function toneOfEffect({ effect, loss, breaks }: Impact['effects'][number]): Tone {
  if (loss || breaks || effect === 'stuck') return 'bad';
  return effect === 'refused' ? 'wary' : 'plain';
}

export function drawTree({ roots }: Tree): Drawing {
  const drawing = new Drawing();
  const add = (node: TreeNode): string => {
    const box =
      node.id === undefined
        ? drawing.box(`part ${drawing.boxes.size}`, [node.label, node.note])
        : drawing.object(node.id, marksOf({ ...node, rivals: [] }, PLAIN), toneOf(node));
    for (const child of node.children)
      drawing.arrow(box, add(child), child.system === 'kubernetes' ? '' : child.system, child.id === undefined);
    return box;
  };
  const addRivals = ({ id, rivals = [], children }: TreeNode): void => {
    for (const rival of rivals) drawing.arrow(drawing.object(rival), drawing.object(id ?? ''), 'rival', true);
    children.forEach(addRivals);
  };
  roots.forEach(add);
  roots.forEach(addRivals);
  return drawing;
}

export function drawTrace({ levels }: Trace): Drawing {
  const drawing = new Drawing();
  const marks = ({ state, health }: Pick<TracedDependency, 'state' | 'health'>): (string | false)[] => [
    state !== 'present' && state,
    health !== 'unknown' && health,
  ];
  const boxes = levels.map((level) =>
    drawing.object(level.id, [...marks(level), level.paused && 'paused'], toneOf(level)),
  );
  const addDependencies = (box: string, dependencies: readonly TracedDependency[]): void => {
    for (const each of dependencies) {
      const target = drawing.object(each.id, marks(each), toneOf(each));
      drawing.arrow(box, target, each.role, true);
      addDependencies(target, each.dependencies);
    }
  };
  levels.forEach(({ owner, dependencies, origins }, depth) => {
    const box = boxes[depth] ?? '';
    if (owner) drawing.arrow(boxes[depth + 1] ?? '', box, owner.system);
    for (const origin of origins.map(originInWords))
      drawing.arrow(drawing.box(`origin ${origin}`, origin.split(', ')), box, 'source');
    addDependencies(box, dependencies);
  });
  return drawing;
}

export function drawImpact({ effects }: Impact): Drawing {
  const drawing = new Drawing();
  for (const each of effects)
    drawing.object(each.id, [describe(each).word, each.loss && `${each.loss.toUpperCase()} LOSS`], toneOfEffect(each));
  for (const { id, via, effect } of effects)
    if (via !== null) drawing.arrow(drawing.object(via), drawing.object(id), '', effect === 'kept');
  return drawing;
}

const FILLS: Record<Tone, string> = { plain: '#ffffff', bad: '#ffd9d6', wary: '#fff1c2', absent: '#eeeeee' };

export function toDot({ boxes, arrows }: Drawing): string[] {
  // Graphviz reads entities even in a plain label.
  const quoted = (lines: readonly string[]): string =>
    `"${lines.map((line) => line.slice(0, 2000).replace(/[\\"]/g, '\\$&').replaceAll('&', '&amp;')).join('\\n')}"`;
  return [
    'digraph ownergraph {',
    '  rankdir=LR;',
    '  node [shape=box, style="rounded,filled", fontname="Helvetica", fontsize=11];',
    '  edge [fontname="Helvetica", fontsize=9];',
    ...[...boxes.values()].map(
      ({ name, lines, tone }) =>
        `  ${name} [label=${quoted(lines)}, fillcolor="${FILLS[tone]}"${tone === 'absent' ? ', style="rounded,filled,dashed"' : ''}];`,
    ),
    ...arrows.map(
      ({ from, to, label, dashed }) =>
        `  ${from} -> ${to} [label=${quoted([label])}${dashed ? ', style=dashed' : ''}];`,
    ),
    '}',
  ];
}

export function toMermaid({ boxes, arrows }: Drawing): string[] {
  const quoted = (lines: readonly string[]): string =>
    `"${lines.map((line) => line.replace(/[^\p{L}\p{N} .,/-]/gu, (mark) => `#${mark.codePointAt(0) ?? 0};`)).join('<br>')}"`;
  return [
    'flowchart LR',
    ...[...boxes.values()].map(
      ({ name, lines, tone }) => `  ${name}[${quoted(lines)}]${tone === 'plain' ? '' : `:::${tone}`}`,
    ),
    ...arrows.map(
      ({ from, to, label, dashed }) =>
        `  ${from} ${dashed ? '-.->' : '-->'}${label ? `|${quoted([label])}|` : ''} ${to}`,
    ),
    ...(['bad', 'wary', 'absent'] as const).map((tone) => `  classDef ${tone} fill:${FILLS[tone]},color:#000`),
  ];
}
