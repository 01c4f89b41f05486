// Inside `shell` and `mcp`, a command that names no input gets the capture that they were started with.
import type { Command } from 'commander';
import { NotHeld, type HeldCapture, type HoldOptions } from './held-capture.js';

export interface DefaultInput {
  readonly paths: readonly string[];
  /** How the paths are read, unless the command says otherwise. */
  readonly options: HoldOptions;
  /** Present when the command runs in the process that has the capture open. */
  readonly held?: HeldCapture;
  /** The command was typed in another folder than this process is in, so it cannot name a file here. */
  readonly isInOtherFolder?: boolean;
}

/** Call it when the arguments have been parsed. Throws `NotHeld` if the held capture cannot be enough. */
export function applyDefaultInput(command: Command, { paths, options, held, isInOtherFolder }: DefaultInput): void {
  // `postmortem` has three inputs in place of -f, and the capture is the one from afterwards.
  const isPostmortem = command.name() === 'postmortem';
  const hasOption = (name: string): boolean => command.options.some((option) => option.attributeName() === name);
  const hasPaths = command.registeredArguments[0]?.name() === 'paths' && command.args.length > 0;
  const inputOptions = isPostmortem ? ['before', 'after', 'audit'] : ['file'];
  const takesDefault =
    inputOptions.every(hasOption) && !hasPaths && !inputOptions.some((name) => isGiven(command, name));
  // A command that doctor suggests names the capture with -f, which `HeldCapture` recognises.
  const mayNameCapture = hasOption('file') && !isInOtherFolder;
  if (held && !mayNameCapture && (!takesDefault || namesFile(command))) throw new NotHeld();
  if (!takesDefault) return;
  for (const [name, value] of Object.entries({ ...options, [isPostmortem ? 'after' : 'file']: paths }))
    if (hasOption(name) && !isGiven(command, name)) command.setOptionValue(name, value);
}

function isGiven(command: Command, name: string): boolean {
  return command.getOptionValueSource(name) === 'cli';
}

function namesFile(command: Command): boolean {
  return command.options.some(
    (option) => /\b(file|dir|capture)(\.\.\.)?>/.test(option.flags) && isGiven(command, option.attributeName()),
  );
}
