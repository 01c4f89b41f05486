// Writes the table of the fields that kustomize rewrites, from upstream's source. Give it a clone of kustomize:
//   node scripts/kustomize-fields.mjs ../kustomize
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parse } from 'yaml';

const TAG = 'kustomize/v5.8.1';
const FOLDER = 'api/internal/konfig/builtinpluginconsts';
const TABLES =
  'commonAnnotation commonLabel templateLabel images namePrefix nameSuffix nameReference namespace replicas';

const git = (...args) => execFileSync('git', ['-C', process.argv[2], ...args], { encoding: 'utf8' });
const source = git('grep', '-h', '', TAG, '--', FOLDER);

/** A table is a Go constant that holds YAML, and may end by adding another constant. */
function textOf(constant) {
  const [, text, added] = new RegExp(`${constant} += \`([^\`]*)\`(?: \\+ (\\w+))?`).exec(source);
  return added ? text + textOf(added) : text;
}

const tables = TABLES.split(' ').flatMap((name) => Object.entries(parse(textOf(`${name}FieldSpecs`))));
const lines = tables.map(([name, rows]) => {
  // One row for each field keeps a change to the table readable.
  const flat = rows.flatMap(({ fieldSpecs, ...row }) => fieldSpecs?.map((each) => ({ ...each, to: row.kind })) ?? row);
  return `  "${name}": [\n${flat.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`;
});
const origin = `  "origin": "https://github.com/kubernetes-sigs/kustomize/tree/${TAG}/${FOLDER} (Apache-2.0)"`;
writeFileSync('src/manifests/kustomize/field-specs.json', `{\n${[origin, ...lines].join(',\n')}\n}\n`);
