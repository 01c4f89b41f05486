// Writes the baseline's schema and the generated pages of the manual. With --check, only says which are out of date.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { answers, generator } from './answer-schemas.mjs';
import { rulePages } from './rule-pages.mjs';

const NOTICE = '<!-- Made by `npm run generate`. Edit the source instead. -->';

const cli = (...args) => execFileSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' }).trimEnd();

function typeOf(schema) {
  if (schema.$ref) {
    const name = schema.$ref.split('/').pop();
    return `[${name}](#${name.toLowerCase()})`;
  }
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.enum ?? 'const' in schema)
    return (schema.enum ?? [schema.const]).map((value) => `\`${value}\``).join(', ');
  if (schema.type === 'array') return `list of ${typeOf(schema.items)}`;
  return [schema.type].flat().join(' or ');
}

function fieldRows({ properties = {}, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([name, schema]) => {
    if (['schemaVersion', 'provenance', 'diagnostics'].includes(name)) return [];
    const meaning = (schema.description ?? '').replace(/\s+/g, ' ').replaceAll('|', '\\|');
    const inner = schema.items ?? schema.anyOf?.find((each) => each.properties) ?? schema;
    const row = `| \`${prefix}${name}${required.includes(name) ? '' : '?'}\` | ${typeOf(schema)} | ${meaning} |`;
    return [row, ...fieldRows(inner, `${prefix}${name}${schema.items ? '[]' : ''}.`)];
  });
}

function section(title, schema) {
  const body = schema.properties
    ? ['| Field | Type | Meaning |', '| --- | --- | --- |', ...fieldRows(schema)]
    : [`One of ${typeOf(schema)}.`];
  return [
    `### ${title}`,
    '',
    ...(schema.description ? [schema.description.replace(/\s+/g, ' '), ''] : []),
    ...body,
    '',
  ];
}

function jsonPage() {
  const types = new Map(answers.flatMap(({ schema }) => Object.entries(schema.definitions ?? {})));
  return [
    '# JSON',
    '',
    NOTICE,
    '',
    'Every `-o json` document has `schemaVersion: 1`, a [Provenance](#provenance) and `diagnostics`, a list of [Diagnostic](#diagnostic).',
    'Only `get` prints the object alone. The package has the JSON Schema of each document, as `schemas/COMMAND.schema.json`, or',
    '`schemas/COMMAND-fleet.schema.json` for [several clusters](audit.md#several-clusters). A field marked `?` may be absent. Later releases add fields, and never remove or change one.',
    '',
    '## Documents',
    '',
    ...answers.flatMap(({ heading, schema }) => section(heading, schema)),
    '## Types',
    '',
    ...[...types.keys()].sort().flatMap((name) => section(name, types.get(name))),
  ];
}

function commandsPage() {
  const names = [
    ...cli('--help')
      .split('Options:')[1]
      .split('Examples:')[0]
      .matchAll(/^ {2}(\w+)/gm),
  ].map(([, name]) => name);
  const help = (name) => [`## ${name}`, '', '```text', cli(name, '--help'), '```', ''];
  return [
    '# Commands',
    '',
    NOTICE,
    '',
    'Ids, the ways to name an object and the exit codes are in [Concepts](concepts.md).',
    '',
    ...names.filter((name) => name !== 'help').flatMap(help),
  ];
}

const rulesPage = () => [
  '# Rules',
  '',
  NOTICE,
  '',
  'The severity is the usual one; a page says when a rule raises or lowers it. To change one, see [Configuration](configuration.md).',
  '',
  cli('rules', '-o', 'markdown'),
];

const files = new Map([
  [
    'schemas/baseline.schema.json',
    JSON.stringify({ title: 'ownergraph baseline', ...generator.createSchema('Baseline') }, null, 2),
  ],
  ['docs/json.md', jsonPage().join('\n')],
  ['docs/commands.md', commandsPage().join('\n')],
  ['docs/rules.md', rulesPage().join('\n')],
  ...rulePages(JSON.parse(cli('rules', '-o', 'json')).rules),
]);
for (const [path, text] of files) {
  const content = `${text.trimEnd()}\n`;
  if (existsSync(path) && readFileSync(path, 'utf8') === content) continue;
  if (process.argv.includes('--check')) process.exitCode = 1;
  else writeFileSync(path, content);
  console.log(`${path} ${process.exitCode ? 'is out of date: run npm run generate' : 'written'}`);
}
