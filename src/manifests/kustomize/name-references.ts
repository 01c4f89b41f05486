// When kustomize renames an object, it also updates the fields that refer to it.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/internal/konfig/builtinpluginconsts/namereference.go
import { getField, getString, isRecord, type Json, type Path } from '../../model/json.js';
import type { KindTable } from '../../model/kind-table.js';
import { append } from '../../model/order.js';
import type { Rendered } from '../delivery.js';
import { withBody, withValue } from '../edit.js';
import { isKnownClusterScoped } from '../namespace.js';
import { fieldsAt, specsFor, type FieldSpec } from './field-specs.js';
import { identitiesOf, namespaceOf } from './select.js';

export function updateReferences(
  items: readonly Rendered[],
  specs: readonly FieldSpec[],
  kinds: KindTable,
): readonly Rendered[] {
  const byName = new Map<string, Rendered[]>();
  for (const item of items) {
    for (const name of new Set(identitiesOf(item).map((each) => each.name))) {
      append(byName, `${item.object.kind}/${name}`, item);
    }
  }
  const changedKinds = new Set(items.flatMap(({ object, former }) => (former ? object.kind : [])));
  const references = specs.filter(({ to = '' }) => changedKinds.has(to));
  return items.map((item) => {
    const { object } = item;
    let body: Json | undefined = object.body;
    for (const spec of specsFor(object, references)) {
      for (const field of fieldsAt(object, spec)) {
        // A field that is a map, such as a subject, has a namespace beside its name, which follows the object too.
        const hasNamespace = isRecord(getField(object.body, ...field));
        const path = hasNamespace ? [...field, 'name'] : field;
        const candidates = byName.get(`${spec.to ?? ''}/${getString(object.body, ...path) ?? ''}`) ?? [];
        body = withReference(body, path, hasNamespace, item, candidates, kinds);
      }
    }
    return withBody(item, body);
  });
}

function withReference(
  body: Json | undefined,
  path: Path,
  hasNamespace: boolean,
  referrer: Rendered,
  candidates: readonly Rendered[],
  kinds: KindTable,
): Json | undefined {
  const parent = getField(body, ...path.slice(0, -1));
  const stated = hasNamespace ? getString(parent, 'namespace') : undefined;
  const statedKind = ['subjects', 'roleRef'].includes(String(path[0])) ? getString(parent, 'kind') : undefined;
  const reachable = candidates.filter((candidate) => {
    const { object } = candidate;
    if (object.kind !== (statedKind ?? object.kind)) return false;
    if (stated !== undefined) return identitiesOf(candidate).some((each) => namespaceOf(each) === stated);
    const isAnywhere = [object, referrer.object].some((each) => isKnownClusterScoped(each, kinds));
    return isAnywhere || namespaceOf(object) === namespaceOf(referrer.object);
  });
  const target = reachable.length > 1 ? reachable.find(({ affixes }) => affixes === referrer.affixes) : reachable[0];
  if (!target) return body;
  const renamed = withValue(body, path, target.object.name);
  if (!hasNamespace || target.object.namespace === '') return renamed;
  return withValue(renamed, [...path.slice(0, -1), 'namespace'], target.object.namespace);
}
