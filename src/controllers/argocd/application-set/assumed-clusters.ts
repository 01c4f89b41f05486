// Argo CD keeps its clusters in Secrets, which repositories seldom hold. Without them, a cluster is assumed for each
// selector. What is not known about it is a variable such as `${env}`, until a folder or a list gives it a value.
import { assumedName, describeOpenTests, labelChoicesOf } from '../../../manifests/assumed-clusters.js';
import { rewriteText, withValue } from '../../../manifests/edit.js';
import { fileOf, foldersAbove, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { includedFolders } from '../../../manifests/kustomize/overlays.js';
import { getList, getRecord, getString, getStrings, type Json, type JsonObject } from '../../../model/json.js';
import type { Expansion, Parameters } from './expansion.js';

/** Values by the variable that they replace, which is written out whole: `${env}`. */
export type Binding = ReadonlyMap<string, string>;

const VARIABLE = /\$\{[^{}]*\}/g;
const METADATA_READ = /metadata\.(labels|annotations)(?:\.| +\\?")([\w./-]+)/g;

/** One cluster for each choice of labels that the selector accepts by value. */
export function assumeClusters(selector: JsonObject, { set, assumed, gaps }: Expansion): Parameters[] {
  for (const clause of describeOpenTests(selector)) gaps.add(clause);
  const reads = [...JSON.stringify(set.body.spec).matchAll(METADATA_READ)];
  const unknown = (field: string): JsonObject =>
    Object.fromEntries(reads.flatMap(([, map, key = '']) => (map === field ? [[key, `\${${key}}`]] : [])));
  return labelChoicesOf(selector).map((labels) => {
    const name = assumedName({ ...labels, 'argocd.argoproj.io/secret-type': undefined });
    assumed.names.add(name);
    const metadata = { labels: { ...unknown('labels'), ...labels }, annotations: unknown('annotations') };
    return { name, nameNormalized: name, server: name, project: '', metadata };
  });
}

/** For a generator that cannot be run: parameters in which everything that the template reads is a variable. */
export function assumeParameters(template: JsonObject, { assumed }: Expansion): Parameters {
  let parameters: Json | undefined = {};
  for (const [, name = ''] of JSON.stringify(template).matchAll(/\{\{-? *\.?([a-z][\w.]{0,99})/gi)) {
    assumed.names.add(`\${${name}}`);
    parameters = withValue(parameters, name.split('.'), `\${${name}}`);
  }
  return getRecord(parameters);
}

/** Whether the set reads a label or an annotation of its clusters. */
export function readsMetadata({ set }: Expansion): boolean {
  return JSON.stringify(set.body.spec).search(METADATA_READ) >= 0;
}

/** Gives variables their values. A cluster that is still without a name is then told apart by those values. */
export function bind(value: JsonObject, binding: Binding, { assumed }: Expansion): JsonObject {
  const terms = [...binding].map(([variable, text]) => `,${variable.slice(2, -1)}=${text}`).join('');
  const replace = (variable: string): string =>
    binding.get(variable) ?? (assumed.names.has(variable) ? `${variable.slice(0, -1)}${terms}}` : variable);
  return getRecord(rewriteText(value, (text) => text.replace(VARIABLE, replace)));
}

/**
 * One copy of the value for each file or folder that a path with variables can lead to, as `overlays/${env}` leads to
 * `overlays/staging`. The first path that leads somewhere decides. If none does, the value stays as it is.
 */
export function bindToFiles(value: JsonObject, paths: readonly string[], expansion: Expansion): JsonObject[] {
  const { set, context, assumed } = expansion;
  for (const path of assumed.names.size > 0 ? paths : []) {
    const steps = pathOf('.', path).split('/');
    const isOpen = steps.map((step) => step.includes('${'));
    if (!isOpen.includes(true) || !isOpen.includes(false)) continue;
    for (const root of foldersAbove(fileOf(set)).toReversed()) {
      const bindings = matchSteps(root, steps, new Map(), context.tree);
      const distinct = new Map(bindings.map((binding) => [JSON.stringify([...binding]), binding]));
      if (distinct.size > 0) return [...distinct.values()].map((binding) => bind(value, binding, expansion));
    }
  }
  return [value];
}

function matchSteps(at: string, steps: readonly string[], binding: Binding, tree: FileTree): Binding[] {
  const [written, ...rest] = steps;
  // A base that overlays include is not a cluster's own folder.
  if (written === undefined) return includedFolders(tree).has(at) ? [] : [binding];
  if (written === '**') return [binding];
  const step = written.replace(VARIABLE, (variable) => binding.get(variable) ?? variable);
  const variables = step.match(VARIABLE) ?? [];
  if (variables.length > 2 || step.split('*').length > 3) return [];
  const literals = step.split(VARIABLE).map((text) => text.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*'));
  const pattern = new RegExp(`^${literals.join('(.+)')}$`);
  return [...tree.foldersIn(at), ...(/\.(ya?ml|json)$/.test(step) ? tree.filesIn(at) : [])].flatMap((inner) => {
    const values = pattern.exec(inner.slice(inner.lastIndexOf('/') + 1))?.slice(1);
    const more = variables.map((variable, position): [string, string] => [variable, values?.[position] ?? '']);
    return values ? matchSteps(inner, rest, new Map([...binding, ...more]), tree) : [];
  });
}

/** The paths of an Application that may show which clusters there are: its folders, then its values files. */
export function pathsOfApplication(application: Json): string[] {
  const sources = [getRecord(application, 'spec', 'source'), ...getList(application, 'spec', 'sources')];
  const valueFiles = sources.flatMap((source) =>
    getStrings(source, 'helm', 'valueFiles').map((file) =>
      /^(\$\w+)?\//.test(file) ? file.replace(/^[^/]*\//, '') : pathOf(getString(source, 'path') ?? '.', file),
    ),
  );
  return [...sources.flatMap((source) => getString(source, 'path') ?? []), ...valueFiles];
}
