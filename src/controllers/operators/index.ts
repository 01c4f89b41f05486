// Operators that are described by definitions. The build makes built-in.json from the files in operators/.
import builtIn from './built-in.json' with { type: 'json' };
import type { OperatorDefinition } from './definition.js';

/** The build validates them, so they are not checked again at start-up. */
export const BUILT_IN_DEFINITIONS = builtIn as readonly unknown[] as readonly OperatorDefinition[];

/** The given definitions, and then the built-in ones that they do not replace. Of two with one name, the later counts. */
export function listDefinitions(own: readonly OperatorDefinition[] = []): OperatorDefinition[] {
  const byName = new Map(own.map((definition) => [definition.name, definition]));
  return [...byName.values(), ...BUILT_IN_DEFINITIONS.filter(({ name }) => !byName.has(name))];
}
