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
      // Extra certificates can triple the time that Node takes to start, which would flatter our ratio to it.
      env: { ...process.env, NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: undefined },
    });
    const wall = (performance.now() - start) / 1000;
    // A crash exits with 1 too, so a stack trace also fails the run.
    if (!exits.includes(status) || /^\s+at /m.test(stderr)) {
      throw new Error(`${command.join(' ')} exited with ${status}\n${stderr.toString().slice(0, 2000)}`);
    }
    const [user, system, kibibytes] = readFileSync(report, 'utf8').trim().split('\n').at(-1).split(' ').map(Number);
    return { wall, cpu: user + system, megabytes: (kibibytes * 1024) / 1e6 };
  }

  /** Runs each job several times. The jobs take turns, so that a busy moment affects them all alike. */
  return (jobs, runs) => {
    const rounds = Array.from({ length: runs }, () => jobs.map(once));
    return jobs.map((job, position) => {
      const samples = (key) => rounds.map((round) => round[position][key]);
      return { ...job, wall: samples('wall'), cpu: samples('cpu'), megabytes: samples('megabytes') };
    });
  };
}

export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median, and the range if there are several samples: `0.27 (0.25 to 0.31)`. */
export function withRange(samples, digits = 2) {
  const [middle, least, most] = [median(samples), Math.min(...samples), Math.max(...samples)].map((value) =>
    value.toFixed(digits),
  );
  return samples.length > 1 ? `${middle} (${least} to ${most})` : middle;
}

/** One ratio for each round, from two jobs that were measured in turns. */
export function ratios(samples, others) {
  return samples.map((sample, round) => sample / others[round]);
}
