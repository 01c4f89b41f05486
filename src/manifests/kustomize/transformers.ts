// The fields of a kustomization that rewrite every object: namespace, names, labels, replicas and images.
import {
  getBoolean,
  getField,
  getList,
  getNumber,
  getRecord,
  getString,
  type Json,
  type Path,
} from '../../model/json.js';
import { CRD, type KindTable } from '../../model/kind-table.js';
import type { Rendered } from '../delivery.js';
import { withBody, withEntries, withValue } from '../edit.js';
import { takesNamespace } from '../namespace.js';
import { findFields, podTemplateOf, SCALABLE } from './field-paths.js';
import { identitiesOf } from './select.js';
import { KustomizeError } from './step.js';

const NEVER_RENAMED = new Set(['Namespace', CRD, 'APIService.apiregistration.k8s.io']);
const MATCH_LABELS = ['spec', 'selector', 'matchLabels'];
const SELECTORS = new Map<string, Path>([
  ['Deployment', MATCH_LABELS],
  ['StatefulSet', MATCH_LABELS],
  ['DaemonSet', MATCH_LABELS],
  ['ReplicaSet', MATCH_LABELS],
  ['Service', ['spec', 'selector']],
]);
/** These selectors gain labels only if they are already there. */
const OPTIONAL_SELECTORS = new Map<string, Path>([
  ['Job', MATCH_LABELS],
  ['PodDisruptionBudget', MATCH_LABELS],
  ['NetworkPolicy', ['spec', 'podSelector', 'matchLabels']],
]);

export function withNamespace(item: Rendered, namespace: string | undefined, kinds: KindTable): Rendered {
  const { object } = item;
  if (namespace === undefined) return item;
  if (object.type === 'Namespace') return withBody(item, withValue(object.body, ['metadata', 'name'], namespace));
  let body: Json | undefined = object.body;
  if (takesNamespace(object, kinds)) body = withValue(body, ['metadata', 'namespace'], namespace);
  for (const [position, subject] of (object.kind.endsWith('RoleBinding') ? getList(body, 'subjects') : []).entries()) {
    if (getString(subject, 'name') === 'default')
      body = withValue(body, ['subjects', position, 'namespace'], namespace);
  }
  return withBody(item, body);
}

export function withAffixes(item: Rendered, prefix = '', suffix = ''): Rendered {
  const { object, affixes = '' } = item;
  if ((prefix === '' && suffix === '') || NEVER_RENAMED.has(object.type)) return item;
  const renamed = withBody(item, withValue(object.body, ['metadata', 'name'], `${prefix}${object.name}${suffix}`));
  return { ...renamed, affixes: `${affixes}/${prefix}*${suffix}` };
}

/** Applies `labels`, `commonLabels` and `commonAnnotations`. */
export function withMetadata(item: Rendered, spec: Json): Rendered {
  const { kind } = item.object;
  const template = podTemplateOf(kind);
  let body: Json | undefined = item.object.body;
  const add = (pairs: Json | undefined, places: readonly Path[], ...below: Path): void => {
    for (const place of places) body = withEntries(body, [...place, ...below], getRecord(pairs));
  };
  const templates = [...(template ? [template] : []), ...(kind === 'CronJob' ? [['spec', 'jobTemplate']] : [])];
  for (const entry of [...getList(spec, 'labels'), { pairs: getField(spec, 'commonLabels'), includeSelectors: true }]) {
    const pairs = getField(entry, 'pairs');
    if (pairs === undefined) continue;
    const selects = getBoolean(entry, 'includeSelectors') === true;
    add(pairs, [[]], 'metadata', 'labels');
    if (selects) add(pairs, selectorsOf(kind, body));
    if (!selects && !getBoolean(entry, 'includeTemplates')) continue;
    const claims = kind === 'StatefulSet' ? findFields(body, ['spec', 'volumeClaimTemplates']) : [];
    add(pairs, [...templates, ...claims], 'metadata', 'labels');
  }
  add(getField(spec, 'commonAnnotations'), [[], ...templates], 'metadata', 'annotations');
  return withBody(item, body);
}

function selectorsOf(kind: string, body: Json | undefined): Path[] {
  const always = SELECTORS.get(kind);
  const optional = OPTIONAL_SELECTORS.get(kind);
  if (always) return [always];
  return optional ? findFields(body, optional) : [];
}

/** Applies one entry of `replicas`. */
export function withReplicas(items: readonly Rendered[], entry: Json): Rendered[] {
  const name = getString(entry, 'name') ?? '';
  const isNamed = (item: Rendered): boolean =>
    SCALABLE.includes(item.object.kind) && identitiesOf(item).some((object) => object.name === name);
  if (!items.some(isNamed)) {
    throw new KustomizeError(`replicas ${name}`, `replicas names ${name}, which is not a workload of the build`, true);
  }
  const count = getNumber(entry, 'count') ?? 0;
  return items.map((item) =>
    isNamed(item) ? withBody(item, withValue(item.object.body, ['spec', 'replicas'], count)) : item,
  );
}

export function withImages(item: Rendered, images: readonly Json[]): Rendered {
  if (images.length === 0) return item;
  const { kind } = item.object;
  const template = kind === 'Pod' ? [] : (podTemplateOf(kind) ?? ['spec', 'template']);
  let body: Json | undefined = item.object.body;
  for (const field of ['containers', 'initContainers']) {
    for (const path of findFields(body, [...template, 'spec', field, 'image'])) {
      const image = getString(body, ...path);
      if (image !== undefined) body = withValue(body, path, images.reduce(replaceImage, image));
    }
  }
  return withBody(item, body);
}

function replaceImage(image: string, entry: Json): string {
  const [, name = '', version = ''] = /^([^@]*?)((?::[^/@:]+)?(?:@.*)?)$/.exec(image) ?? [];
  if (name !== getString(entry, 'name')) return image;
  const tag = getString(entry, 'newTag');
  const digest = getString(entry, 'digest');
  const wanted = `${tag === undefined ? '' : `:${tag}`}${digest === undefined ? '' : `@${digest}`}`;
  return `${getString(entry, 'newName') ?? name}${wanted || version}`;
}
