import type { Consequence, Merge, UpdateError, Update } from '../../../graph/change-facts.js';
import type { Resource } from '../../../graph/resource.js';
import { getRecord, getString } from '../../../model/json.js';
import { listed } from '../../../model/words.js';
import { immutableFields } from '../../shared/applying.js';
import { instancesBrokenBy, instancesOf, describeAffected } from '../../shared/definition-changes.js';
import { describeBreak, EACH, schemaBreaks } from '../../shared/schema-breaks.js';
import { isOlderThan, SINCE } from '../versions.js';
import { typeDefinedBy } from '../definitions.js';
import { resourceGraphOf, SCHEMA } from '../resource-graph.js';
import { predictPruning } from './pruning.js';

const ALLOW = 'kro.run/allow-breaking-changes';
const IMMUTABLE_FIELDS = ['kind', 'apiVersion', 'group=kro.run', 'scope=Namespaced'].map(
  (field) => `spec.schema.${field}`,
);

export function predictDefinitionUpdate(edit: Update, merge: Merge): Consequence[] {
  const old = edit.before ?? edit.live;
  if (!old) return [];
  const refusals = immutableFields(
    edit,
    IMMUTABLE_FIELDS,
    'Add a new definition for the new kind, and move the instances to it.',
  );
  if (refusals.length > 0) return refusals;
  const breaks = findBreakingChanges(old, edit.after, merge);
  // If kro refuses the new definition, its instances keep following the old one.
  if (breaks.length > 0 && refusesBreakingChanges(edit.after, merge)) return breaks;
  const instances = instancesOf([typeDefinedBy(old) ?? ''], merge).filter(({ object }) => object.live);
  return [
    ...breaks,
    ...(merge.cluster || isOlderThan(merge.after.index, SINCE.prunesChildren)
      ? []
      : findDroppedNodes(old, edit.after, merge)),
    // An instance that the merge also edits is handled with its own edit.
    ...instances.flatMap(({ object, body }) =>
      merge.editOf(object) ? [] : predictPruning(object, getRecord(body, 'spec'), merge),
    ),
  ];
}

function refusesBreakingChanges(definition: Resource, { after }: Merge): boolean {
  return definition.annotations[ALLOW] !== 'true' && !isOlderThan(after.index, '0.8');
}

function findBreakingChanges(old: Resource, next: Resource, merge: Merge): UpdateError[] {
  const [was, is] = [old, next].map((each) => resourceGraphOf(each, merge.after.index).simpleSchema.schema);
  const instances = instancesOf([typeDefinedBy(old) ?? ''], merge);
  const refused = refusesBreakingChanges(next, merge);
  return schemaBreaks(was ?? {}, is ?? {}, ['spec']).map((each): UpdateError => {
    const affected = instancesBrokenBy(each, instances);
    const what = describeBreak(each);
    const shared = {
      is: 'breaking',
      path: [...SCHEMA, ...each.field.filter((step) => step !== EACH)],
      key: what,
    } as const;
    if (!refused) {
      const severity = affected.length > 0 ? 'error' : 'warning';
      return { ...shared, related: affected, severity, message: `${what}. ${describeAffected(affected, merge)}` };
    }
    const related = instances.map(({ object }) => object);
    return {
      ...shared,
      related,
      message: `${what}, which kro refuses${related.length > 0 ? `. ${describeAffected(related, merge)}` : ''}`,
      remedy: `Keep the schema compatible, or fix the instances and annotate the definition with ${ALLOW}: "true".`,
    };
  });
}

/** Without a capture, the objects that are pruned cannot be named, but their nodes can. */
function findDroppedNodes(old: Resource, next: Resource, { after }: Merge): UpdateError[] {
  const identitiesOf = (definition: Resource): Map<string, string> =>
    new Map(
      resourceGraphOf(definition, after.index)
        .nodes.filter(({ external }) => !external)
        .map(({ id, type, manifest }) => [
          JSON.stringify([type, ...['namespace', 'name'].map((key) => getString(manifest, 'metadata', key))]),
          id,
        ]),
    );
  const kept = identitiesOf(next);
  const ids = [...identitiesOf(old)].flatMap(([identity, id]) => (kept.has(identity) ? [] : id));
  if (ids.length === 0) return [];
  const message = `the object of node ${listed(ids)} is dropped or renamed, so every instance deletes the one that it has`;
  const remedy = 'Keep the kind and name, or pass --cluster to see what is deleted.';
  return [{ is: 'breaking', path: ['spec', 'resources'], message, remedy, severity: 'warning' }];
}
