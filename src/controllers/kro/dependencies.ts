import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { groupOf, typeOf } from '../../model/id.js';
import { getField, getList, getString } from '../../model/json.js';
import { labelSelector } from '../../model/selector.js';
import { definitionOf } from './definitions.js';

export function findDependencies(instance: Resource, index: Index): Dependency[] {
  const { definition, proof: evidence } = definitionOf(instance, index);
  const without = 'nothing reconciles it, and deleting it hangs';
  return [
    dependency({
      object: instance,
      target: definition,
      role: 'definition',
      weight: 'required',
      proof: evidence,
      without,
    }),
    ...getList(definition.body, 'spec', 'resources').flatMap((_, position) =>
      findExternalReferences(instance, definition, position, index),
    ),
  ];
}

/** The objects that the instance's external references name, by the id of their node. */
export function findNamedReferences(instance: Resource, definition: Resource, index: Index): Map<string, Resource> {
  return new Map(
    getList(definition.body, 'spec', 'resources').flatMap((node, position) =>
      findExternalReferences(instance, definition, position, index)
        .filter(({ weight }) => weight === 'used')
        .map(({ target }) => [getString(node, 'id') ?? '', target] as const),
    ),
  );
}

function findExternalReferences(
  instance: Resource,
  definition: Resource,
  position: number,
  index: Index,
): Dependency[] {
  const node = getField(definition.body, 'spec', 'resources', position);
  const external = getField(node, 'externalRef');
  const kind = getString(external, 'kind');
  if (kind === undefined) return [];
  const group = groupOf(getString(external, 'apiVersion'));
  const [name, namespace] = ['name', 'namespace'].map((key) =>
    fill(getString(external, 'metadata', key) ?? '', instance),
  );
  if (name === undefined || namespace === undefined) return [];
  const selector = getField(external, 'metadata', 'selector');
  const targets = name
    ? [index.resolve({ group, kind, namespace: namespace || instance.namespace, name }, instance)]
    : index
        .ofType(typeOf({ group, kind }))
        .filter(
          (each) =>
            selector !== undefined && ['', each.namespace].includes(namespace) && labelSelector(selector)(each.labels),
        );
  const weight = name && getList(node, 'includeWhen').length === 0 ? 'used' : 'optional';
  const evidence = proof(
    definition,
    ['spec', 'resources', position, 'externalRef'],
    `is node ${getString(node, 'id') ?? '?'}`,
  );
  const without = 'the nodes that read it are not applied';
  return targets.map((target) =>
    dependency({ object: instance, target, role: 'external reference', weight, proof: evidence, without }),
  );
}

/** Fills in plain `${schema.a.b}` references. Nothing comes of any other expression. */
function fill(source: string, instance: Resource): string | undefined {
  const filled = source.replace(/\$\{\s*schema\.([\w.]+)\s*\}/g, (whole, path: string) =>
    path === 'metadata.namespace' ? instance.namespace : (getString(instance.body, ...path.split('.')) ?? whole),
  );
  return filled.includes('${') ? undefined : filled;
}
