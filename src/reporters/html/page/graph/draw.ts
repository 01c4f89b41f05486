// A sketch as SVG, laid out by dagre.
import { Graph, layout, type EdgeLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import { groupBy } from '../../../../model/order.js';
import { svg, type Content } from '../dom.js';
import { drawBox, sizeOf } from './box.js';
import type { Arrow, Sketch } from './sketch.js';

/** A drawing shrinks to fit only until its smallest text is 11 px. After that it scrolls. */
const SMALLEST_SCALE = 0.92;
const RIVAL_LABEL = { width: 28, height: 16, labelpos: 'c' } as const;

export function drawGraph({ boxes, arrows }: Sketch): SVGElement {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 8, edgesep: 4, ranksep: 40, marginx: 8, marginy: 8 });
  for (const box of boxes) graph.setNode(box.key, sizeOf(box));
  for (const [position, { from, to, rival }] of arrows.entries())
    graph.setEdge(from, to, rival ? { ...RIVAL_LABEL } : {}, String(position));
  // A plain tree has no crossings to undo, and so keeps its order.
  layout(graph, { disableOptimalOrderHeuristic: !arrows.some(({ rival }) => rival) });
  const { width = 0, height = 0 } = graph.graph();
  const places = boxes.map(({ key }) => graph.node(key));
  const routes = arrows.map(({ from, to }, position) => graph.edge(from, to, String(position)));
  evenOut(places);
  // Undoing crossings may turn the tree upside down, but unhealthy objects come first and belong at the top.
  const subject = boxes.find(({ style }) => style === 'current')?.key;
  const tops = arrows.flatMap(({ from, to }) => (from === subject ? (graph.node(to).y ?? 0) : []));
  if ((tops[0] ?? 0) > (tops.at(-1) ?? 0)) {
    for (const each of [...places, ...routes, ...routes.flatMap(({ points = [] }) => points)])
      each.y = height - (each.y ?? 0);
  }
  const head = { id: 'head', refX: 7, refY: 3.5, markerWidth: 7, markerHeight: 7, orient: 'auto' };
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
    svg('defs', '', svg('marker', { ...head, markerUnits: 'userSpaceOnUse' }, svg('path', { d: 'M0 0L7 3.5L0 7z' }))),
    arrows.map((arrow, position) => drawArrow(arrow, routes[position] ?? {}, graph)),
    boxes.map((box) => drawBox(box, graph.node(box.key))),
  );
  drawing.style.setProperty('--least', `${width * SMALLEST_SCALE}px`);
  return drawing;
}

/** A column has room for its widest box. When all fill it, no arrow passes behind one. */
function evenOut(places: readonly NodeLabel[]): void {
  for (const column of groupBy(places, ({ x }) => x).values()) {
    const widest = Math.max(...column.map(({ width }) => width));
    for (const place of column) place.width = widest;
  }
}

function drawArrow({ from, to, rival }: Arrow, { points = [], x, y = 0 }: EdgeLabel, graph: Graph): Content {
  const [tail, head] = [graph.node(from), graph.node(to)];
  const forward = (tail.x ?? 0) < (head.x ?? 0) ? 1 : -1;
  const side = (place: NodeLabel, sign: number): Point => ({
    x: (place.x ?? 0) + (sign * place.width) / 2,
    y: place.y ?? 0,
  });
  const [start, end] = [side(tail, forward), side(head, -forward)];
  // Between neighbouring columns one curve is enough. A longer arrow keeps to the lane that the layout left for it.
  const bends = points.length > 3 || rival ? points.slice(1, -1) : [];
  const stops = [start, ...bends, { x: end.x - 7 * forward, y: end.y }];
  const curves = stops.slice(1).map((stop, position) => {
    const last = stops[position] ?? start;
    const middle = (last.x + stop.x) / 2;
    return `C${middle} ${last.y} ${middle} ${stop.y} ${stop.x} ${stop.y}`;
  });
  const d = `M${start.x} ${start.y}${curves.join('')}H${end.x}`;
  return [
    svg('path', { class: rival ? 'arrow rival' : 'arrow', d, 'marker-end': 'url(#head)' }),
    rival && svg('text', { class: 'label', x, y: y + 4 }, 'rival'),
  ];
}
