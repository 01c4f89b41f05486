import type { Consequence, Merge, UpdateError, Update } from '../../../graph/change-facts.js';
import type { Resource } from '../../../graph/resource.js';
import { getRecord, getString } from '../../../model/json.js';
import { listed } from '../../../model/words.js';
import { immutableFields } from '../../shared/applying.js';
import { hurtBy, instancesOf, reach } from '../../shared/definition-changes.js';
import { describeBreak, EACH, schemaBreaks } from '../../shared/schema-breaks.js';
import { isOlderThan } from '../releases.js';
import { typeDefinedBy } from '../definitions.js';
import { resourceGraphOf, SCHEMA } from '../resource-graph.js';
import { prunedUnder } from './pruning.js';

const ALLOW = 'kro.run/allow-breaking-changes';
const FIXED = ['kind', 'apiVersion', 'group=kro.run', 'scope=Namespaced'].map((field) => `spec.schema.${field}`);

export function definitionConsequences(edit: Update, merge: Merge): Consequence[] {
  const old = edit.before ?? edit.live;
  if (!old) return [];
  const refusals = immutableFields(edit, FIXED, 'Add a new definition for the new kind, and move the instances to it.');
  if (refusals.length > 0) return refusals;
  const breaks = breaksOf(old, edit.after, merge);
  // Nothing of a definition that kro turns down reaches its instances.
  if (breaks.length > 0 && isGuarded(edit.after, merge)) return breaks;
  const instances = instancesOf([typeDefinedBy(old) ?? ''], merge).filter(({ node }) => node.live);
  return [
    ...breaks,
    ...(merge.cluster ? [] : droppedNodes(old, edit.after, merge)),
    // One that is edited too is followed from its own edit.
    ...instances.flatMap(({ node, body }) =>
      merge.editOf(node) ? [] : prunedUnder(node, getRecord(body, 'spec'), merge),
    ),
  ];
}

function isGuarded(definition: Resource, { after }: Merge): boolean {
  return definition.annotations[ALLOW] !== 'true' && !isOlderThan(after.index, '0.8');
}

function breaksOf(old: Resource, next: Resource, merge: Merge): UpdateError[] {
  const [was, is] = [old, next].map((each) => resourceGraphOf(each, merge.after.index).simpleSchema.schema);
  const instances = instancesOf([typeDefinedBy(old) ?? ''], merge);
  const guarded = isGuarded(next, merge);
  return schemaBreaks(was ?? {}, is ?? {}, ['spec']).map((each): UpdateError => {
    const hurt = hurtBy(each, instances);
    const what = describeBreak(each);
    const shared = {
      is: 'breaking',
      path: [...SCHEMA, ...each.field.filter((step) => step !== EACH)],
      key: what,
    } as const;
    if (!guarded) {
      const severity = hurt.length > 0 ? 'error' : 'warning';
      return { ...shared, related: hurt, severity, message: `${what}. ${reach(hurt, merge)}` };
    }
    const related = instances.map(({ node }) => node);
    return {
      ...shared,
      related,
      message: `${what}, which kro refuses${related.length > 0 ? `. ${reach(related, merge)}` : ''}`,
      remedy: `Keep the schema compatible, or fix the instances and annotate the definition with ${ALLOW}: "true".`,
    };
  });
}

/** With no capture, all that can be said is that some object loses its node. */
function droppedNodes(old: Resource, next: Resource, { after }: Merge): UpdateError[] {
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
