import { MANAGER_PURPOSES } from '../../controllers/shared/manager-purposes.js';
import type { Graph } from '../../graph/graph.js';
import { matchesName } from '../../model/managed-fields.js';
import { matchesPattern } from '../../model/pattern.js';

/** Says whose a field manager is, and what it writes if that is known. `*` stands for any text. */
export function describeManager(manager: string, { controllers }: Graph): string | undefined {
  const name = manager.replaceAll('*', '');
  if (controllers.some(({ tools }) => matchesName(tools, name)))
    return `${manager} is the field manager of a program that people run by hand.`;
  // A system that is built on another lists that one's managers too, and comes before it.
  const system = controllers.findLast(({ managers }) => matchesName(managers, name));
  if (!system) return undefined;
  const [, purpose] = Object.entries(MANAGER_PURPOSES).find(([pattern]) => matchesPattern(pattern, name)) ?? [];
  return `${manager} is a field manager of ${system.title}.${purpose === undefined ? '' : ` It ${purpose}.`}`;
}
