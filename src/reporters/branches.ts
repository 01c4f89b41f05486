import { padded, widthOf, wrap, type Screen } from './text.js';

export interface TreeLine {
  readonly name: string;
  /** Beside the name when it fits, and below it when not. */
  readonly note?: string;
  readonly details?: readonly string[];
  readonly children: readonly TreeLine[];
}

/** Deeper levels stop moving right, so that a long chain stays on the screen. */
const WIDEST_INDENT = 36;

export function drawBranches(screen: Screen, roots: readonly TreeLine[]): string[] {
  const lines: string[] = [];
  const draw = ({ name, note = '', details = [], children }: TreeLine, connector: string, margin: string): void => {
    const head = connector + name;
    const below = `${margin}${children.length > 0 ? '│' : ' '}  `;
    const beside = `${padded(head, Math.min(44, screen.width - 2 - widthOf(note)))}  ${note}`;
    if (note === '' || widthOf(beside) <= screen.width) lines.push(beside.trimEnd());
    else lines.push(head, ...wrap(screen, note, below, below));
    for (const detail of details) lines.push(...wrap(screen, detail, below, `${below}  `));
    const childMargin = margin.slice(-WIDEST_INDENT);
    children.forEach((child, position) => {
      const last = position + 1 === children.length;
      draw(child, `${childMargin}${last ? '└─ ' : '├─ '}`, `${childMargin}${last ? '   ' : '│  '}`);
    });
  };
  for (const root of roots) draw(root, '', '');
  return lines;
}
