// Writes what is made from the operator definitions and their types: the schemas of a definition and of the config,
// and the page in the manual. With --check, only says which are out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createGenerator } from 'ts-json-schema-generator';
import { writeBuiltInOperators } from './built-in-operators.mjs';
import { explainingMistakes } from './mistake.mjs';
import { operatorsPage } from './operators-page.mjs';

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

const operatorSchema = createSchema('ownergraph operator definition, version 1', 'OperatorDefinition');
const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

function update(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  if (process.argv.includes('--check')) process.exitCode = 1;
  else writeFileSync(path, text);
  console.log(`${path} ${process.exitCode ? 'is out of date: run npm run generate' : 'written'}`);
}

// The schemas come first, because the definitions are checked against them.
update('schemas/operator.schema.json', toJson(operatorSchema));
update('schemas/config.schema.json', toJson(createSchema('.ownergraph.yaml', 'ConfigFile')));
await explainingMistakes(async () =>
  update('docs/operators.md', operatorsPage(await writeBuiltInOperators(), operatorSchema)),
);
