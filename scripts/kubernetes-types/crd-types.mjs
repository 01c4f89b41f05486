// Reads types from a CRD. Enumerations, patterns and rules are left out, because they differ between releases.

/** The kinds of a CRD, as pairs of `GROUP/VERSION KIND` and the type that `addType` named. */
export function kindsOfCrd({ spec: { group, names, versions } }, addType) {
  function typeOf(name, schema) {
    const { type, items, properties, additionalProperties, required = [] } = schema;
    if (schema['x-kubernetes-int-or-string']) return 'int-or-string';
    if (schema['x-kubernetes-preserve-unknown-fields']) return 'any';
    if (type === 'array') return `[]${typeOf(name, items)}`;
    if (typeof additionalProperties === 'object') return `{}${typeOf(name, additionalProperties)}`;
    if (!properties) return ['string', 'integer', 'boolean'].includes(type) ? type : 'any';
    const fields = Object.entries(properties).map(([key, field]) => ({
      name: key,
      type: typeOf(key[0].toUpperCase() + key.slice(1), field),
      number: 0,
      flags: required.includes(key) && field.default === undefined ? ['required'] : [],
    }));
    return addType(name, fields);
  }
  return versions.map(({ name, schema: { openAPIV3Schema } }) => {
    const { spec, operation } = openAPIV3Schema.properties;
    const properties = { spec, ...(operation && { operation }) };
    return [`${group}/${name} ${names.kind}`, typeOf(names.kind, { ...openAPIV3Schema, properties })];
  });
}
