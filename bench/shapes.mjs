// The commands to run on each shape: an input in which many objects share one namespace, owner or blocker.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The generator lists its shapes in its usage message. */
export function listShapes(generator) {
  return /shapes\.mjs (\S+) COUNT/
    .exec(spawnSync(process.execPath, [generator], { encoding: 'utf8' }).stderr)[1]
    .split('|');
}

/** Generates one shape in the folder, and returns the arguments of each command by its name. */
export function commandsFor(generator, shape, count, folder) {
  execFileSync(process.execPath, [generator, shape, String(count), folder]);
  const [large, small] = readFileSync(join(folder, 'targets.txt'), 'utf8').trim().split(' ');
  const [cluster, later, before, after] = ['cluster.yaml', 'later.yaml', 'before', 'after'].map((name) =>
    join(folder, name),
  );
  const onCapture = [
    ...['map', 'check', 'doctor', 'timeline', 'report', 'risks'].map((command) => [command]),
    ...['impact', 'tree', 'explain'].map((command) => [command, large]),
    ...['trace', 'blame', 'get'].map((command) => [command, small]),
  ];
  return {
    ...Object.fromEntries(onCapture.map((words) => [words[0], [...words, '-f', cluster]])),
    'get of a kind': ['get', 'configmaps', '-A', '-f', cluster],
    postmortem: ['postmortem', '--before', cluster, '--after', later],
    redact: ['redact', cluster, '--out', join(folder, 'redacted.yaml')],
    'check of a repository': ['check', before],
    'report of a repository': ['report', before],
    'diff of captures': ['diff', cluster, later],
    'diff of a merge': ['diff', before, after, '--cluster', cluster],
    'diff without a capture': ['diff', before, after],
  };
}
