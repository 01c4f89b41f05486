// Inside `shell` and `mcp`, a command that names no input gets the capture that they were started with.
import type { Command } from 'commander';
import { NotHeld, type HeldCapture } from './held-capture.js';
import type { ReadOptions } from './options.js';

export interface DefaultInput {
  readonly paths: readonly string[];
  /** How the paths are read, unless the command says otherwise. */
  readonly options: ReadOptions;
  /** Present when the command runs in the process that has the capture open. */
  readonly held?: HeldCapture;
  /** The command was typed in another folder than this process is in, so it cannot name a file here. */
  readonly isInOtherFolder?: boolean;
}

/** Call it when the arguments have been parsed. Throws `NotHeld` if the held capture cannot be enough. */
export function applyDefaultInput(command: Command, { paths, options, held, isInOtherFolder }: DefaultInput): void {
  const takesInput = command.options.some(({ long }) => long === '--file');
  const namesInput =
    isGiven(command, 'file') || (command.registeredArguments[0]?.name() === 'paths' && command.args.length > 0);
  if (held && (!takesInput || (isInOtherFolder && (namesInput || namesFile(command))))) throw new NotHeld();
  if (!takesInput || namesInput) return;
  command.setOptionValue('file', paths);
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && !isGiven(command, name)) command.setOptionValue(name, value);
}

function isGiven(command: Command, name: string): boolean {
  return command.getOptionValueSource(name) === 'cli';
}

function namesFile(command: Command): boolean {
  return command.options.some(
    (option) => /\b(file|dir|capture)(\.\.\.)?>/.test(option.flags) && isGiven(command, option.attributeName()),
  );
}
