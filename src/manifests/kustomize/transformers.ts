// What the fields of a kustomization do to one object: namespace, names, labels, replicas and images.
import { getBoolean, getField, getList, getNumber, getString, isRecord } from '../../model/json.js';
import type { Json, JsonObject, Path } from '../../model/json.js';
import { CRD, type KindTable } from '../../model/kind-table.js';
import type { Rendered } from '../delivery.js';
import { withBody, withEntries, withValue } from '../edit.js';
import { isKnownClusterScoped } from '../namespace.js';
import { findFields, readFieldSpecs, specsFor, type FieldSpec, type FieldSpecs } from './field-specs.js';
import { identitiesOf } from './select.js';
import { KustomizeError } from './step.js';

const NEVER_RENAMED = new Set(['Namespace', CRD, 'APIService.apiregistration.k8s.io']);
const OWN_LABELS: FieldSpec = { path: 'metadata/labels', create: true };

function withEach(
  item: Rendered,
  paths: readonly Path[],
  change: (old: Json | undefined) => Json | undefined,
): Rendered {
  let body: Json | undefined = item.object.body;
  for (const path of paths) body = withValue(body, path, change(getField(body, ...path)));
  return withBody(item, body);
}

/** `options` are those of a NamespaceTransformer. kustomize takes a kind that it does not know to be namespaced. */
export function withNamespace(
  item: Rendered,
  namespace: string,
  specs: readonly FieldSpec[],
  kinds: KindTable,
  { unsetOnly, setRoleBindingSubjects: mode }: JsonObject = {},
): Rendered {
  const { object } = item;
  const isOwnField = ([first, second]: Path): boolean =>
    first === 'metadata' && (second === 'namespace' || (second === 'name' && object.apiVersion !== 'v1'));
  const follows = (subject: Json): boolean =>
    mode === 'allServiceAccounts'
      ? getString(subject, 'kind') === 'ServiceAccount'
      : mode !== 'none' && getString(subject, 'name') === 'default';
  const subjects = /^(Cluster)?RoleBinding$/.test(object.kind) ? getList(object.body, 'subjects') : [];
  const paths = [
    ...(isKnownClusterScoped(object, kinds) ? [] : [['metadata', 'namespace']]),
    ...subjects.flatMap((subject, position) => (follows(subject) ? [['subjects', position, 'namespace']] : [])),
    ...findFields(object, specs).filter((path) => !isOwnField(path)),
  ];
  return withEach(item, paths, (old) => (unsetOnly === true && old ? old : namespace));
}

export function withAffixes(item: Rendered, prefix: string, suffix: string, specs: readonly FieldSpec[]): Rendered {
  const { object, affixes = '' } = item;
  if (NEVER_RENAMED.has(object.type)) return item;
  const renamed = withEach(item, findFields(object, specs), (old) => `${prefix}${getString(old) ?? ''}${suffix}`);
  return renamed.object.name === object.name ? renamed : { ...renamed, affixes: `${affixes}/${prefix}*${suffix}` };
}

/** Adds labels or annotations to each map that the specs name. */
export function withPairs(item: Rendered, pairs: JsonObject, specs: readonly FieldSpec[]): Rendered {
  return withEach(item, findFields(item.object, specs), (old) => withEntries(old, [], pairs));
}

/** Where one entry of `labels` puts its pairs. */
export function labelSpecsOf(entry: Json, tables: FieldSpecs): FieldSpec[] {
  const own = [...readFieldSpecs(getList(entry, 'fields')), ...tables('labels')];
  if (getBoolean(entry, 'includeSelectors')) return [...own, ...tables('commonLabels')];
  return [...own, ...(getBoolean(entry, 'includeTemplates') ? tables('templateLabels') : []), OWN_LABELS];
}

/** Applies one entry of `replicas`. */
export function withReplicas(items: readonly Rendered[], entry: Json, specs: readonly FieldSpec[]): Rendered[] {
  const name = getString(entry, 'name') ?? '';
  const isNamed = (item: Rendered): boolean =>
    identitiesOf(item).some((object) => object.name === name) && specsFor(item.object, specs).length > 0;
  if (!items.some(isNamed)) {
    throw new KustomizeError(`replicas ${name}`, `replicas names ${name}, which is not a workload of the build`, true);
  }
  const count = getNumber(entry, 'count') ?? 0;
  return items.map((item) => (isNamed(item) ? withEach(item, findFields(item.object, specs), () => count) : item));
}

/**
 * kustomize applies each entry twice: to every list of containers, however deep, and then to the fields of its table.
 * That is why a `tagSuffix` comes out doubled in a Deployment.
 */
export function withImages(item: Rendered, images: readonly Json[], specs: readonly FieldSpec[]): Rendered {
  const { object } = item;
  if (object.type === CRD) return item;
  const paths = [...findContainerImages(object.body, []), ...findFields(object, specs)];
  return images.reduce<Rendered>(
    (before, entry) => withEach(before, paths, (old) => (typeof old === 'string' ? replaceImage(old, entry) : old)),
    item,
  );
}

function findContainerImages(value: Json | undefined, path: Path): Path[] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, inner]) => findContainerImages(inner, [...path, key]));
  const holdsContainers = path.at(-1) === 'containers' || path.at(-1) === 'initContainers';
  return getList(value).flatMap((inner, position) => [
    ...(holdsContainers ? [[...path, position, 'image']] : []),
    ...findContainerImages(inner, [...path, position]),
  ]);
}

function replaceImage(image: string, entry: Json): string {
  const [, name = '', oldTag, oldDigest] = /^([^@]*?)(?::([^/@:]+))?(?:@(.*))?$/.exec(image) ?? [];
  if (name !== getString(entry, 'name')) return image;
  const [newName = name, newTag, newDigest, tagSuffix] = ['newName', 'newTag', 'digest', 'tagSuffix'].map((key) =>
    getString(entry, key),
  );
  const kept = tagSuffix === undefined ? [oldTag, oldDigest] : [`${oldTag ?? ''}${tagSuffix}`];
  const [tag, digest] = (newTag ?? newDigest) === undefined ? kept : [newTag, newDigest];
  return `${newName}${tag === undefined ? '' : `:${tag}`}${digest === undefined ? '' : `@${digest}`}`;
}
