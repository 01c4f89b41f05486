// A sketch as SVG, laid out by dagre.
import { Graph, layout, type EdgeLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import { once } from '../../../../model/lazy.js';
import { safe } from '../../../text.js';
import { svg, type Content } from '../dom.js';
import { signOf, toneOf } from '../marks.js';
import type { Arrow, Box, Sketch } from './sketch.js';

const PADDING = 10;
const LINE = 16;
const LONGEST = 30;
/** A drawing shrinks to fit only as far as it can still be read. */
const SMALLEST_SCALE = 0.7;

const ruler = once(() => document.createElement('canvas').getContext('2d'));

export function drawGraph({ boxes, arrows }: Sketch): SVGElement {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 10, edgesep: 6, ranksep: 30, marginx: 12, marginy: 12 });
  for (const box of boxes) graph.setNode(box.key, sizeOf(box));
  arrows.forEach(({ from, to, label }, position) => {
    const size = label === '' ? {} : { width: widthOf(label, '11px'), height: LINE, labelpos: 'c' as const };
    graph.setEdge(from, to, size, String(position));
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const head = svg('path', { d: 'M0 0L8 4L0 8z' });
  const marker = {
    id: 'head',
    viewBox: '0 0 8 8',
    refX: 8,
    refY: 4,
    markerWidth: 7,
    markerHeight: 7,
    orient: 'auto',
    markerUnits: 'userSpaceOnUse',
  };
  const routed = arrows.map((arrow, position) => {
    const { from, to } = arrow;
    return drawArrow(arrow, graph.edge(from, to, String(position)), graph.node(from), graph.node(to));
  });
  const drawing = svg(
    'svg',
    {
      class: 'graph',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'group',
      'aria-label': 'Ownership graph',
    },
    svg('defs', '', svg('marker', marker, head)),
    routed.map(({ line }) => line),
    routed.map(({ label }) => label),
    boxes.map((box) => drawBox(box, graph.node(box.key))),
  );
  drawing.style.setProperty('--least', `${width * SMALLEST_SCALE}px`);
  return drawing;
}

function widthOf(text: string, font: string): number {
  const context = ruler();
  if (!context) return 8 * text.length;
  context.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil(context.measureText(text).width);
}

/** Generated names differ at their ends, so the middle goes. The box's title has the whole id. */
function clipped(source: string, most = LONGEST): string {
  const text = safe(source);
  return text.length > most ? `${text.slice(0, most - 13)}…${text.slice(-12)}` : text;
}

function linesOf({ caption, name, marks }: Box): { text: string; style: string; font: string }[] {
  return [
    { text: clipped(caption, LONGEST + 6), style: 'caption', font: '11px' },
    { text: clipped(name), style: 'name', font: '600 13px' },
    { text: marks.map((mark) => `${signOf(mark)} ${mark}`).join(', '), style: 'marks', font: '11px' },
  ].filter(({ text }) => text !== '');
}

function sizeOf(box: Box): NodeLabel {
  const lines = linesOf(box);
  const widest = Math.max(60, ...lines.map(({ text, font }) => widthOf(text, font)));
  return { width: widest + 2 * PADDING, height: lines.length * LINE + PADDING };
}

function drawBox(box: Box, { x = 0, y = 0, width, height }: NodeLabel): Content {
  const tones = box.marks.map(toneOf);
  const tone = (['bad', 'wary', 'good'] as const).find((each) => tones.includes(each)) ?? 'faint';
  const [left, top] = [x - width / 2, y - height / 2];
  return svg(
    'a',
    { href: box.href, class: `box ${tone} ${box.style}`, 'aria-label': safe([box.title, ...box.marks].join(', ')) },
    svg('title', '', box.title),
    box.style === 'current' &&
      svg('rect', { class: 'halo', x: left - 3, y: top - 3, width: width + 6, height: height + 6, rx: 9 }),
    svg('rect', { class: 'body', x: left, y: top, width, height, rx: 6 }),
    linesOf(box).map(({ text, style }, line) =>
      svg('text', { class: style, x: left + PADDING, y: top + (line + 1) * LINE + 1 }, text),
    ),
  );
}

function drawArrow(
  { label, rival }: Arrow,
  edge: EdgeLabel,
  from: NodeLabel,
  to: NodeLabel,
): { line: Content; label: Content } {
  const side = ({ x = 0, y = 0, width }: NodeLabel, sign: number): Point => ({ x: x + (sign * width) / 2, y });
  const forward = (from.x ?? 0) < (to.x ?? 0) ? 1 : -1;
  const { x = 0, y = 0, width = 0 } = edge;
  // The line runs level through its label, and meets each box at the middle of a side.
  const bends = (edge.points ?? [])
    .slice(1, -1)
    .flatMap((point) =>
      label !== '' && point.x === x ? [-1, 1].map((sign) => ({ x: x + (sign * forward * width) / 2, y })) : point,
    );
  const points = [side(from, forward), ...bends, side(to, -forward)];
  const path = points.map((point, position) => {
    const last = points[position - 1];
    if (!last) return `M${point.x} ${point.y}`;
    const middle = (last.x + point.x) / 2;
    return `C${middle} ${last.y} ${middle} ${point.y} ${point.x} ${point.y}`;
  });
  const style = rival ? 'rival' : '';
  return {
    line: svg('path', { class: `arrow ${style}`, d: path.join(''), 'marker-end': 'url(#head)' }),
    label: label !== '' && svg('text', { class: `label ${style}`, x, y: y - 4 }, label),
  };
}
