// `kustomize build`, step by step in the same order. What kustomize refuses is a failure of the build, and what cannot
// be followed offline is a gap.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/internal/target/kusttarget.go
import { formatPath, getRecord, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { buildOfFile, EMPTY_BUILD, failed, isUnsure, joinBuilds, notFound, unfollowed } from '../delivery.js';
import type { Build, BuildTools, Rendered } from '../delivery.js';
import { scalarText, withBody, withEntries } from '../edit.js';
import { fileOf, pathOf, type FileTree } from '../file-tree.js';
import { fieldSpecsOf } from './field-specs.js';
import { findFieldProblems } from './fields.js';
import { runGenerator } from './generators.js';
import { inflateChart } from './helm-charts.js';
import { entriesOf, kustomizationFilesIn, readKustomization } from './kustomization.js';
import type { Entry, Kustomization } from './kustomization.js';
import { withHashedName } from './name-hash.js';
import { updateReferences } from './name-references.js';
import { isRemote, readPluginSettings } from './plugins.js';
import { readResourceFile } from './resources.js';
import { readSettings } from './step.js';
import { transform } from './transform.js';

/** Overlays that each include the one below twice would double at every level. */
const MOST_ITEMS = 100_000;
const MOST_FOLDERS = 10_000;
const DEEPEST = 64;

interface Context extends BuildTools {
  /** The folders that are being built. */
  readonly open: readonly string[];
  /** How many more folders may be entered. */
  readonly budget: { folders: number };
}

/** A base is built once, however many overlays and deployers use it. */
const results = memoized<Kustomization, { asBase?: Build; finished?: Build }>(() => ({}));

export function buildKustomization(kustomization: Kustomization, tools: BuildTools): Build {
  const result = results(kustomization);
  const context = { ...tools, open: [], budget: { folders: MOST_FOLDERS } };
  result.asBase ??= accumulate(kustomization, EMPTY_BUILD, context);
  return (result.finished ??= finish(result.asBase, tools.tree));
}

/** Builds the kustomization as if it also listed the objects of another build, as a Helm post-renderer does. */
export function kustomizeOnTop(start: Build, kustomization: Kustomization, tools: BuildTools): Build {
  return finish(
    accumulate(kustomization, start, { ...tools, open: [], budget: { folders: MOST_FOLDERS } }),
    tools.tree,
  );
}

/** A component starts from what its overlay has gathered so far, and any other kustomization from nothing. */
function accumulate(kustomization: Kustomization, start: Build, outer: Context): Build {
  const { folder } = kustomization;
  const context = { ...outer, open: [...outer.open, folder] };
  const { tree } = context;
  let build = joinBuilds([
    start,
    checkFile(kustomization, tree),
    ...entriesOf(kustomization, 'resources', 'bases').map((entry) => includeResource(entry, folder, context)),
    ...entriesOf(kustomization, 'configurations', 'crds').map(
      (entry) => readSettings(getString(entry.value) ?? '', 'configuration', folder, entry, tree).reading,
    ),
  ]);
  build = generate(build, kustomization, context);
  for (const entry of entriesOf(kustomization, 'components')) build = includeFolder(entry, folder, context, build);
  if (build.items.length > MOST_ITEMS) {
    const gap = unfollowed({ source: kustomization.sourceOf([]), what: 'it builds too many objects to follow' });
    return joinBuilds([{ ...build, items: [] }, gap]);
  }
  return transform(build, kustomization, tree);
}

function checkFile(kustomization: Kustomization, tree: FileTree): Build {
  const { file, folder, spec } = kustomization;
  if (file === undefined) return EMPTY_BUILD;
  const name = tree.relative(file);
  const documents = tree.documentsOf(file);
  if (!documents || tree.isUnreadable(file) || documents.some(({ error }) => error)) {
    const gap = { source: kustomization.sourceOf([]), what: `${name} could not be read`, attached: true };
    return joinBuilds([buildOfFile(file), unfollowed(gap)]);
  }
  const problems = findFieldProblems(spec);
  if (kustomizationFilesIn(folder, tree).length > 1) {
    problems.push({ path: ['files'], what: 'its folder has more than one kustomization file' });
  }
  const failures = problems.map(({ path, what, unknownField }) =>
    failed({
      source: kustomization.sourceOf(path),
      what,
      unknownField,
      key: `${name} field ${formatPath(path.filter((step) => typeof step === 'string'))}`,
    }),
  );
  return joinBuilds([buildOfFile(file), ...failures]);
}

function includeResource(entry: Entry, folder: string, context: Context): Build {
  const target = context.tree.realPath(pathOf(folder, getString(entry.value) ?? ''));
  return context.tree.hasFile(target) ? readResourceFile(target, context.tree) : includeFolder(entry, folder, context);
}

/** `gathered` is given for a component. */
function includeFolder(entry: Entry, folder: string, context: Context, gathered?: Build): Build {
  const { tree, open, budget } = context;
  const name = getString(entry.value) ?? '';
  const target = tree.realPath(pathOf(folder, name));
  const inner = readKustomization(target, tree);
  const skipping = (reason: Build): Build => joinBuilds([gathered ?? EMPTY_BUILD, reason]);
  const failing = (code: string, what: string): Build =>
    skipping(failed({ source: entry.source, what, key: `${tree.relative(target)} ${code}` }));

  if (!inner && isRemote(name)) {
    return skipping(
      unfollowed({ source: entry.source, what: 'it includes a remote base', rewrites: Boolean(gathered) }),
    );
  }
  if (!inner && tree.hasFolder(target)) {
    const use = `it lists the folder ${name} and so needs a kustomization.yaml there`;
    return skipping(notFound(pathOf(target, 'kustomization.yaml'), use, entry.source, tree));
  }
  if (!inner) return skipping(notFound(target, `it lists ${name}`, entry.source, tree));
  if (open.includes(target)) return failing('cycle', `it lists ${name || 'an empty path'}, which includes itself`);
  const isComponent = inner.spec.kind === 'Component';
  if (isComponent !== Boolean(gathered) && !tree.isUnreadable(inner.file ?? '')) {
    const listed = isComponent ? 'is a Component, so it belongs under components' : 'is not of the kind Component';
    return failing('kind', `it includes ${name}, which ${listed}`);
  }
  const known = gathered ? undefined : results(inner).asBase;
  if (known) return known;
  budget.folders -= 1;
  if (open.length > DEEPEST || budget.folders < 0) {
    return skipping(unfollowed({ source: entry.source, what: `${name} is nested too deeply to follow` }));
  }
  const build = accumulate(inner, gathered ?? EMPTY_BUILD, context);
  if (!gathered) results(inner).asBase = build;
  return build;
}

function generate(start: Build, kustomization: Kustomization, tools: BuildTools): Build {
  const { tree } = tools;
  let build = start;
  for (const entry of entriesOf(kustomization, 'configMapGenerator')) {
    build = runGenerator(build, 'ConfigMap', entry, kustomization, tree);
  }
  for (const entry of entriesOf(kustomization, 'secretGenerator')) {
    build = runGenerator(build, 'Secret', entry, kustomization, tree);
  }
  const charts = entriesOf(kustomization, 'helmCharts').map((entry) => inflateChart(entry, kustomization, tools));
  const plugins = entriesOf(kustomization, 'generators', 'helmChartInflationGenerator').flatMap((entry) => [
    readPluginSettings(entry, kustomization.folder, tree).reading,
    unfollowed({ source: entry.source, what: 'it uses a generator plugin' }),
  ]);
  return charts.length + plugins.length > 0 ? joinBuilds([build, ...charts, ...plugins]) : build;
}

/** The steps that kustomize takes once, after the outermost kustomization. */
function finish(build: Build, tree: FileTree): Build {
  let items: readonly Rendered[] = build.items.map(withHashedName);
  if (items.some(({ former }) => former))
    items = updateReferences(items, fieldSpecsOf(build, tree)('nameReference'), tree.kinds);
  items = items.map(withTextAnnotations).filter(({ object }) => !isLocalConfig(object.annotations));
  return joinBuilds([{ ...build, items }, ...(isUnsure(build) ? [] : findDuplicates(items, tree))]);
}

function isLocalConfig(annotations: Rendered['object']['annotations']): boolean {
  return (annotations['config.kubernetes.io/local-config'] ?? 'false') !== 'false';
}

/** kustomize writes an object's own annotations back as strings, whatever their type was. It does not do so for labels. */
function withTextAnnotations(item: Rendered): Rendered {
  const { body } = item.object;
  const changed = Object.entries(getRecord(body, 'metadata', 'annotations')).flatMap(
    ([key, value]): [string, string][] =>
      typeof value === 'number' || typeof value === 'boolean' ? [[key, scalarText(value) ?? '']] : [],
  );
  return withBody(item, withEntries(body, ['metadata', 'annotations'], Object.fromEntries(changed)));
}

function findDuplicates(items: readonly Rendered[], tree: FileTree): Build[] {
  const groups = groupBy(items, ({ object }) => `${object.apiVersion} ${object.id}`);
  return [...groups.values()].flatMap(([, second]) => {
    if (!second) return [];
    const { object } = second;
    const key = `${tree.relative(fileOf(object))} duplicate ${object.id}`;
    return failed({ source: object.source, what: `it has ${nameOf(object)} twice`, key, duplicate: true });
  });
}
