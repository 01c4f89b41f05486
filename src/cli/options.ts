// The options that several commands share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Severity } from '../graph/rule.js';
import { parseSelector, type Selector } from '../model/selector.js';
import { parseTime } from '../model/time.js';

export type Format = 'table' | 'wide' | 'json' | 'yaml' | 'sarif' | 'markdown' | 'csv' | 'dot' | 'mermaid';

export interface ReadOptions {
  config?: string;
  coverage?: 'complete' | 'partial';
  defaultNamespace?: string;
  at?: string;
  raiseLimits?: number;
  hash?: boolean;
}

export interface InputOptions extends ReadOptions {
  file?: string[];
}

export interface OutputOptions {
  output: Format;
}

export interface ObjectOptions extends InputOptions, OutputOptions {
  namespace?: string;
  from?: string;
}

export interface GateOptions {
  failOn: Severity | 'never';
  baseline?: string;
  writeBaseline?: string;
  sourceRoot?: string;
  cluster?: string[];
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

export function withInput(command: Command): Command {
  return withReading(
    command.option('-f, --file <path>', 'file, directory, archive, glob, or - for standard input; repeatable', collect),
  );
}

export function withReading(command: Command): Command {
  const options = [
    new Option('--config <file>', 'the config (default: ./.ownergraph.yaml)'),
    new Option('--coverage <extent>', 'whether an absent object is gone, instead of inferring it').choices([
      'complete',
      'partial',
    ]),
    new Option('--default-namespace <name>', 'for manifests that name none (default: default)'),
    new Option('--at <time>', 'the capture time, in RFC 3339').argParser(timeArgument),
    new Option('--raise-limits <factor>', 'multiply the limits on size and nesting').argParser(factorArgument),
    new Option('--hash', 'record the SHA-256 of each input in JSON and SARIF'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Reading:'));
  return command;
}

/** The reading options that were given, by their flags. Each can change an answer. */
export function readingFlags({ config, coverage, defaultNamespace, at, raiseLimits }: ReadOptions): [string, string][] {
  const given = { config, coverage, 'default-namespace': defaultNamespace, at, 'raise-limits': raiseLimits };
  return Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : [[`--${name}`, String(value)]]));
}

export function withOutput(command: Command, ...more: Format[]): Command {
  return command.addOption(
    new Option('-o, --output <format>', 'the output format').choices(['table', 'json', ...more]).default('table'),
  );
}

export function withNamespace(command: Command, description = "the object's namespace"): Command {
  return command.option('-n, --namespace <name>', description);
}

export function withSelector(command: Command): Command {
  return command.option('-l, --selector <selector>', 'only objects with these labels', selectorArgument);
}

export function withGate(command: Command, cluster: string): Command {
  return command
    .option('--cluster <capture>', cluster, collect)
    .addOption(
      new Option('--fail-on <severity>', 'exit 1 on a finding this severe')
        .choices(['error', 'warning', 'note', 'never'])
        .default('error'),
    )
    .option('--baseline <file>', 'ignore the findings that this file records')
    .option('--write-baseline <file>', 'record the findings in this file, and exit 0')
    .option('--source-root <dir>', 'where the templates of piped helm or kustomize output are');
}

function timeArgument(value: string): string {
  if (parseTime(value) === undefined)
    throw new InvalidArgumentError('Write it like 2026-03-01T14:00:00Z, with its zone.');
  return value;
}

function factorArgument(value: string): number {
  if (!(Number(value) >= 1)) throw new InvalidArgumentError('It must be a number, at least 1.');
  return Number(value);
}

function selectorArgument(value: string): Selector {
  const selector = parseSelector(value);
  if (!selector) throw new InvalidArgumentError('Write it as for kubectl, such as app=web,tier!=db.');
  return selector;
}
