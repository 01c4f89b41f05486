import { isDeepStrictEqual } from 'node:util';
import type { Consequence, Merge, Update } from '../../../graph/change-facts.js';
import type { Resource } from '../../../graph/resource.js';
import { formatId } from '../../../model/id.js';
import { listed, nameOf } from '../../../model/words.js';
import { changesField } from '../../shared/applying.js';
import { instancesOf } from '../../shared/definition-changes.js';
import { INSTANCE } from '../names.js';
import { versionRefOf } from './instance.js';

function isLeftAlone(instance: Resource, merge: Merge): boolean {
  if (instance.live) return merge.editOf(instance) === undefined;
  return merge.before.index.copiesOf(instance.id).some(({ body }) => isDeepStrictEqual(body.spec, instance.body.spec));
}

export function predictVersionUpdate(edit: Update, merge: Merge): Consequence[] {
  const field = ['templates', 'tasks', 'plans', 'parameters'].find((key) => changesField(edit, ['spec', key]));
  const related = instancesOf([INSTANCE], merge)
    .map(({ object }) => object)
    .filter((object) => formatId(versionRefOf(object)) === edit.after.id && isLeftAlone(object, merge));
  if (field === undefined || related.length === 0) return [];
  const message = `an edit in place starts no plan, so ${listed(related.map(nameOf))} will not get it until one runs`;
  const remedy = 'Publish the change as a new OperatorVersion, and upgrade the Instances to it.';
  return [{ is: 'ineffective', path: ['spec', field], message, remedy, related }];
}
