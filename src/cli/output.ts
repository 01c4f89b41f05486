import { once } from 'node:events';
import { envelopeOf } from '../library/envelope.js';
import type { OwnerGraph } from '../library/owner-graph.js';
import { jsonLines, toDocument } from '../reporters/json.js';
import { cleaned, type Screen } from '../reporters/text.js';
import type { Format, OutputOptions } from './options.js';

const CHUNK = 1 << 16;

export type Renderers<T> = Partial<Record<Exclude<Format, 'json'>, (answer: T, screen: Screen) => Iterable<string>>>;

/** Writes the answer in the format that was asked for. */
export function respond<T extends object>(
  { output }: OutputOptions,
  answer: T,
  inputs: OwnerGraph | readonly OwnerGraph[],
  renderers: Renderers<T>,
): Promise<void> {
  const render = output === 'json' ? undefined : renderers[output];
  if (!render) return write(jsonLines(toDocument(answer, envelopeOf([inputs].flat()))));
  return write(render(output === 'table' || output === 'wide' ? cleaned(answer) : answer, screen()));
}

function screen(): Screen {
  const { isTTY, columns } = process.stdout;
  const width = isTTY && columns > 0 ? columns : 80;
  return {
    width: Math.min(Math.max(width, 60), 140),
    colour: isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  };
}

export async function write(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}
