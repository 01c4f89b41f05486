// Reduces a release to lists of facts that a program may rely on. A later release must have all of them.

/** The flags in a command's help, and the values that each accepts, such as `--output=json`. */
export function flagsOf(help) {
  return help.split(/\n(?= {2}-)/).flatMap((entry) => {
    const flags = /^ {2}(?:(-\w), )?(--[\w-]+)/.exec(entry)?.slice(1).filter(Boolean) ?? [];
    const choices = /\(choices:([^)]*?)(?:,\s+default:|\))/.exec(entry)?.[1].match(/(?<=")\w+(?=")/g) ?? [];
    return flags.length === 0 ? [] : [...flags, ...choices.map((choice) => `${flags.at(-1)}=${choice}`)];
  });
}

/** Each field of a JSON Schema with its types and allowed values, and whether it is always present. */
export function fieldsOf(root) {
  const facts = new Set();
  const visit = (schema, path, parents) => {
    if (schema.$ref) {
      const name = decodeURIComponent(schema.$ref.split('/').pop());
      // A tree refers to itself.
      if (!parents.includes(name)) visit(root.definitions[name], path, [...parents, name]);
      return;
    }
    for (const type of [schema.type ?? []].flat()) facts.add(`${path} is ${type === 'integer' ? 'number' : type}`);
    for (const value of schema.enum ?? ('const' in schema ? [schema.const] : [])) facts.add(`${path} may be ${value}`);
    for (const branch of [...(schema.anyOf ?? []), ...(schema.allOf ?? [])]) visit(branch, path, parents);
    if (schema.items) visit(schema.items, `${path}[]`, parents);
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      if (schema.required?.includes(name)) facts.add(`${path}.${name} is required`);
      visit(field, `${path}.${name}`, parents);
    }
  };
  visit(root, '', []);
  return [...facts].sort();
}
