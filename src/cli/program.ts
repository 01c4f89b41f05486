import { addOperators } from './commands/operators.js';
import { addGet } from './commands/get.js';
import { addLogs } from './commands/logs.js';
import { addRedact } from './commands/redact.js';
import { Command } from 'commander';
import { addCheck, addRules } from './commands/check.js';
import { addCompletion } from './commands/completion.js';
import { addDiff } from './commands/diff.js';
import { addDoctor } from './commands/doctor.js';
import { addImpact } from './commands/impact.js';
import { addMap } from './commands/map.js';
import { addBlame, addExplain, addTrace, addTree } from './commands/object.js';
import { addReport } from './commands/report.js';
import { addTimeline } from './commands/timeline.js';
import type { Context } from './context.js';
import { withExamples } from './options.js';
import { ownVersion } from '../model/own-version.js';

const COMMANDS = [
  addDoctor,
  addMap,
  addExplain,
  addTrace,
  addTree,
  addBlame,
  addTimeline,
  addGet,
  addLogs,
  addImpact,
  addCheck,
  addRules,
  addOperators,
  addDiff,
  addReport,
  addRedact,
  addCompletion,
];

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
  for (const add of COMMANDS) add(program, context);
  return withExamples(
    program,
    'ownergraph doctor cluster.yaml',
    'ownergraph trace deploy/api -n prod -f cluster.yaml',
    'ownergraph check manifests/',
  );
}
