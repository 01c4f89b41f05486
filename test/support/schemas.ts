import { Ajv } from 'ajv';

/** The ways in which a JSON answer breaks its published schema, or null if there are none. */
export async function schemaErrors(name: string, document: unknown) {
  // Making the schemas takes seconds, so only the tests that need them wait for it.
  const { answers } = await import('../../scripts/answer-schemas.mjs');
  const { schema } = answers.find(({ file }) => file === `schemas/${name}.schema.json`);
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
  validate(document);
  return validate.errors;
}
