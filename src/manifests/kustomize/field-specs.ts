// Where kustomize reads and writes in an object. Its own table is made by scripts/kustomize-fields.mjs, and the
// `configurations` of a kustomization add to that.
import { posix } from 'node:path';
import {
  getField,
  getList,
  getRecord,
  getString,
  getStrings,
  isRecord,
  type Json,
  type Path,
} from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { KubeObject } from '../../model/object.js';
import { groupBy } from '../../model/order.js';
import type { Build } from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';
import builtIn from './field-specs.json' with { type: 'json' };
import { isKustomizationFile, readKustomization } from './kustomization.js';

/** A field in the objects of some group, version and kind. A part that is absent matches any object. */
export interface FieldSpec {
  readonly group?: string;
  readonly version?: string;
  readonly kind?: string;
  /** Steps between slashes. A list on the way stands for each of its items. */
  readonly path: string;
  /** The field is added where it is missing. */
  readonly create?: boolean;
  /** For a reference, the kind that the field names. */
  readonly to?: string;
}

export type Table = Exclude<keyof typeof builtIn, 'origin'> | 'labels';
export type FieldSpecs = (table: Table) => readonly FieldSpec[];

/** A kustomization has its own configurations, and those of everything that it includes. */
export function fieldSpecsOf({ files }: Build, tree: FileTree): FieldSpecs {
  const documents = [...files].filter(isKustomizationFile).flatMap((file) => {
    const folder = posix.dirname(file);
    const names = getStrings(readKustomization(folder, tree)?.spec, 'configurations');
    return names.flatMap((name) => tree.documentsOf(pathOf(folder, name)) ?? []);
  });
  return (table) => {
    const own: readonly FieldSpec[] = table === 'labels' ? [] : builtIn[table];
    const added = documents.flatMap(({ value }) => readFieldSpecs(getList(value, table)));
    return added.length > 0 ? [...own, ...added] : own;
  };
}

/** An entry of `nameReference` names a kind, and lists the fields that refer to it. */
export function readFieldSpecs(entries: readonly Json[], to?: string): FieldSpec[] {
  return entries.flatMap((entry) => {
    const [group, version, kind, path] = ['group', 'version', 'kind', 'path'].map((key) => getString(entry, key));
    if (path === undefined) return readFieldSpecs(getList(entry, 'fieldSpecs'), kind);
    return { group, version, kind, path, create: getRecord(entry).create === true, to };
  });
}

const byKind = memoized((specs: readonly FieldSpec[]) => groupBy(specs, ({ kind }) => kind));
const stepsOf = memoized(({ path }: FieldSpec) =>
  (path.match(/(?:\\\/|[^/])+/g) ?? []).slice(0, 200).map((step) => step.replaceAll('\\/', '/')),
);

export function specsFor({ group, apiVersion, kind }: KubeObject, specs: readonly FieldSpec[]): FieldSpec[] {
  return [undefined, kind]
    .flatMap((each) => byKind(specs).get(each) ?? [])
    .filter(
      (spec) => (spec.group ?? group) === group && (!spec.version || posix.basename(apiVersion) === spec.version),
    );
}

/** The fields of the object that these specs name, each once, with those that are to be created. */
export function findFields(object: KubeObject, specs: readonly FieldSpec[]): Path[] {
  const paths = specsFor(object, specs).flatMap((spec) => fieldsAt(object, spec));
  return [...new Map(paths.map((path) => [path.join('\n'), path])).values()];
}

export function fieldsAt({ body }: KubeObject, spec: FieldSpec): Path[] {
  return follow(body, stepsOf(spec), spec.create === true, []);
}

function follow(value: Json | undefined, steps: readonly string[], create: boolean, above: Path): Path[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => follow(item, steps, create, [...above, at]));
  const [step, ...rest] = steps;
  const isAbsent = value === undefined || value === null;
  if (step === undefined) return isAbsent && !create ? [] : [above];
  if (isAbsent ? !create : !isRecord(value)) return [];
  // `containers[]` is a list, which is never created.
  const key = step.replace(/\[\]$/, '');
  const inner = getField(value, key);
  return key !== step && !Array.isArray(inner) ? [] : follow(inner, rest, create, [...above, key]);
}
