import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import type { Graph } from '../graph/graph.js';
import { maskAnswer } from '../graph/masking.js';
import { envelopeOf } from '../library/envelope.js';
import type { OwnerGraph } from '../library/owner-graph.js';
import { unique } from '../model/order.js';
import { jsonLines, toDocument } from '../reporters/json.js';
import { cleaned, withoutWorkflowCommands, type Screen } from '../reporters/text.js';
import type { Format, OutputOptions } from './options.js';
import { clearProgress } from './progress.js';

const CHUNK = 1 << 16;

export type Renderers<T> = Partial<Record<Exclude<Format, 'json'>, (answer: T, screen: Screen) => Iterable<string>>>;

/** Masks the answer, and writes it in the format that was asked for. */
export function respond<T extends object>(
  { output }: OutputOptions,
  unmasked: T,
  inputs: OwnerGraph | readonly OwnerGraph[],
  renderers: Renderers<T>,
): Promise<void> {
  const answer = maskAnswer(unmasked, ...graphsOf([inputs].flat()));
  const render = output === 'json' ? undefined : renderers[output];
  if (!render) return write(jsonLines(toDocument(answer, envelopeOf([inputs].flat()))));
  return write(render(output === 'table' || output === 'wide' ? cleaned(answer) : answer, screen()));
}

function graphsOf(inputs: readonly OwnerGraph[]): Graph[] {
  return unique(inputs.flatMap(({ graph, cluster }) => (cluster ? [graph, cluster.graph] : graph)));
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
    await writeText(withoutWorkflowCommands(chunk));
    chunk = '';
  }
  await writeText(withoutWorkflowCommands(chunk));
}

/** Everything for standard output goes through here, so that output that was cut short is always an error. */
export async function writeText(text: string): Promise<void> {
  clearProgress();
  // When standard output is a file, Node's stream ignores a short write, which is how a full disk first shows itself.
  if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
  else if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}
