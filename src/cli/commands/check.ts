import type { Command } from 'commander';
import { findingsMarkdown, findingsText, rulesMarkdown, rulesText } from '../../reporters/findings.js';
import { Failure } from '../../library/failure.js';
import { conclude, policyOf, sarifLines } from '../gate.js';
import { openInput, pathsOf } from '../input.js';
import {
  withExamples,
  withGate,
  withInput,
  withOutput,
  type GateOptions,
  type InputOptions,
  type OutputOptions,
} from '../options.js';
import { respond } from '../output.js';
import { allRules } from '../../library/stored.js';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('findings from the rules, for audits and pull requests')
    .argument('[paths...]', 'the input, as with -f');
  withGate(withOutput(withInput(command), 'sarif', 'markdown'), 'a capture that supplies definitions and versions');
  withExamples(
    command,
    'ownergraph check cluster.yaml --fail-on warning',
    'ownergraph check manifests/ -o sarif > ownergraph.sarif',
    'helm template charts/web | ownergraph check - --source-root charts',
  );
  command.action(async (more: string[], options: InputOptions & OutputOptions & GateOptions) => {
    const paths = pathsOf(options, more);
    const policy = policyOf(options);
    const input = await openInput(paths, options, { cluster: options.cluster });
    const verdict = input.check(policy);
    conclude(verdict, options);
    await respond(options, verdict, input, {
      table: findingsText,
      markdown: findingsMarkdown,
      sarif: (each) => sarifLines(each, [input]),
    });
  });
}

export function addRules(program: Command): void {
  const command = program
    .command('rules')
    .description('list the rules, or describe one')
    .argument('[rule]', 'the id of a rule');
  withExamples(withOutput(command, 'sarif', 'markdown'), 'ownergraph rules', 'ownergraph rules stuck-deletion');
  command.action(async (id: string | undefined, options: OutputOptions) => {
    const rules = allRules().filter((rule) => (id ?? rule.id) === rule.id);
    if (rules.length === 0) throw new Failure(`there is no rule ${id ?? ''}; ownergraph rules lists them`);
    await respond(options, { rules }, [], {
      table: (_, screen) => rulesText(rules, screen),
      markdown: () => rulesMarkdown(rules),
      sarif: () => sarifLines({ findings: [] }),
    });
  });
}
