// Starts the user's shell, or their command, with `ownergraph` on the PATH and completion loaded.
import { spawn } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { isSea } from 'node:sea';
import { Failure } from '../../model/failure.js';
import { shellWord } from '../../model/words.js';

type Environment = Readonly<Record<string, string | undefined>>;

export interface Launch {
  readonly command: readonly string[];
  readonly env: Environment;
}

/** The shell of `$SHELL`, made to read the user's own start-up files and then ours. `folder` is private and temporary. */
export function interactiveShell(folder: string, env: Environment): Launch {
  const shell = env.SHELL || '/bin/sh';
  const name = basename(shell);
  const write = (file: string, ...lines: string[]): string => {
    writeFileSync(join(folder, file), `${lines.join('\n')}\n`);
    return join(folder, file);
  };
  // A start-up file may have replaced the PATH.
  const bin = shellWord(join(folder, 'bin'));
  const ours = [`PATH=${bin}:$PATH`, `eval "$(ownergraph completion ${name})"`, 'PS1="(ownergraph) $PS1"'];
  if (name === 'bash')
    return { command: [shell, '--rcfile', write('bashrc', '[ -f ~/.bashrc ] && . ~/.bashrc', ...ours)], env };
  if (name === 'zsh') {
    // zsh finds its start-up files only through ZDOTDIR, which the user's .zshenv may itself set.
    const source = (file: string): string => `[ -f "$ZDOTDIR/${file}" ] && . "$ZDOTDIR/${file}"`;
    const home = env.ZDOTDIR ? shellWord(env.ZDOTDIR) : '$HOME';
    write(
      '.zshenv',
      `ZDOTDIR=${home}`,
      source('.zshenv'),
      '_ownergraph_zdotdir=$ZDOTDIR',
      `ZDOTDIR=${shellWord(folder)}`,
    );
    write('.zshrc', 'ZDOTDIR=$_ownergraph_zdotdir', source('.zshrc'), ...ours);
    return { command: [shell], env: { ...env, ZDOTDIR: folder } };
  }
  if (name === 'fish')
    return { command: [shell, '--init-command', `set -p PATH ${bin}; ownergraph completion fish | source`], env };
  return { command: [shell], env };
}

/** Puts this very program first on the PATH, since it may have been started through `npx` or by its full path. */
export function withOwnProgram(folder: string, env: Environment): Environment {
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  symlinkSync(isSea() ? process.execPath : realpathSync(process.argv[1] ?? ''), join(bin, 'ownergraph'));
  return { ...env, PATH: [bin, env.PATH, dirname(process.execPath)].filter(Boolean).join(delimiter) };
}

/** Resolves to the exit code, which after a signal is 128 plus its number, as in a shell. */
export async function runChild({ command: [program = '', ...args], env }: Launch): Promise<number> {
  // The terminal sends Ctrl-C and Ctrl-\ to the child as well, which decides whether they end it.
  const ignore = (): void => undefined;
  const pass = (signal: NodeJS.Signals): void => void child.kill(signal);
  const handlers = Object.entries({ SIGINT: ignore, SIGQUIT: ignore, SIGTERM: pass, SIGHUP: pass });
  for (const [signal, handler] of handlers) process.on(signal, handler);
  const child = spawn(program, args, { env, stdio: 'inherit' });
  try {
    return await new Promise((resolve, reject) => {
      child.on('error', ({ code }: NodeJS.ErrnoException) => {
        reject(new Failure(`${program} could not be started (${code ?? 'unknown cause'})`));
      });
      child.on('exit', (code, signal) => {
        resolve(code ?? 128 + (signal ? constants.signals[signal] : 0));
      });
    });
  } finally {
    for (const [signal, handler] of handlers) process.off(signal, handler);
  }
}
