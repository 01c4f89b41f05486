import { isDeepStrictEqual } from 'node:util';
import type { ChangeHooks, Consequence, Merge, Update } from '../../graph/change-hooks.js';
import type { Node } from '../../graph/node.js';
import { formatId } from '../../model/id.js';
import { listed, nameOf } from '../../model/words.js';
import { changesField } from '../kubernetes/changes/applying.js';
import { instancesOf } from '../kubernetes/changes/definitions.js';
import { instanceConsequences, versionRefOf } from './changes/instance.js';

const INSTANCE = 'Instance.kudo.dev';

export const changes: ChangeHooks = {
  consequences(edit, merge) {
    if (edit.after.type === INSTANCE) return instanceConsequences(edit, merge);
    return edit.after.type === 'OperatorVersion.kudo.dev' ? editedInPlace(edit, merge) : [];
  },
  stake: ({ type }) => (type === INSTANCE ? 'everything that its plans made' : undefined),
  isNoise: ({ type }, [, second, key]) =>
    (type === INSTANCE && second === 'planExecution') ||
    (typeof key === 'string' && /^kudo\.dev\/last-(applied-|plan-execution-uid)/.test(key)),
};

function isLeftAlone(instance: Node, merge: Merge): boolean {
  if (instance.live) return merge.editOf(instance) === undefined;
  return merge.before.index.copiesOf(instance.id).some(({ body }) => isDeepStrictEqual(body.spec, instance.body.spec));
}

function editedInPlace(edit: Update, merge: Merge): Consequence[] {
  const field = ['templates', 'tasks', 'plans', 'parameters'].find((key) => changesField(edit, ['spec', key]));
  const related = instancesOf([INSTANCE], merge)
    .map(({ node }) => node)
    .filter((node) => formatId(versionRefOf(node)) === edit.after.id && isLeftAlone(node, merge));
  if (field === undefined || related.length === 0) return [];
  const message = `an edit in place starts no plan, so ${listed(related.map(nameOf))} will not get it until one runs`;
  const remedy = 'Publish the change as a new OperatorVersion, and upgrade the Instances to it.';
  return [{ is: 'ineffective', path: ['spec', field], message, remedy, related }];
}
