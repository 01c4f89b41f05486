// Gathers the definitions in operators/ into the JSON module that the source imports, so that no YAML is parsed at
// start-up. The module is not in Git: the build and the tests both make it first.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { parse, YAMLParseError } from 'yaml';
import { Mistake } from './mistake.mjs';

const MODULE = 'src/controllers/operators/built-in.json';

/** Returns the definitions. Throws a `Mistake` that names the file and the line if one of them is not valid. */
export async function writeBuiltInOperators() {
  const files = readdirSync('operators').filter((name) => name.endsWith('.yaml'));
  const definitions = files.sort().map(readDefinition);
  const text = `${JSON.stringify(definitions)}\n`;
  if (existsSync(MODULE) && readFileSync(MODULE, 'utf8') === text) return definitions;
  writeFileSync(MODULE, text);
  try {
    await validate();
  } catch (error) {
    rmSync(MODULE);
    throw error;
  }
  return definitions;
}

function readDefinition(file) {
  const path = `operators/${file}`;
  try {
    const definition = parse(readFileSync(path, 'utf8'));
    if (`${definition?.name}.yaml` !== file) throw new Mistake(`${path}: the file must be named after the key "name"`);
    if (!definition.title || !definition.source?.length)
      throw new Mistake(`${path}: a built-in definition needs a "title", and a "source" with a url and a version`);
    return definition;
  } catch (error) {
    throw error instanceof YAMLParseError ? new Mistake(`${path}: ${error.message}`) : error;
  }
}

/** Uses the reader of users' own definitions, so that both get the same checks and the same messages. */
async function validate() {
  const outfile = resolve('node_modules/.cache/ownergraph/operators.mjs');
  const options = { bundle: true, platform: 'node', format: 'esm', packages: 'external', logLevel: 'error' };
  await build({ ...options, entryPoints: ['src/library/operators.ts'], outfile });
  const { readOperators } = await import(pathToFileURL(outfile).href);
  try {
    readOperators('operators/*.yaml');
  } catch (error) {
    throw error.details ? new Mistake([error.message, ...error.details].join('\n')) : error;
  }
}
