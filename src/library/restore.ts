// Writes the manifests and the script of a restore. It runs nothing.
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import type { Restore } from '../analyzers/restore/answer.js';
import { planRestore, type RestoreOptions as PlanOptions } from '../analyzers/restore/plan.js';
import { Failure } from '../model/failure.js';
import { nameOf } from '../model/words.js';
import { INCOMPLETE, restoreScript } from '../reporters/restore/script.js';
import { toYaml } from '../reporters/yaml.js';
import type { OpenOptions } from './open.js';
import { writeOutputFile } from './output-file.js';
import type { ObjectQuery } from './owner-graph.js';
import { openPostmortemInputs, type PostmortemInputs } from './postmortem.js';

export interface RestoreOptions extends Omit<OpenOptions, 'cluster'>, PlanOptions {
  readonly objects: readonly ObjectQuery[];
  /** A folder that is new or empty. */
  readonly out: string;
}

/** Writes cleaned manifests of the objects, and a `restore.sh` that creates them in a safe order. */
export async function restore(inputs: Omit<PostmortemInputs, 'audit'>, options: RestoreOptions): Promise<Restore> {
  const { out } = options;
  refuseUsedFolder(out);
  const { before, after } = await openPostmortemInputs(inputs, options);
  if (!before) throw new Failure('restore needs a capture from before the deletion');
  const objects = options.objects.map((object) => before.resource(object));
  const absent = objects.find(({ absence }) => absence);
  if (absent)
    throw new Failure(`the capture from before does not hold ${nameOf(absent)}, so it cannot be restored from it`);
  const { plan, manifests } = planRestore(objects, before.graph, after?.graph, options);
  const answer = before.mask({ script: posix.join(out, 'restore.sh'), ...plan }, ...(after ? [after] : []));

  createFolder(out, options.includeSecrets === true);
  for (const { file, incomplete } of plan.steps)
    await writeOutputFile(posix.join(out, file), [
      incomplete ? `${INCOMPLETE}\n` : '',
      toYaml(manifests.get(file) ?? {}),
    ]);
  // The script comes last, so that it is never there without its manifests.
  await writeOutputFile(posix.join(out, 'restore.sh'), [restoreScript(answer)]);
  chmodSync(posix.join(out, 'restore.sh'), 0o755);
  return answer;
}

/** The folder may hold an input, or manifests that someone has filled in. */
export function refuseUsedFolder(out: string): void {
  if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0))
    throw new Failure(`${out} exists and is not an empty folder; give --out another name`);
}

function createFolder(out: string, isPrivate: boolean): void {
  try {
    mkdirSync(out, { recursive: true });
    if (isPrivate) chmodSync(out, 0o700);
  } catch (error) {
    throw new Failure(`cannot write to ${out} (${(error as NodeJS.ErrnoException).code ?? 'unknown error'})`);
  }
}
