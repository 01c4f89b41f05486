// The JSON Schema of each command's answer, made from the types in src/cli/documents.ts. Run as a script, it writes
// them to schemas/. They are shipped in the package, and are not in Git.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGenerator } from 'ts-json-schema-generator';

const DOCUMENTS = 'src/cli/documents.ts';

// Answers may gain fields, so their schemas allow fields that they do not list.
export const generator = createGenerator({
  path: DOCUMENTS,
  tsconfig: 'tsconfig.json',
  skipTypeCheck: true,
  topRef: false,
  additionalProperties: true,
});

/** `MapDocument` is the answer of `map`, and `MapFleetDocument` is its answer for several clusters. */
export const answers = [...readFileSync(DOCUMENTS, 'utf8').matchAll(/^export \w+ ((\w+?)(Fleet)?Document)\b/gm)].map(
  ([, type, name, fleet]) => {
    const command = name.replace(/(?<=.)(?=[A-Z])/g, '-').toLowerCase();
    const scope = fleet ? ', for several clusters' : '';
    return {
      heading: `ownergraph ${command}${scope}`,
      file: `schemas/${command}${fleet ? '-fleet' : ''}.schema.json`,
      schema: { title: `ownergraph ${command} -o json${scope}`, ...generator.createSchema(type) },
    };
  },
);

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const { file, schema } of answers) writeFileSync(file, `${JSON.stringify(schema, null, 2)}\n`);
