// The Applications that an ApplicationSet generates.
// https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/applicationset/utils/utils.go
import { parseDocuments } from '../../../loaders/embedded.js';
import { inlineSource, joinBuilds, sourceOfField } from '../../../manifests/delivery.js';
import type { Build, BuildContext, Delivery } from '../../../manifests/delivery.js';
import { rewriteText, mergeDeep } from '../../../manifests/edit.js';
import { buildGenerated } from '../../../manifests/generated.js';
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
import { isPlaceholder } from '../../../schema/fields.js';
import { RESOURCES_FINALIZER } from '../application.js';
import { assumeParameters, bindToFiles, pathsOfApplication } from './assumed-clusters.js';
import type { Expansion, Parameters } from './expansion.js';
import { generatorTypeOf, runGenerator } from './generators.js';
import { gitPathsOf } from './git-generator.js';
import { createRenderer } from './template.js';

/** Marks an Application whose path depends on a cluster that may not exist. */
export const ASSUMED_CLUSTER = 'ownergraph/assumed-cluster';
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
  const files = new Set<string>();
  const isGoTemplate = getBoolean(set.body, 'spec', 'goTemplate') === true;
  const overrides = getRecord(generator, generatorTypeOf(generator), 'template');
  const template = mergeDeep(getRecord(set.body, ...TEMPLATE), withoutEmptyFields(overrides));
  const build = buildGenerated(set, sourceOfField(set, [...GENERATORS, position]), context.tree, (gaps) => {
    const assumed = { names: new Set<string>(), spare: new Set<string>() };
    const render = createRenderer(set, gaps);
    const expansion: Expansion = { set, context, isGoTemplate, render, gaps, files, assumed };
    const generated = runGenerator(generator, expansion);
    // Whatever the parameters are, a folder that the template names outright is applied.
    const isUnknown = generated.length === 0 && gaps.size > 0 && namesFixedFolder(template);
    const rendered = (isUnknown ? [assumeParameters(template, expansion)] : generated).map((each) =>
      renderTemplate(template, each, expansion),
    );
    const all = assumed.names.size > 0 ? forAssumedClusters(rendered, generator, expansion) : rendered;
    return all.flatMap((each) => applicationOf(each, expansion) ?? []);
  });
  return { ...build, files };
}

/** A revision that varies, as for the previews of pull requests, is not the one that is being read. */
function namesFixedFolder(template: JsonObject): boolean {
  return [getRecord(template, 'spec', 'source'), ...getList(template, 'spec', 'sources')].some((source) => {
    const { repoURL, path, targetRevision } = getRecord(source);
    return path !== undefined && ![repoURL, path, targetRevision].some(isPlaceholder);
  });
}

/** The CRD makes a generator's own template spell out fields that it does not mean to override. */
function withoutEmptyFields(value: JsonObject): JsonObject {
  const fields = Object.entries(value).filter(([, field]) => field !== '' && field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, isRecord(field) ? withoutEmptyFields(field) : field]));
}

/** Lets the files of the repository show which clusters there are. */
function forAssumedClusters(rendered: readonly JsonObject[], generator: Json, expansion: Expansion): JsonObject[] {
  const bound = rendered.flatMap((each) => bindToFiles(each, pathsOfApplication(each), expansion));
  const isGuess = generatorTypeOf(generator) === 'merge' || bound.some((each, position) => each !== rendered[position]);
  const spare = generatorTypeOf(generator) === 'merge' ? [] : [...expansion.assumed.spare];
  const wanted = bound.filter((each) => !spare.some((name) => JSON.stringify(each).includes(name)));
  const distinct = [...new Map(wanted.map((each) => [getString(each, 'metadata', 'name'), each])).values()];
  return distinct.map((each) =>
    isGuess ? mergeDeep(each, { metadata: { annotations: { [ASSUMED_CLUSTER]: 'true' } } }) : each,
  );
}

function renderTemplate(template: JsonObject, parameters: Parameters, { set, render, gaps }: Expansion): JsonObject {
  let rendered = getRecord(rewriteText(template, (text) => render(text, parameters)));
  if (getList(rendered, 'metadata', 'finalizers').length === 0 && !preservesResources(set)) {
    rendered = mergeDeep(rendered, { metadata: { finalizers: [RESOURCES_FINALIZER] } });
  }
  const patchText = render(getString(set.body, 'spec', 'templatePatch') ?? '', parameters);
  const [patch] = parseDocuments(patchText);
  if (patch?.error) gaps.add('its templatePatch could not be applied');
  else if (patch) rendered = getRecord(mergePatch(rendered, patch.value ?? {}));
  return rendered;
}

/** Returns undefined if its name could not be worked out. */
function applicationOf(rendered: JsonObject, { set, gaps }: Expansion): KubeObject | undefined {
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
