import { envelopeOf } from '../library/envelope.js';
import type { OwnerGraph } from '../library/owner-graph.js';
import { jsonLines, toDocument } from '../reporters/json.js';
import { cleaned, type Screen } from '../reporters/text.js';
import type { Context } from './context.js';
import type { Format, OutputOptions } from './options.js';

export type Renderers<T> = Partial<Record<Exclude<Format, 'json'>, (answer: T, screen: Screen) => Iterable<string>>>;

/** Writes an answer in the format that was asked for. It must come from an `OwnerGraph`, which has masked it. */
export function respond<T extends object>(
  context: Context,
  { output }: OutputOptions,
  answer: T,
  inputs: OwnerGraph | readonly OwnerGraph[],
  renderers: Renderers<T>,
): Promise<void> {
  const render = output === 'json' ? undefined : renderers[output];
  if (!render) return context.write(jsonLines(toDocument(answer, envelopeOf([inputs].flat()))));
  return context.write(render(output === 'table' || output === 'wide' ? cleaned(answer) : answer, context.screen));
}
