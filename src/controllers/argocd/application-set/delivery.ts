// The Applications that an ApplicationSet generates.
// https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/applicationset/utils/utils.go
import { parseDocuments } from '../../../loaders/embedded.js';
import {
  buildOfObjects,
  EMPTY_BUILD,
  failed,
  inlineSource,
  joinBuilds,
  sourceOfField,
  unfollowed,
} from '../../../manifests/delivery.js';
import type { Build, BuildContext, Delivery } from '../../../manifests/delivery.js';
import { mapStrings, mergeDeep } from '../../../manifests/edit.js';
import { fileOf } from '../../../manifests/file-tree.js';
import { mergePatch } from '../../../manifests/kustomize/merge-patch.js';
import { proof } from '../../../model/evidence.js';
import {
  getBoolean,
  getList,
  getRecord,
  getString,
  isRecord,
  type Json,
  type JsonObject,
  type Path,
} from '../../../model/json.js';
import { createObject, type KubeObject } from '../../../model/object.js';
import { RESOURCES_FINALIZER } from '../application.js';
import { ExpansionError, type Expansion, type Parameters } from './expansion.js';
import { generatorTypeOf, runGenerator } from './generators.js';
import { gitPathsOf } from './git-generator.js';
import { createRenderer } from './template.js';

const GENERATORS = ['spec', 'generators'];
const TEMPLATE = ['spec', 'template'];

export function applicationSetDelivery(set: KubeObject): Delivery {
  const generators = getList(set.body, ...GENERATORS);
  const build = (context: BuildContext): Build =>
    joinBuilds(generators.map((generator, position) => expand(set, generator, position, context)));
  return {
    sourcePaths: [inlineSource(proof(set, GENERATORS, 'generates it'), build)],
    otherPaths: gitPathsOf(generators, set),
    remote: undefined,
    namespace: set.namespace,
    generatesDeployers: true,
    readsCluster: true,
    reconcilePolicy: () => ({ restores: 'always', reverts: 'own-fields', when: 'within seconds' }),
  };
}

function expand(set: KubeObject, generator: Json, position: number, context: BuildContext): Build {
  const source = sourceOfField(set, [...GENERATORS, position]);
  const gaps = new Set<string>();
  const files = new Set<string>();
  const expansion: Expansion = {
    set,
    context,
    isGoTemplate: getBoolean(set.body, 'spec', 'goTemplate') === true,
    render: createRenderer(set, gaps),
    gaps,
    files,
  };
  const overrides = getRecord(generator, generatorTypeOf(generator), 'template');
  const template = mergeDeep(getRecord(set.body, ...TEMPLATE), withoutEmptyFields(overrides));
  let result: Build;
  try {
    const applications = runGenerator(generator, expansion).map((each) => applicationOf(template, each, expansion));
    result = buildOfObjects(applications.filter((application) => application !== undefined));
  } catch (error) {
    if (!(error instanceof ExpansionError)) throw error;
    // What could not be worked out offline may be the cause.
    if (gaps.size > 0) gaps.add(error.message);
    const key = `${context.tree.relative(fileOf(set))} ${set.name} ${error.key}`;
    result = gaps.size > 0 ? EMPTY_BUILD : failed({ source, what: error.message, key });
  }
  return joinBuilds([result, { ...EMPTY_BUILD, files }, ...[...gaps].map((what) => unfollowed({ source, what }))]);
}

/** The CRD makes a generator's own template spell out fields that it does not mean to override. */
function withoutEmptyFields(value: JsonObject): JsonObject {
  const fields = Object.entries(value).filter(([, field]) => field !== '' && field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, isRecord(field) ? withoutEmptyFields(field) : field]));
}

/** Returns undefined if its name could not be worked out. */
function applicationOf(template: JsonObject, parameters: Parameters, expansion: Expansion): KubeObject | undefined {
  const { set, render, gaps } = expansion;
  let rendered = getRecord(mapStrings(template, (text) => render(text, parameters)));
  if (getList(rendered, 'metadata', 'finalizers').length === 0 && !preservesResources(set)) {
    rendered = mergeDeep(rendered, { metadata: { finalizers: [RESOURCES_FINALIZER] } });
  }
  const patchText = render(getString(set.body, 'spec', 'templatePatch') ?? '', parameters);
  const [patch] = parseDocuments(patchText);
  if (patch?.error) gaps.add('its templatePatch could not be applied');
  else if (patch) rendered = getRecord(mergePatch(rendered, patch.value ?? {}, false));

  // An Application is always made in the namespace of its set.
  const metadata = { ...getRecord(rendered, 'metadata'), namespace: set.namespace };
  const body = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata, spec: rendered.spec };
  const locator = { lineOf: (path: Path) => set.locator.lineOf([...TEMPLATE, ...path]) };
  const application = createObject({ body, source: sourceOfField(set, TEMPLATE), locator, live: false });
  if (application && !/\{\{|<no value>/.test(application.name)) return application;
  gaps.add('the name of an Application could not be worked out');
  return undefined;
}

function preservesResources({ body }: KubeObject): boolean {
  return getBoolean(body, 'spec', 'syncPolicy', 'preserveResourcesOnDeletion') === true;
}
