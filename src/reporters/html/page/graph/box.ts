// One box of a drawing: what it says, and the room that takes.
import type { NodeLabel } from '@dagrejs/dagre';
import { once } from '../../../../model/lazy.js';
import { safe } from '../../../text.js';
import { svg, type Content } from '../dom.js';
import { signOf, toneOf } from '../marks.js';
import type { Box } from './sketch.js';

const PADDING = 9;
const LINE = 16;
const LONGEST = 26;
const [SMALL, LARGE] = ['12px', '600 13px'];

const ruler = once(() => {
  const context = document.createElement('canvas').getContext('2d');
  const family = getComputedStyle(document.body).fontFamily;
  return (text: string, font: string): number => {
    if (!context) return 8 * text.length;
    context.font = `${font} ${family}`;
    return Math.ceil(context.measureText(text).width);
  };
});

/** Generated names differ at their ends, so the middle goes. The box's title has the whole id. */
function clipped(source: string, most: number): string {
  const text = safe(source);
  return text.length > most ? `${text.slice(0, most - 10)}…${text.slice(-9)}` : text;
}

function wordsOf(box: Box): Record<'caption' | 'name' | 'marks' | 'system', string> {
  return {
    caption: clipped(box.caption, LONGEST + 8),
    name: clipped(box.name, LONGEST),
    marks: box.marks.map((mark) => `${signOf(mark)} ${mark}`).join(', '),
    system: clipped(box.system, LONGEST),
  };
}

export function sizeOf(box: Box): NodeLabel {
  const { caption, name, marks, system } = wordsOf(box);
  const widthOf = ruler();
  const widest = Math.max(80, widthOf(caption, SMALL), widthOf(name, LARGE), widthOf(`${marks}    ${system}`, SMALL));
  return { width: widest + 2 * PADDING, height: (caption === '' ? 1 : 3) * LINE + PADDING };
}

export function drawBox(box: Box, { x = 0, y = 0, width, height }: NodeLabel): Content {
  const { caption, name, marks, system } = wordsOf(box);
  const tones = box.marks.map(toneOf);
  const tone = (['bad', 'wary', 'good'] as const).find((each) => tones.includes(each)) ?? 'faint';
  const frame = (style: string, margin: number): Content =>
    svg('rect', {
      class: style,
      rx: 6 + margin,
      x: x - width / 2 - margin,
      y: y - height / 2 - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    });
  const line = (style: string, text: string, row: number, edge = -1): Content =>
    text !== '' && svg('text', { class: style, x: x + edge * (width / 2 - PADDING), y: y + 4.5 + row * LINE }, text);
  return svg(
    'a',
    { href: box.href, class: `box ${tone} ${box.style}`, 'aria-label': safe([box.title, ...box.marks].join(', ')) },
    svg('title', '', box.title),
    box.style === 'current' && frame('halo', 3),
    frame('body', 0),
    line('caption', caption, -1),
    line('name', name, 0),
    line('marks', marks, 1),
    line('system', system, 1, 1),
  );
}
