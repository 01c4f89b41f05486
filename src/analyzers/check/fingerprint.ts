// Identifies a finding in a way that survives moved lines and reworded messages.
import type { Report } from '../../graph/rule.js';
import { sha256 } from '../../model/hash.js';
import { getField, getString } from '../../model/json.js';
import type { Raised } from './raised.js';

/** `file` counts only where the object's id is not enough: there is no object, or several files declare it. */
export function fingerprintOf({ rule, report, graph }: Raised, file: () => string, ruleId = rule.id): string {
  const { object } = report;
  const isUnique = object && !graph.index.hasCopies(object.id);
  return fingerprintAs(report, ruleId, object?.id, isUnique ? '' : file());
}

export function fingerprintAs(
  { object, path = [], key }: Report,
  ruleId: string,
  id: string | undefined,
  file: string,
): string {
  // A list item is known by its name where it has one, so that reordering changes nothing.
  const steps = path.map((step, depth) => {
    if (typeof step !== 'number') return step;
    const item = getField(object?.body, ...path.slice(0, depth + 1));
    return getString(item, 'id') ?? getString(item, 'name') ?? getString(item, 'step') ?? '';
  });
  return sha256(JSON.stringify([ruleId, id, key ?? steps, file.replace(/^\.\//, '')])).slice(0, 20);
}
