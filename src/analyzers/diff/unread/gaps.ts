// Changes to the parts of a build that could not be followed, such as a remote base or another repository.
import { posix } from 'node:path';
import type { Build, BuildGap } from '../../../manifests/delivery.js';
import { below, fileOf, pathOf } from '../../../manifests/file-tree.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { nameOf } from '../../../model/words.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';
import { pairBuilds, pairRuns } from './build-pairs.js';
import { listChangedFiles, textIn } from './changed-files.js';
import type { UnreadChange } from './entry.js';
import { findTemplateRisks, NOT_PARSED } from './templates.js';

const BUILD_IT = 'Build both sides with the real tool, and compare what it prints.';
const ADDRESS = /(\w+:\/\/|git@|github\.com\/)\S+/;
/** The parts of an address that only choose a version. */
const VERSION =
  /[?&](ref|version|timeout)=[^&\s]*|\bv?\d+(\.\d+)+[\w.+-]*?(?=\/|\.ya?ml|$)|\b[0-9a-f]{7,40}\b|refs\/\w+\/|\b(main|master|latest|stable)\b|["']/g;

export function readGaps(comparison: Comparison): UnreadChange[] {
  const { old, next } = comparison;
  const changed = new Set(listChangedFiles(comparison).map(({ path }) => path));
  const gapsOf = (builds: readonly Build[]): BuildGap[] =>
    builds.flatMap(({ gaps }) => gaps).filter(({ attached, chart, fieldsOnly }) => !attached && !chart && !fieldsOnly);
  return pairBuilds(comparison).flatMap(({ run, before, after }) => {
    const deployer = run?.deployer;
    const reasonOf = ({ what }: BuildGap): string => `the build cannot be followed where ${what}`;
    const edited = gapsOf(after).flatMap((gap): UnreadChange[] => {
      const file = below(next.root, fileOf(gap));
      return changed.has(file) ? [{ file, reason: reasonOf(gap), remedy: BUILD_IT, deployer }] : [];
    });
    if (after.some(({ failures }) => failures.length > 0)) return edited;
    const remaining = new Set(gapsOf(after).map((gap) => targetOf(gap, next)));
    const lost = gapsOf(before).flatMap((gap): UnreadChange[] => {
      const target = targetOf(gap, old);
      if (target === undefined || remaining.has(target)) return [];
      const risk = `no longer applies ${target}`;
      return [{ file: below(old.root, fileOf(gap)), reason: reasonOf(gap), remedy: BUILD_IT, deployer, risk }];
    });
    const unlisted = [...old.unreadableFiles]
      .filter((file) => reads(before, file, old) && !reads(after, file, next) && !changed.has(file))
      .flatMap((file) =>
        findTemplateRisks(textIn(old, file) ?? '', new Set()).map((risk) => ({ ...NOT_PARSED, file, deployer, risk })),
      );
    return [...edited, ...lost, ...unlisted];
  });
}

function reads(builds: readonly Build[], file: string, { root }: DiffInput): boolean {
  return builds.some(({ files }) => files.has(pathOf(root, file)));
}

/** The address or the path that a gap stands for, if it applies objects from there. */
function targetOf({ source, missing }: BuildGap, side: DiffInput): string | undefined {
  if (missing !== undefined) return posix.relative(side.root, missing);
  const line = textIn(side, below(side.root, pathOf(source.file)))?.split('\n')[source.line - 1];
  return ADDRESS.exec(line ?? '')?.[0]
    .replace(VERSION, '')
    .replace(/^\w+:\/\/([^/@]*@)?/, '');
}

/** Deployers that stop applying a path in another repository, or that apply it to another namespace. */
export function readRepointed(comparison: Comparison): UnreadChange[] {
  const foreignPathsOf = ({
    delivery: { namespace, sourcePaths },
    followedPaths,
  }: DeployerRun): Map<string, string> => {
    const foreign = sourcePaths.filter(
      (path) => !path.inline && !followedPaths.some(({ sourcePath }) => sourcePath === path),
    );
    const keyOf = (url = '', path = ''): string =>
      [namespace, url.replace(/(\.git)?\/?$/, ''), pathOf('.', path)].join(' ');
    return new Map(foreign.map(({ url, path }) => [keyOf(url, path).replace(VERSION, ''), path]));
  };
  return pairRuns(comparison).flatMap(([run, after]) => {
    const remaining = foreignPathsOf(after);
    return [...foreignPathsOf(run)]
      .filter(([key]) => !remaining.has(key))
      .map(([, path]) => ({
        file: below(comparison.next.root, fileOf(after.deployer)),
        reason: 'what it applied from there is not in the input',
        remedy: 'Compare the old and the new source with ownergraph diff.',
        risk: `points ${nameOf(after.deployer)} away from ${path || '.'}, or at another namespace`,
        deployer: after.deployer,
      }));
  });
}
