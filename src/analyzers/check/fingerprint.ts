// Identifies a finding in a way that survives moved lines and reworded messages.
import { sha256 } from '../../model/hash.js';
import { getField, getString } from '../../model/json.js';
import type { Raised } from './findings.js';

/** `file` counts only where the object's id is not enough: there is no object, or several files declare it. */
export function fingerprintOf({ rule, report, graph }: Raised, file: () => string, ruleId = rule.id): string {
  const { object, path = [], key } = report;
  // A list item is known by its name where it has one, so that reordering changes nothing.
  const steps = path.map((step, depth) => {
    if (typeof step !== 'number') return step;
    const item = getField(object?.body, ...path.slice(0, depth + 1));
    return getString(item, 'id') ?? getString(item, 'name') ?? getString(item, 'step') ?? '';
  });
  const place = object && graph.index.copiesOf(object.id).length <= 1 ? '' : file().replace(/^\.\//, '');
  return sha256(JSON.stringify([ruleId, object?.id, key ?? steps, place])).slice(0, 20);
}
