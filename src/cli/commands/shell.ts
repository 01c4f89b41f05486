import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { settingsOf } from '../../library/open.js';
import { load } from '../../loaders/load.js';
import { Failure } from '../../model/failure.js';
import { counted, listed } from '../../model/words.js';
import type { Context } from '../context.js';
import { HeldCapture, withHoldOptions, type HoldOptions } from '../held-capture.js';
import { toOpenOptions } from '../input.js';
import { withExamples } from '../options.js';
import { interactiveShell, runChild, withOwnProgram } from '../shell/child.js';
import { SOCKET_VARIABLE } from '../shell/protocol.js';
import { serve } from '../shell/server.js';

/** The path of a socket has at most 103 bytes on macOS, and Node cuts a longer one short without a word. */
const LONGEST_TEMPORARY_FOLDER = 70;

export function addShell(program: Command, context: Context): void {
  const command = program
    .command('shell')
    .description('open a capture once, in a shell where every command answers at once and needs no -f')
    .usage('[options] <capture...> [-- command...]')
    .argument('<capture...>', 'files, directories, archives or globs of one cluster');
  withExamples(
    withHoldOptions(command),
    'ownergraph shell must-gather.tar.gz',
    'ownergraph shell cluster.yaml -- ./questions.sh',
  );
  command.action(async (words: string[], options: HoldOptions) => {
    const { argv } = context;
    const given = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : [];
    const paths = words.slice(0, words.length - given.length);
    if (paths.length === 0) throw new Failure('no input: write ownergraph shell CAPTURE [-- COMMAND]');
    if (process.platform === 'win32') throw new Failure('shell needs Unix sockets; on Windows, run it in WSL');
    if (paths.includes('-') && given.length === 0)
      throw new Failure('the shell needs standard input for itself; give a file, or <(COMMAND) for a pipe');
    context.exitCode = await runWith(context, await hold(context, paths, options), given);
  });
}

async function hold(context: Context, paths: readonly string[], options: HoldOptions): Promise<HeldCapture> {
  const settings = settingsOf(toOpenOptions(context, options));
  const snapshot = await load(paths, { ...settings, hash: true });
  // Each command prints the capture's warnings, as it does outside. If nothing was read, they say why.
  if (snapshot.objects.length === 0) settings.onLoaded?.(snapshot);
  const held = new HeldCapture(paths, options, snapshot, settings);
  await held.openEarlierInputs(settings);
  return held;
}

async function runWith(context: Context, held: HeldCapture, command: readonly string[]): Promise<number> {
  // Only its owner may enter a folder that mkdtemp makes, so nobody else can reach the socket.
  const parent = Buffer.byteLength(tmpdir()) > LONGEST_TEMPORARY_FOLDER ? '/tmp' : tmpdir();
  const folder = mkdtempSync(join(resolve(parent), 'ownergraph-'));
  let stop: (() => void) | undefined;
  try {
    const socket = join(folder, 'socket');
    stop = await serve(socket, held, context.runCommand);
    const env = withOwnProgram(folder, { ...context.io.env, [SOCKET_VARIABLE]: socket });
    context.progress.clear();
    if (command.length > 0) return await runChild({ command, env });
    const objects = counted(held.input.graph.snapshot.objects.length, 'object');
    context.warn(
      `Opened ${listed(held.paths)}, with ${objects}. Start with "ownergraph doctor", and leave with "exit".`,
    );
    return await runChild(interactiveShell(folder, env));
  } finally {
    stop?.();
    rmSync(folder, { recursive: true, force: true });
  }
}
