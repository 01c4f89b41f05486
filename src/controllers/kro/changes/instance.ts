import { isDeepStrictEqual } from 'node:util';
import type { Consequence, Merge, Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import { proof } from '../../../model/evidence.js';
import { getField, getRecord } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { onceApplied } from '../../shared/applying.js';
import { frozenFieldChanges } from '../../shared/definition-changes.js';
import { predictPruning } from './pruning.js';
import { FINALIZER } from '../names.js';
import { definitionFor, resourceGraphOf } from '../resource-graph.js';

export function predictInstanceUpdate(edit: Update, merge: Merge): Consequence[] {
  const { before, after, live } = edit;
  const { index } = merge.after;
  const definition = definitionFor(after.type, after, index);
  if (!definition) {
    return live?.finalizers.includes(FINALIZER)
      ? [caveat(`The definition of ${nameOf(after)} is not in the input, so what kro prunes for it is not known.`)]
      : [];
  }
  const refusals = frozenFieldChanges(edit, resourceGraphOf(definition, index).simpleSchema.schema);
  if (refusals.length > 0 || !live) return refusals;
  const spec = onceApplied(edit, 'spec');
  const field = Object.keys({ ...getRecord(after.body, 'spec'), ...getRecord(before?.body, 'spec') }).find(
    (key) => !isDeepStrictEqual(getField(spec, key), getField(live.body, 'spec', key)),
  );
  return predictPruning(live, spec, merge, field === undefined ? undefined : proof(after, ['spec', field], 'changes'));
}
