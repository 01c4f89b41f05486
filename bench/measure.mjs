import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function versionOf(program, ...flags) {
  const { status, stdout } = spawnSync(program, flags, { encoding: 'utf8' });
  return status === 0 ? /\d+\.\d+[.\d]*/.exec(stdout)?.[0] : undefined;
}

/** Runs whole processes under GNU time, which reads CPU time and peak memory from the kernel. */
export function createStopwatch(scratch) {
  const report = join(scratch, 'time.txt');
  const time = ['time', 'gtime'].find((name) => spawnSync(name, ['-f', '%M', 'true']).status === 0);
  if (!time) throw new Error('the benchmark needs GNU time: the package `time`, or `gnu-time` in Homebrew');

  function once({ command, exits = [0] }) {
    const start = performance.now();
    const { status, stderr } = spawnSync(time, ['-o', report, '-f', '%U %S %M', ...command], {
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, NODE_OPTIONS: '' },
    });
    const wall = (performance.now() - start) / 1000;
    // A crash exits with 1 too, so anything on standard error also fails the run.
    if (!exits.includes(status) || stderr.length > 0) {
      throw new Error(`${command.join(' ')} exited with ${status}\n${stderr.toString().slice(0, 2000)}`);
    }
    const [user, system, kibibytes] = readFileSync(report, 'utf8').trim().split('\n').at(-1).split(' ').map(Number);
    return { wall, cpu: user + system, megabytes: (kibibytes * 1024) / 1e6 };
  }

  /** The best of several runs of each. They take turns, so that a busy moment falls on all alike. */
  return (jobs, runs) => {
    const rounds = Array.from({ length: runs }, () => jobs.map(once));
    return jobs.map((job, position) => {
      const best = (key) => Math.min(...rounds.map((round) => round[position][key]));
      return { ...job, wall: best('wall'), cpu: best('cpu'), megabytes: best('megabytes') };
    });
  };
}
