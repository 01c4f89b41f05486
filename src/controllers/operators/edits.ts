// Turns a definition's `onEdit` and `overwrites` into what a merge sets off.
import { drop, type Consequence, type Merge, type Overwrite, type Update } from '../../graph/change-facts.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { formatPath, type Path } from '../../model/json.js';
import { isRedacted } from '../../model/redaction.js';
import { nameOf } from '../../model/words.js';
import { applies } from './checks.js';
import { titleOf, toList, type EditRule, type OperatorDefinition, type ResourceRule } from './definition.js';
import { isLossUncertain, nameLoss } from './deletion.js';
import { findFields, parseAlternatives, withoutFilters } from './paths.js';
import { selectAll } from './selectors.js';
import type { Context } from './values.js';

export function findEditConsequences(
  rule: ResourceRule,
  definition: OperatorDefinition,
  edit: Update,
  merge: Merge,
): Consequence[] {
  const context = { definition, object: edit.after, index: merge.after.index };
  if (!applies(rule, context)) return [];
  return [
    ...toList(rule.onEdit).flatMap((each) => findRemovals(each, edit, merge, context)),
    ...findOverwrites(rule, edit, merge, context),
  ];
}

function findRemovals(rule: EditRule, edit: Update, { cluster }: Merge, context: Context): Consequence[] {
  const { before, after, live } = edit;
  const old = before ?? live;
  if (!old) return [];
  const remaining = valuesOf(after, withoutFilters(rule.field), rule);
  return [...valuesOf(old, rule.field, rule)].flatMap(([removed, path]): Consequence[] => {
    const edited = { ...context, removed };
    if (remaining.has(removed) || isRedacted(removed) || !applies(rule, edited)) return [];
    // The item is gone, so the evidence points at its list.
    const position = path.findIndex((step) => typeof step === 'number');
    const evidence = proof(after, position < 0 ? path : path.slice(0, position), `no longer has ${removed}`);
    const because = `${formatPath(evidence.path)} of ${nameOf(after)} no longer has ${removed}`;
    const deleted = cluster ? selectAll(rule.deletes, { ...edited, index: cluster.index }) : [];
    const drops = deleted
      .filter(({ target }) => isPresent(target))
      .map(({ target }) => drop(target, live ?? after, { outcome: 'deleted', because, proof: evidence }));
    const { destroys } = rule;
    if (drops.length > 0 || !destroys || !applies(destroys, edited)) return drops;
    return [
      {
        is: 'loses',
        kind: destroys.kind ?? 'external',
        what: nameLoss(destroys, edited),
        isCertain: !isLossUncertain(destroys, live ?? after),
        because: `${because}, and ${titleOf(context.definition)} acts on that`,
        proof: evidence,
        remedy: destroys.remedy ?? 'Back it up first, if it is still needed.',
      },
    ];
  });
}

/** Each value at the path, as text, with the place where it is. */
function valuesOf({ body }: Resource, field: string, { default: fallback }: EditRule): Map<string, Path> {
  const found = findFields(body, field).flatMap(({ path, value }) =>
    typeof value === 'object' ? [] : [[String(value), path] as const],
  );
  if (found.length > 0 || fallback === undefined) return new Map(found);
  return new Map([[String(fallback), parseAlternatives(field)[0] ?? []]]);
}

function findOverwrites({ overwrites }: ResourceRule, edit: Update, merge: Merge, context: Context): Overwrite[] {
  const { index } = merge.cluster ?? merge.after;
  const targetsOf = (object: Resource | undefined): ReturnType<typeof selectAll> =>
    object ? selectAll(overwrites, { ...context, object, index }) : [];
  const alreadyWritten = new Set(targetsOf(edit.live ?? edit.before).map(({ target }) => target.id));
  return targetsOf(edit.after).flatMap(({ target, proof: evidence }) => {
    const { before, after } = merge.editOf(target) ?? {};
    // A merge that takes the old manifest away means to hand the object over.
    if (!isPresent(target) || alreadyWritten.has(target.id) || (before && !after)) return [];
    return {
      is: 'overwrites',
      object: target,
      because: `${titleOf(context.definition)} takes it over for ${nameOf(edit.after)}, and replaces all that it holds`,
      proof: evidence,
      remedy: `Give ${nameOf(edit.after)} another target, or have it write everything that ${nameOf(target)} must still hold.`,
    };
  });
}
