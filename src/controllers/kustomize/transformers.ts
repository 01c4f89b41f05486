// The fields of a kustomization that rewrite every object. References to a renamed object are not rewritten.
import { CRD, type KindTable } from '../../graph/kind-table.js';
import { takesNamespace } from '../../graph/placement.js';
import type { Rendered } from '../../graph/repository/delivery.js';
import { at, count, flag, list, record, text, type Json, type Path } from '../../model/json.js';
import { withBody, withEntries, withValue } from './edit.js';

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
  const namespace = text(spec, 'namespace');
  let body: Json | undefined = object.body;
  if (namespace !== undefined && object.type === 'Namespace') body = withValue(body, ['metadata', 'name'], namespace);
  if (namespace !== undefined && takesNamespace(object, kinds)) {
    body = withValue(body, ['metadata', 'namespace'], namespace);
  }
  if (!NEVER_RENAMED.has(object.type)) {
    const name = `${text(spec, 'namePrefix') ?? ''}${object.name}${text(spec, 'nameSuffix') ?? ''}`;
    body = withValue(body, ['metadata', 'name'], name);
  }
  return withBody(item, body);
}

export function withMetadata(item: Rendered, spec: Json): Rendered {
  const [template, selector] = [POD_TEMPLATES.get(item.object.type), SELECTORS.get(item.object.type)];
  let body: Json | undefined = item.object.body;
  const stamp = (path: Path | undefined, pairs: Json | undefined, ...rest: Path): void => {
    if (path) body = withEntries(body, [...path, ...rest], record(pairs));
  };
  for (const entry of [...list(spec, 'labels'), { pairs: at(spec, 'commonLabels'), includeSelectors: true }]) {
    const pairs = at(entry, 'pairs');
    const selects = flag(entry, 'includeSelectors') === true;
    stamp([], pairs, 'metadata', 'labels');
    if (selects) stamp(selector, pairs);
    if (selects || flag(entry, 'includeTemplates')) stamp(template, pairs, 'metadata', 'labels');
  }
  for (const place of [[], template]) stamp(place, at(spec, 'commonAnnotations'), 'metadata', 'annotations');
  return withBody(item, body);
}

export function withWorkloadSettings(item: Rendered, spec: Json): Rendered {
  const { object, formerNames = [] } = item;
  const template = object.type === 'Pod' ? [] : (POD_TEMPLATES.get(object.type) ?? TEMPLATE);
  let body: Json | undefined = object.body;
  for (const entry of SELECTING.includes(object.type) ? list(spec, 'replicas') : []) {
    const named = [object.name, ...formerNames].includes(text(entry, 'name') ?? '');
    if (named) body = withValue(body, ['spec', 'replicas'], count(entry, 'count') ?? 0);
  }
  for (const field of list(spec, 'images').length > 0 ? ['containers', 'initContainers'] : []) {
    const path = [...template, 'spec', field];
    for (const [position, container] of list(body, ...path).entries()) {
      const image = text(container, 'image');
      if (image) body = withValue(body, [...path, position, 'image'], list(spec, 'images').reduce(retagged, image));
    }
  }
  return withBody(item, body);
}

function retagged(image: string, entry: Json): string {
  const [, name = '', version = ''] = /^([^@]*?)((?::[^/@:]+)?(?:@.*)?)$/.exec(image) ?? [];
  if (name !== text(entry, 'name')) return image;
  const [tag, digest] = [text(entry, 'newTag'), text(entry, 'digest')];
  const wanted = `${tag === undefined ? '' : `:${tag}`}${digest === undefined ? '' : `@${digest}`}`;
  return `${text(entry, 'newName') ?? name}${wanted || version}`;
}
