// As much of `kustomize build` as decides which objects there are and what they say. What is left out is a gap.
import { buildOfFile, joinBuilds, unfollowed, type Build, type Rendered } from '../delivery.js';
import { pathOf, type FileTree } from '../file-tree.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { getList, getString, type Json, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { readKustomization, type Kustomization } from './kustomization.js';
import { applyPatch } from './patches.js';
import { withIdentity, withMetadata, withWorkloadSettings } from './transformers.js';

const NOTHING = joinBuilds([]);
const REMOTE = /^([\w+]+:\/\/|git@|[\w-]+(\.[\w-]+)*\.(com|org|io|net|dev)[/:])/;
const REWRITING = ['transformers', 'replacements'];
const NOT_FOLLOWED = ['configMapGenerator', 'secretGenerator', 'helmCharts', 'generators', ...REWRITING];
/** Overlays that each include the one below twice would double at every level. */
const MOST_ITEMS = 100_000;
const MOST_STEPS = 10_000;
const DEEPEST = 64;

interface Context {
  readonly tree: FileTree;
  /** The folders that are being built. */
  readonly open: readonly string[];
  /** How many more folders may be entered. */
  readonly budget: { steps: number };
}

const finished = memoized<FileTree, Map<string, Build>>(() => new Map());

/** `start` is what a deployer gathers for a folder that has no kustomization of its own. */
export function buildKustomization(kustomization: Kustomization, tree: FileTree, start = NOTHING): Build {
  const build = run(kustomization, start, { tree, open: [], budget: { steps: MOST_STEPS } });
  return { ...build, items: build.items.filter(({ object }) => !isLocalConfig(object.annotations)) };
}

function isLocalConfig(annotations: Rendered['object']['annotations']): boolean {
  return (annotations['config.kubernetes.io/local-config'] ?? 'false') !== 'false';
}

/** Each entry of the fields, with the place where it is written. */
export function entriesOf({ spec }: Kustomization, ...fields: string[]): { entry: Json; path: Path }[] {
  return fields.flatMap((field) => getList(spec, field).map((entry, position) => ({ entry, path: [field, position] })));
}

function run(kustomization: Kustomization, start: Build, outer: Context): Build {
  const { spec, file, folder } = kustomization;
  const context = { ...outer, open: [...outer.open, folder] };
  const { tree } = context;
  const own = file === undefined ? [] : [buildOfFile(file, [])];
  const parts = entriesOf(kustomization, 'resources', 'bases').map((each) => include(kustomization, each, context));
  let build = joinBuilds([start, ...own, ...parts, ...gapsOf(kustomization, tree)]);
  for (const each of entriesOf(kustomization, 'components')) build = include(kustomization, each, context, build);
  if (build.items.length > MOST_ITEMS) {
    const gap = unfollowed({ source: kustomization.sourceOf([]), what: 'it builds too many objects to follow' });
    return joinBuilds([{ ...build, items: [] }, gap]);
  }
  const rewrite = (change: (item: Rendered) => Rendered): Build => ({ ...build, items: build.items.map(change) });
  build = patched(build, kustomization, tree, 'patchesStrategicMerge', 'patches');
  build = rewrite((item) => withMetadata(withIdentity(item, spec, tree.kinds), spec));
  build = patched(build, kustomization, tree, 'patchesJson6902');
  return rewrite((item) => withWorkloadSettings(item, spec));
}

/** A component works on what has been `gathered`; a resource stands alone. */
function include(from: Kustomization, where: { entry: Json; path: Path }, context: Context, gathered?: Build): Build {
  const { tree, open, budget } = context;
  const name = getString(where.entry) ?? '';
  const target = pathOf(from.folder, name);
  const gap = (what: string, missing?: string): Build =>
    joinBuilds([gathered ?? NOTHING, unfollowed({ source: from.sourceOf(where.path), what, missing })]);
  if (!gathered && tree.hasFile(target)) return buildOfFile(target, tree.objectsIn(target));
  const known = gathered ? undefined : finished(tree).get(target);
  if (known) return known;
  const inner = readKustomization(target, tree);
  if (!inner && REMOTE.test(name)) return gap('it includes a remote base');
  if (!inner && tree.hasFolder(target))
    return gap(`${name} has no kustomization`, pathOf(target, 'kustomization.yaml'));
  if (!inner) return gap(`it lists ${name}, from which no object was read`, target);
  if (open.includes(target)) return gap(`${name} includes itself`);
  if (open.length > DEEPEST || (budget.steps -= 1) < 0) return gap(`${name} is nested too deeply to follow`);
  const build = run(inner, gathered ?? NOTHING, context);
  if (!gathered) finished(tree).set(target, build);
  return build;
}

function gapsOf(kustomization: Kustomization, tree: FileTree): Build[] {
  const used = NOT_FOLLOWED.filter((field) => getList(kustomization.spec, field).length > 0);
  // The files that configure a plugin look like manifests.
  const settings = entriesOf(kustomization, 'generators', 'transformers')
    .map(({ entry }) => pathOf(kustomization.folder, getString(entry) ?? ''))
    .filter((file) => tree.hasFile(file));
  return [
    ...used.map((field) =>
      unfollowed({
        source: kustomization.sourceOf([field]),
        what: `it uses ${field}`,
        rewrites: REWRITING.includes(field),
      }),
    ),
    ...settings.map((file) => buildOfFile(file, [])),
  ];
}

function patched(build: Build, kustomization: Kustomization, tree: FileTree, ...fields: string[]): Build {
  let { items } = build;
  const notes: Build[] = [];
  for (const { entry, path } of entriesOf(kustomization, ...fields)) {
    const bare = getString(entry);
    const name = bare?.includes('\n') ? undefined : (bare ?? getString(entry, 'path'));
    const file = name === undefined ? undefined : pathOf(kustomization.folder, name);
    const source = file === undefined ? (bare ?? getString(entry, 'patch') ?? '') : tree.textOf(file);
    const patches =
      source === undefined
        ? tree.objectsIn(file ?? '').map(({ body }) => body)
        : parseDocuments(source).map(({ value }) => value);
    if (file !== undefined) notes.push(buildOfFile(file, []));
    if (name !== undefined && patches.length === 0) {
      notes.push(
        unfollowed({ source: kustomization.sourceOf(path), what: `its patch ${name} was not read`, rewrites: true }),
      );
    }
    for (const patch of patches) if (patch !== null) items = applyPatch(items, patch, entry);
  }
  return joinBuilds([{ ...build, items }, ...notes]);
}
