import { proof } from '../../graph/evidence.js';
import { need, type Need } from '../../graph/facts.js';
import type { Node } from '../../graph/node.js';
import type { Index } from '../../graph/object-index.js';
import { groupOf, typeOf } from '../../model/id.js';
import { at, list, text } from '../../model/json.js';
import { labelSelector } from '../../model/selector.js';
import { definitionOf } from './definitions.js';

export function needsOf(instance: Node, index: Index): Need[] {
  const { definition, proof: says } = definitionOf(instance, index);
  const without = 'nothing reconciles it, and deleting it hangs';
  return [
    need({ object: instance, target: definition, role: 'definition', weight: 'vital', proof: says, without }),
    ...list(definition.body, 'spec', 'resources').flatMap((_, position) =>
      externalNeeds(instance, definition, position, index),
    ),
  ];
}

function externalNeeds(instance: Node, definition: Node, position: number, index: Index): Need[] {
  const node = at(definition.body, 'spec', 'resources', position);
  const external = at(node, 'externalRef');
  const kind = text(external, 'kind');
  if (kind === undefined) return [];
  const group = groupOf(text(external, 'apiVersion'));
  const [name, namespace] = ['name', 'namespace'].map((key) => fill(text(external, 'metadata', key) ?? '', instance));
  if (name === undefined || namespace === undefined) return [];
  const selector = at(external, 'metadata', 'selector');
  const targets = name
    ? [index.resolve({ group, kind, namespace: namespace || instance.namespace, name }, instance)]
    : index
        .ofType(typeOf({ group, kind }))
        .filter(
          (each) =>
            selector !== undefined && ['', each.namespace].includes(namespace) && labelSelector(selector)(each.labels),
        );
  const weight = name && list(node, 'includeWhen').length === 0 ? 'used' : 'optional';
  const says = proof(definition, ['spec', 'resources', position, 'externalRef'], `is node ${text(node, 'id') ?? '?'}`);
  const without = 'the nodes that read it are not applied';
  return targets.map((target) =>
    need({ object: instance, target, role: 'external reference', weight, proof: says, without }),
  );
}

/** Fills in plain `${schema.a.b}` references. Nothing comes of any other expression. */
function fill(source: string, instance: Node): string | undefined {
  const filled = source.replace(/\$\{\s*schema\.([\w.]+)\s*\}/g, (whole, path: string) =>
    path === 'metadata.namespace' ? instance.namespace : (text(instance.body, ...path.split('.')) ?? whole),
  );
  return filled.includes('${') ? undefined : filled;
}
