import { isDeepStrictEqual } from 'node:util';
import type { ChangeHooks, Consequence, Merge, Update } from '../../graph/change-hooks.js';
import { caveat } from '../../graph/deletion-facts.js';
import { proof } from '../../graph/evidence.js';
import { at, record } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { onceApplied } from '../kubernetes/changes/applying.js';
import { frozenFieldChanges } from '../kubernetes/changes/definitions.js';
import { definitionConsequences } from './changes/definition.js';
import { prunedUnder } from './changes/pruning.js';
import { FINALIZER } from './names.js';
import { DEFINITION } from './names.js';
import { definitionFor, resourceGraphOf } from './resource-graph.js';

export const changes: ChangeHooks = {
  consequences: (edit, merge) =>
    edit.after.type === DEFINITION ? definitionConsequences(edit, merge) : instanceConsequences(edit, merge),
  stake: (object, { index }) => definitionFor(object.type, object, index) && 'the objects that kro made for it',
};

function instanceConsequences(edit: Update, merge: Merge): Consequence[] {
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
  const field = Object.keys({ ...record(after.body, 'spec'), ...record(before?.body, 'spec') }).find(
    (key) => !isDeepStrictEqual(at(spec, key), at(live.body, 'spec', key)),
  );
  return prunedUnder(live, spec, merge, field === undefined ? undefined : proof(after, ['spec', field], 'changes'));
}
