// Between two captures, the data that has been destroyed already.
import type { Graph } from '../../graph/graph.js';
import { capitalized, listed } from '../../model/words.js';
import type { Raised } from '../check/raised.js';
import { relateCaptures } from '../postmortem/captures.js';
import { postmortemOf } from '../postmortem/postmortem.js';
import { dataDestroyed } from './rules.js';

/** One report for each incident. People also compare two clusters, and what only one of them has was not deleted. */
export function reportDestroyedData(before: Graph, after: Graph): Raised[] {
  if (relateCaptures(before, after) !== 'in-order') return [];
  return postmortemOf({ before, after }).incidents.flatMap(({ summary, lost, losses }) => {
    const [object, ...related] = lost.flatMap((id) => before.index.get(id) ?? []);
    if (!object) return [];
    const what = listed(losses.flatMap((loss) => (loss.state === 'destroyed' ? loss.what : [])));
    const message = `${capitalized(what)} ${lost.length === 1 ? 'was' : 'were'} destroyed. ${summary}`;
    return { rule: dataDestroyed, report: { object, related, message, urgency: 'first' as const }, graph: before };
  });
}
