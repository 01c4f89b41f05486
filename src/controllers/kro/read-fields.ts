// The values that decide which objects kro makes. Expressions read them, which `redact` cannot watch.
import type { FieldTest } from '../../graph/controller.js';
import { memoized } from '../../model/lazy.js';
import { definitionFor, resourceGraphOf, type ResourceGraph } from './resource-graph.js';

/** All of a definition is read, except what its templates put into the objects besides their names. */
export const isReadInDefinition: FieldTest = (_, path) => {
  const [first, , , part, ...inTemplate] = path;
  if (first !== 'spec') return false;
  return part !== 'template' || /^(apiVersion|kind|metadata\.(name|namespace))$/.test(inTemplate.join('.'));
};

export const isReadInInstance: FieldTest = (instance, [first, key], { index }) => {
  const definition = first === 'spec' ? definitionFor(instance.type, instance, index) : undefined;
  return definition !== undefined && decidingKeysOf(resourceGraphOf(definition, index)).has(key);
};

/** The keys of an instance's spec that the names, conditions and iterators of the resources mention. */
const decidingKeysOf = memoized(({ nodes }: ResourceGraph) => {
  const deciding = nodes.flatMap(({ fields, manifestPath }) =>
    fields.filter(
      ({ place, path }) =>
        place !== 'template' || /^metadata\.name(space)?$/.test(path.slice(manifestPath.length).join('.')),
    ),
  );
  const sources = deciding.flatMap(({ expressions }) => expressions.map(({ source }) => source)).join(' ');
  return new Set<unknown>(Array.from(sources.matchAll(/\bschema\.spec\.\??(\w+)/g), ([, key]) => key));
});
