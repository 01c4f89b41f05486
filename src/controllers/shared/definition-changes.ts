// Definitions that list `spec.versions`, as a CRD does, and the instances that a change to one affects.
import { isDeepStrictEqual } from 'node:util';
import type { Merge, UpdateError, Update } from '../../graph/change-facts.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { typeDefinedBy } from '../../model/crd.js';
import { versionOf } from '../../model/id.js';
import {
  getField,
  getBoolean,
  formatPath,
  getList,
  getRecord,
  getString,
  getStrings,
  type JsonObject,
  type Path,
} from '../../model/json.js';
import { memoized, memoizedByValue } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { isRedacted } from '../../model/redaction.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { onceApplied } from './applying.js';
import { describeBreak, EACH, frozenFields, schemaBreaks, type SchemaBreak } from './schema-breaks.js';

export interface Instance {
  readonly object: Resource;
  /** As it will be after the merge. */
  readonly body: JsonObject;
}

/** The live instances that the merge keeps, and the ones that it adds. */
export function instancesOf(types: readonly string[], merge: Merge): Instance[] {
  return types.flatMap((type) => {
    const live = (merge.cluster?.index.ofType(type) ?? []).flatMap((object) => {
      const edit = merge.editOf(object);
      if (!edit) return { object, body: object.body };
      return edit.after
        ? { object, body: { ...object.body, spec: onceApplied({ ...edit, after: edit.after }, 'spec') } }
        : [];
    });
    const captured = new Set(live.map(({ object }) => object.id));
    const written = merge.after.index.ofType(type).filter(({ id }) => !captured.has(id));
    return [...live, ...written.map((object) => ({ object, body: object.body }))];
  });
}

export function describeAffected(affected: readonly Resource[], { cluster }: Merge): string {
  if (affected.length > 0) return `It affects ${counted(affected.length, 'instance')}: ${listed(affected.map(nameOf))}`;
  return `No instance in the ${cluster ? 'capture or the ' : ''}manifests is affected`;
}

export function instancesBrokenBy(each: SchemaBreak, instances: readonly Instance[]): Resource[] {
  return instances.filter(({ body }) => each.breaks(body)).map(({ object }) => object);
}

/** An XRD may define a claim kind as well. */
export function typesDefinedBy(definition: Resource): string[] {
  return ['names', 'claimNames']
    .filter((names) => getString(definition.body, 'spec', names, 'kind') !== undefined)
    .map((names) => typeDefinedBy(definition, names));
}

export function versionBreaks({ before, after, live }: Update, merge: Merge): UpdateError[] {
  const old = before ?? live;
  if (!old) return [];
  const instances = instancesOf(typesDefinedBy(old), merge);
  const versions = getList(after.body, 'spec', 'versions');
  const breaking = (path: Path, what: string, related: Resource[]): UpdateError => ({
    is: 'breaking',
    path,
    related,
    key: what,
    message: `${what}. ${describeAffected(related, merge)}`,
    severity: related.length > 0 ? 'error' : 'warning',
  });
  return getList(old.body, 'spec', 'versions').flatMap((was): UpdateError[] => {
    const name = getString(was, 'name') ?? '';
    const position = versions.findIndex((version) => getString(version, 'name') === name);
    const place = ['spec', 'versions', position];
    if (position < 0 && getStrings(live?.body, 'status', 'storedVersions').includes(name)) {
      const remedy = `Migrate the stored objects, and take ${name} out of status.storedVersions first.`;
      const message = `version ${name} is removed while objects may be stored in it`;
      return [{ is: 'refused', path: ['spec', 'versions'], message, remedy, key: name }];
    }
    if (getBoolean(was, 'served') === false) return [];
    if (position < 0 || getBoolean(after.body, ...place, 'served') === false) {
      // A capture shows every object in the version that was asked for, so only manifests show who uses a version.
      const users = typesDefinedBy(old)
        .flatMap((type) => merge.after.index.ofType(type))
        .filter(({ apiVersion }) => versionOf(apiVersion) === name);
      const path = position < 0 ? ['spec', 'versions'] : [...place, 'served'];
      return [breaking(path, `version ${name} is no longer served`, users)];
    }
    const root = [...place, 'schema', 'openAPIV3Schema'];
    const users = instances.filter(({ object }) => versionOf(object.apiVersion) === name);
    return schemaBreaks(getRecord(was, 'schema', 'openAPIV3Schema'), getRecord(after.body, ...root), [])
      .filter(({ field }) => field[0] !== 'status')
      .map((each) => {
        const inner = each.field.flatMap((step) => (step === EACH ? ['items'] : ['properties', step]));
        return breaking([...root, ...inner], `in ${name}, ${describeBreak(each)}`, instancesBrokenBy(each, users));
      });
  });
}

/** The definitions of one type, by the types that they define. A provider can bring thousands of CRDs. */
const definitionsIn = memoized((index: Index) =>
  memoizedByValue((definitionType: string) => {
    const byType = new Map<string, Resource[]>();
    for (const definition of index.definitions(definitionType))
      for (const type of typesDefinedBy(definition)) append(byType, type, definition);
    return byType;
  }),
);

/** The schema of an object's `spec`, from the definitions of one type. */
export function specSchemaOf(object: Resource, definitionType: string, index: Index): JsonObject {
  const definition = definitionsIn(index)(definitionType).get(object.type)?.[0];
  const versions = getList(definition?.body, 'spec', 'versions');
  const version = versions.find((each) => getString(each, 'name') === versionOf(object.apiVersion));
  return getRecord(version, 'schema', 'openAPIV3Schema', 'properties', 'spec');
}

/** Changes to fields with the rule `self == oldSelf`. The API server runs it only if the field is set before and after. */
export function frozenFieldChanges({ before, after, live }: Update, specSchema: JsonObject): UpdateError[] {
  return frozenFields(specSchema, ['spec']).flatMap((path) => {
    const [written, captured, wanted] = [before, live ?? before, after].map((each) => getField(each?.body, ...path));
    const stored = isRedacted(captured) ? written : captured;
    const differs = [written, stored].every((value) => !isDeepStrictEqual(value, wanted));
    // The server adds defaults inside a map, so a map in a manifest cannot be compared with a live one.
    const comparable = stored !== undefined && wanted !== undefined && (typeof wanted !== 'object' || written);
    if (!differs || !comparable) return [];
    return { is: 'immutable', path, message: `${formatPath(path)} is immutable by its definition` };
  });
}
