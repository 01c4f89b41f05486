import type { Command } from 'commander';
import type { Verdict } from '../../analyzers/check/policy.js';
import { findingsMarkdown, findingsText, rulesMarkdown, rulesText } from '../../reporters/findings.js';
import { Failure } from '../../model/failure.js';
import { checkCluster } from '../../library/fleet.js';
import type { Context } from '../context.js';
import { respondFleetCheck } from '../fleet.js';
import { conclude, policyOf, renderOptionsOf, sarifLines, saveAnswer, withCheckOptions } from '../gate.js';
import type { CheckOptions } from '../gate.js';
import { askEachInput, pathsOf, requireNamespace } from '../input.js';
import {
  withExamples,
  withInput,
  withNamespace,
  withOutput,
  type ObjectOptions,
  type OutputOptions,
} from '../options.js';
import { respond, type Renderers } from '../output.js';
import { allRules } from '../../library/stored.js';

export function addCheck(program: Command, context: Context): void {
  const command = withNamespace(program.command('check'), 'only the findings that affect this namespace')
    .description('findings from the rules, for audits and pull requests')
    .argument('[paths...]', 'the input, as with -f');
  withCheckOptions(
    withOutput(withInput(command), 'sarif', 'markdown'),
    'a capture that supplies definitions and versions',
  );
  withExamples(
    command,
    'ownergraph check cluster.yaml --fail-on warning',
    'ownergraph check manifests/ -o sarif > ownergraph.sarif',
    'helm template charts/web | ownergraph check - --source-root charts',
  );
  command.action(async (more: string[], options: ObjectOptions & CheckOptions) => {
    const paths = pathsOf(context, options, more);
    const policy = { ...policyOf(options), namespace: options.namespace };
    const opening = { ...renderOptionsOf(options), cluster: options.cluster };
    const answers = await askEachInput(
      context,
      options,
      paths,
      (input, name) => {
        if (name === undefined) requireNamespace(input.graph, options.namespace);
        return checkCluster(input, name, policy);
      },
      opening,
    );
    if ('clusters' in answers) {
      if (options.save) throw new Failure('--save takes one cluster at a time; for several, use -o');
      return respondFleetCheck(context, answers.clusters, options);
    }
    const { input, answer: verdict } = answers;
    await conclude(context, verdict, options);
    const renderers: Renderers<Verdict> = {
      table: findingsText,
      markdown: findingsMarkdown,
      sarif: (each) => sarifLines(each, [input]),
    };
    await saveAnswer(options, verdict, [input], renderers);
    await respond(context, options, verdict, input, renderers);
  });
}

export function addRules(program: Command, context: Context): void {
  const command = program
    .command('rules')
    .description('list the rules, or describe one')
    .argument('[rule]', 'the id of a rule');
  withExamples(withOutput(command, 'sarif', 'markdown'), 'ownergraph rules', 'ownergraph rules stuck-deletion');
  command.action(async (id: string | undefined, options: OutputOptions) => {
    const rules = allRules().filter((rule) => (id ?? rule.id) === rule.id);
    if (rules.length === 0) throw new Failure(`there is no rule ${id ?? ''}; ownergraph rules lists them`);
    await respond(context, options, { rules }, [], {
      table: (_, screen) => rulesText(rules, screen),
      markdown: () => rulesMarkdown(rules),
      sarif: () => sarifLines({ findings: [] }),
    });
  });
}
