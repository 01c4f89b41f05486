// The fields of a kustomization that rewrite every object. References to a renamed object are not rewritten.
import { CRD, type KindTable } from '../../model/kind-table.js';
import { takesNamespace } from '../placement.js';
import type { Rendered } from '../delivery.js';
import {
  getField,
  getNumber,
  getBoolean,
  getList,
  getRecord,
  getString,
  type Json,
  type Path,
} from '../../model/json.js';
import { withBody, withEntries, withValue } from '../edit.js';

const NEVER_RENAMED = new Set(['Namespace', CRD, 'APIService.apiregistration.k8s.io']);
const TEMPLATE = ['spec', 'template'];
const SELECTING = ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps', 'ReplicaSet.apps'];
const POD_TEMPLATES = new Map<string, Path>([
  ...[...SELECTING, 'Job.batch'].map((type): [string, Path] => [type, TEMPLATE]),
  ['CronJob.batch', ['spec', 'jobTemplate', ...TEMPLATE]],
]);
const SELECTORS = new Map<string, Path>([
  ...SELECTING.map((type): [string, Path] => [type, ['spec', 'selector', 'matchLabels']]),
  ['Service', ['spec', 'selector']],
]);

export function withIdentity(item: Rendered, spec: Json, kinds: KindTable): Rendered {
  const { object } = item;
  const namespace = getString(spec, 'namespace');
  let body: Json | undefined = object.body;
  if (namespace !== undefined && object.type === 'Namespace') body = withValue(body, ['metadata', 'name'], namespace);
  if (namespace !== undefined && takesNamespace(object, kinds)) {
    body = withValue(body, ['metadata', 'namespace'], namespace);
  }
  if (!NEVER_RENAMED.has(object.type)) {
    const name = `${getString(spec, 'namePrefix') ?? ''}${object.name}${getString(spec, 'nameSuffix') ?? ''}`;
    body = withValue(body, ['metadata', 'name'], name);
  }
  return withBody(item, body);
}

export function withMetadata(item: Rendered, spec: Json): Rendered {
  const [template, selector] = [POD_TEMPLATES.get(item.object.type), SELECTORS.get(item.object.type)];
  let body: Json | undefined = item.object.body;
  const stamp = (path: Path | undefined, pairs: Json | undefined, ...rest: Path): void => {
    if (path) body = withEntries(body, [...path, ...rest], getRecord(pairs));
  };
  for (const entry of [...getList(spec, 'labels'), { pairs: getField(spec, 'commonLabels'), includeSelectors: true }]) {
    const pairs = getField(entry, 'pairs');
    const selects = getBoolean(entry, 'includeSelectors') === true;
    stamp([], pairs, 'metadata', 'labels');
    if (selects) stamp(selector, pairs);
    if (selects || getBoolean(entry, 'includeTemplates')) stamp(template, pairs, 'metadata', 'labels');
  }
  for (const place of [[], template]) stamp(place, getField(spec, 'commonAnnotations'), 'metadata', 'annotations');
  return withBody(item, body);
}

export function withWorkloadSettings(item: Rendered, spec: Json): Rendered {
  const { object, formerNames = [] } = item;
  const template = object.type === 'Pod' ? [] : (POD_TEMPLATES.get(object.type) ?? TEMPLATE);
  let body: Json | undefined = object.body;
  for (const entry of SELECTING.includes(object.type) ? getList(spec, 'replicas') : []) {
    const named = [object.name, ...formerNames].includes(getString(entry, 'name') ?? '');
    if (named) body = withValue(body, ['spec', 'replicas'], getNumber(entry, 'count') ?? 0);
  }
  for (const field of getList(spec, 'images').length > 0 ? ['containers', 'initContainers'] : []) {
    const path = [...template, 'spec', field];
    for (const [position, container] of getList(body, ...path).entries()) {
      const image = getString(container, 'image');
      if (image) body = withValue(body, [...path, position, 'image'], getList(spec, 'images').reduce(retagged, image));
    }
  }
  return withBody(item, body);
}

function retagged(image: string, entry: Json): string {
  const [, name = '', version = ''] = /^([^@]*?)((?::[^/@:]+)?(?:@.*)?)$/.exec(image) ?? [];
  if (name !== getString(entry, 'name')) return image;
  const [tag, digest] = [getString(entry, 'newTag'), getString(entry, 'digest')];
  const wanted = `${tag === undefined ? '' : `:${tag}`}${digest === undefined ? '' : `@${digest}`}`;
  return `${getString(entry, 'newName') ?? name}${wanted || version}`;
}
