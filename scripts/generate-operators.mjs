// Writes what is made from the operator definitions and their types: the schemas of a definition and of the config, the
// module of built-in definitions, and their page in the manual. With --check, only says which are out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createGenerator } from 'ts-json-schema-generator';
import { parse } from 'yaml';
import { operatorsPage } from './operators-page.mjs';

const BUILT_IN = 'src/controllers/operators/built-in.json';

const generator = createGenerator({
  path: 'src/library/stored.ts',
  tsconfig: 'tsconfig.json',
  skipTypeCheck: true,
  topRef: false,
  additionalProperties: false,
});

/** The generator gives each use of a generic type a long name of its own, so those are written in place. */
function createSchema(title, type) {
  const { definitions, ...root } = generator.createSchema(type);
  const isGeneric = (name) => name.includes('<');
  const inline = (_, value) => {
    const name = decodeURIComponent(value?.$ref ?? '').replace('#/definitions/', '');
    return isGeneric(name) ? { ...definitions[name], description: value.description } : value;
  };
  const named = Object.fromEntries(Object.entries(definitions).filter(([name]) => !isGeneric(name)));
  return JSON.parse(JSON.stringify({ title, ...root, definitions: named }, inline));
}

const definitions = readdirSync('operators')
  .sort()
  .map((name) => parse(readFileSync(`operators/${name}`, 'utf8')));
const operatorSchema = createSchema('ownergraph operator definition, version 1', 'OperatorDefinition');
const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

const files = new Map([
  ['schemas/operator.schema.json', toJson(operatorSchema)],
  ['schemas/config.schema.json', toJson(createSchema('.ownergraph.yaml', 'ConfigFile'))],
  [BUILT_IN, await format(JSON.stringify(definitions), { ...(await resolveConfig(BUILT_IN)), filepath: BUILT_IN })],
  ['docs/operators.md', operatorsPage(definitions, operatorSchema)],
]);

const outdated = [...files].filter(([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text);
if (!process.argv.includes('--check')) {
  for (const [path, text] of outdated) writeFileSync(path, text);
} else if (outdated.length > 0) {
  console.error(`Out of date: ${outdated.map(([path]) => path).join(', ')}. Run npm run generate.`);
  process.exitCode = 1;
}
