import { addOperators } from './commands/operators.js';
import { addGet } from './commands/get.js';
import { addLogs } from './commands/logs.js';
import { addPostmortem } from './commands/postmortem.js';
import { addRestore } from './commands/restore.js';
import { addRisks } from './commands/risks.js';
import { addRedact } from './commands/redact.js';
import { Command, CommanderError } from 'commander';
import { addCheck, addRules } from './commands/check.js';
import { addCompletion, COMPLETE, printCompletions } from './commands/completion.js';
import { addDiff } from './commands/diff.js';
import { addDoctor } from './commands/doctor.js';
import { addImpact } from './commands/impact.js';
import { addMap } from './commands/map.js';
import { addBlame, addExplain, addTrace, addTree } from './commands/object.js';
import { addReport } from './commands/report.js';
import { addTimeline } from './commands/timeline.js';
import { addLicenses } from './commands/licenses.js';
import { addMcp } from './commands/mcp.js';
import { addShell } from './commands/shell.js';
import { Context, type CommandIo } from './context.js';
import { applyDefaultInput } from './default-input.js';
import { describeError } from './errors.js';
import { NotHeld } from './held-capture.js';
import { withExamples } from './options.js';
import { ownVersion } from '../model/own-version.js';

/** The commands by job, in the order of `--help`. */
const COMMANDS = {
  'Find out what is wrong:': [addDoctor, addTimeline, addLogs],
  'Look at objects and their owners:': [addMap, addGet, addExplain, addTrace, addTree, addBlame],
  'Before you delete or merge:': [addImpact, addRisks, addDiff, addCheck],
  'Open a capture once, and ask many questions:': [addShell, addMcp],
  'After a deletion:': [addPostmortem, addRestore],
  'Share a capture:': [addReport, addRedact],
  'Reference and setup:': [addRules, addOperators, addCompletion, addLicenses],
};

/** Resolves to the exit code. It rejects only with `NotHeld`, which is for the process that holds a capture. */
export async function runCommand(argv: readonly string[], io: CommandIo): Promise<number> {
  const context = new Context(argv, io, runCommand);
  try {
    const program = createProgram(context);
    // The words of an unfinished command line must not be parsed as options.
    if (argv[0] === COMPLETE) await printCompletions(program, context);
    else await program.parseAsync(argv, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    if (error instanceof NotHeld) throw error;
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    // A reader that stops early, such as `head`, is not an error.
    if (error instanceof Error && 'code' in error && error.code === 'EPIPE') return context.exitCode;
    for (const line of describeError(error, context)) context.warn(line);
    // Never 1, which a CI job would take to mean that there are findings.
    return 2;
  } finally {
    context.progress.clear();
  }
}

export function createProgram(context: Context): Command {
  const program = new Command('ownergraph')
    .description(
      'Who owns this Kubernetes object, what is stuck, and what would a deletion take with it? Answered from files, with no cluster.',
    )
    .version(ownVersion())
    .showHelpAfterError('Add --help for the options and examples.')
    .configureOutput({
      // Help and usage errors are short, and the exit code says more than a failure to print them would.
      writeOut: (text) => void context.writeText(text).catch(() => undefined),
      writeErr: (text) => context.io.stderr.write(text),
      getOutHelpWidth: () => context.screen.width,
      getErrHelpWidth: () => context.screen.width,
    })
    .exitOverride();
  program.hook('preAction', (_, command) => {
    if (context.io.defaultInput) applyDefaultInput(command, context.io.defaultInput);
  });
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program, context);
  }
  program.helpCommand('help [command]', 'show the options and examples of a command');
  return withExamples(
    program,
    'ownergraph doctor cluster.yaml',
    'ownergraph trace deploy/api -n prod -f cluster.yaml',
    'ownergraph check manifests/',
  );
}
