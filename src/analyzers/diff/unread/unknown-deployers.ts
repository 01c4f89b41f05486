// A removed manifest that no known deployer applies, in a folder that some other object names. That object may be a
// deployer of a system that is not followed, such as kapp-controller or Config Sync.
import { foldersAbove, pathOf } from '../../../manifests/file-tree.js';
import { getField, isRecord, type Json } from '../../../model/json.js';
import { isBuiltInGroup } from '../../../model/kinds.js';
import { once } from '../../../model/lazy.js';
import { nameOf } from '../../../model/words.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';
import { buildsOfRun } from './build-pairs.js';
import type { UnreadChange } from './entry.js';
import { mayHoldData } from './templates.js';

const PATH_KEY = /(path|dir|directory|folder)s?$/i;
/** A field of this name shows that the paths in an object are those of a repository. */
const REPOSITORY_KEY = /^(git|repo|repoURL|repository|sourceRef)$/i;

export function readUnknownDeployers({ old, differences, folderDeployers }: Comparison): UnreadChange[] {
  // Where no deployer is known at all, every removed manifest counts as pruned.
  if (folderDeployers.length === 0) return [];
  const namers = once(() => listNamedFolders(old));
  return differences.flatMap(({ change, before }) => {
    if (change !== 'removed' || !before || before.runs.length > 0 || before.placement?.unlisted) return [];
    const { object, file, entryFile } = before;
    if (!mayHoldData(object.kind)) return [];
    const namer = foldersAbove(entryFile).flatMap((folder) => namers().get(folder) ?? [])[0];
    if (namer === undefined) return [];
    const reason = `${namer} names its folder, and may be a deployer that ownergraph does not follow`;
    const remedy = 'Compare that folder alone, so that its manifests count as applied.';
    return { file, reason, remedy, risk: `removes ${nameOf(object)}`, deployer: object };
  });
}

/** For each folder, an object that names it and is not known to apply it. */
function listNamedFolders({ repository, copies }: DiffInput): Map<string, string> {
  const runs = repository?.runs ?? [];
  const known = new Set(runs.map(({ deployer }) => deployer.type));
  const others = copies.flatMap(({ object }) =>
    known.has(object.type) || isBuiltInGroup(object.group) ? [] : { object, settings: getField(object.body, 'spec') },
  );
  const releases = runs.flatMap((run) =>
    buildsOfRun(run).flatMap(({ charts }) =>
      charts.flatMap(({ rendered, values }) =>
        rendered || run.dormant ? [] : { object: run.deployer, settings: values },
      ),
    ),
  );
  return new Map(
    [...others, ...releases].flatMap(({ object, settings }) => {
      const fields = listFields(settings, '');
      if (!fields.some(([key]) => REPOSITORY_KEY.test(key))) return [];
      const paths = fields.flatMap(([key, value]) => (PATH_KEY.test(key) && typeof value === 'string' ? value : []));
      // A path may end in a pattern or a template.
      const folders = paths.map((path) => pathOf('.', path.replace(/[^/]*[*{$].*/, '')));
      return folders.filter((folder) => folder !== '.').map((folder): [string, string] => [folder, nameOf(object)]);
    }),
  );
}

function listFields(value: Json | undefined, key: string): [string, Json | undefined][] {
  if (Array.isArray(value)) return value.flatMap((item) => listFields(item, key));
  const inner = isRecord(value) ? Object.entries(value).flatMap(([name, each]) => listFields(each, name)) : [];
  return [[key, value], ...inner];
}
