import { proof } from '../../graph/evidence.js';
import { need, type Need } from '../../graph/facts.js';
import type { Node } from '../../graph/node.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { UNKNOWN } from '../../model/id.js';
import { list, text, type Path } from '../../model/json.js';
import { COMPOSITION, COMPOSITION_REVISION, FUNCTION, XRD } from './names.js';
import { configOf, credentialsOf, providerOf } from './providers.js';
import { definedKinds, machinery } from './roles.js';

const STOPS = 'it is no longer reconciled';

function needByName(
  object: Node,
  holder: Node,
  path: Path,
  type: string,
  role: string,
  weight: Need['weight'],
  index: Index,
): Need[] {
  const name = text(holder.body, ...path);
  if (name === undefined) return [];
  const target = index.resolve(refTo(type, '', name), object);
  return [need({ object, target, role, weight, proof: proof(holder, path, `is ${name}`), without: STOPS })];
}

export function xrdOf(object: Node, index: Index): Node {
  const definer = definedKinds(index).get(object.type)?.definer;
  if (definer?.type === XRD) return definer;
  // An XRD takes its kinds with it, so one whose objects are here cannot be gone.
  return index.resolve(refTo(XRD, '', UNKNOWN), object, { unprovable: `nothing in the input defines ${object.kind}` });
}

export function definitionNeed(object: Node, index: Index): Need {
  const says = proof(object, ['kind'], `is ${object.kind}`);
  return need({
    object,
    target: xrdOf(object, index),
    role: 'definition',
    weight: 'vital',
    proof: says,
    without: STOPS,
  });
}

export function compositionNeeds(object: Node, index: Index): Need[] {
  const xrd = xrdOf(object, index);
  const choices: [Node, Path][] = [
    [xrd, ['spec', 'enforcedCompositionRef', 'name']],
    [object, [...machinery(object, 'compositionRef'), 'name']],
    [xrd, ['spec', 'defaultCompositionRef', 'name']],
  ];
  const [composition] = choices.flatMap(([holder, path]) =>
    needByName(object, holder, path, COMPOSITION, 'composition', 'vital', index),
  );
  const revision = [...machinery(object, 'compositionRevisionRef'), 'name'];
  return [
    ...(composition ? [composition] : onlyComposition(object, index)),
    ...needByName(
      object,
      object,
      revision,
      COMPOSITION_REVISION,
      'revision',
      isPinned(object) ? 'vital' : 'optional',
      index,
    ),
  ];
}

/** A manifest has not chosen yet, but there is no doubt when one Composition alone fits. */
function onlyComposition(object: Node, index: Index): Need[] {
  const kind = text(xrdOf(object, index).body, 'spec', 'names', 'kind');
  const field = ['spec', 'compositeTypeRef', 'kind'];
  const [target, other] = object.live
    ? []
    : index.ofType(COMPOSITION).filter(({ body }) => kind !== undefined && text(body, ...field) === kind);
  if (!target || other) return [];
  return [
    need({
      object,
      target,
      role: 'composition',
      weight: 'vital',
      proof: proof(target, field, `is ${kind ?? ''}`),
      without: STOPS,
    }),
  ];
}

export function isPinned(composite: Node): boolean {
  return text(composite.body, ...machinery(composite, 'compositionUpdatePolicy')) === 'Manual';
}

export function pipelineNeeds(composition: Node, index: Index): Need[] {
  const needs = list(composition.body, 'spec', 'pipeline').flatMap((step, position) => {
    const path = ['spec', 'pipeline', position];
    const secrets = list(step, 'credentials').flatMap((entry, place) => {
      const [name, namespace] = ['name', 'namespace'].map((key) => text(entry, 'secretRef', key));
      if (name === undefined || namespace === undefined) return [];
      const target = index.resolve(refTo('Secret', namespace, name), composition);
      const says = proof(composition, [...path, 'credentials', place, 'secretRef'], `names ${name}`);
      return need({ object: composition, target, role: 'credentials', weight: 'vital', proof: says });
    });
    return [
      ...needByName(composition, composition, [...path, 'functionRef', 'name'], FUNCTION, 'function', 'vital', index),
      ...secrets,
    ];
  });
  const distinct = new Map(needs.toReversed().map((each) => [each.target, { ...each, without: 'it cannot compose' }]));
  return [...distinct.values()].reverse();
}

export function resourceNeeds(object: Node, index: Index): Need[] {
  const { config, proof: says } = configOf(object, index);
  const served = providerOf(object, index);
  const without = 'it cannot reach its external resource';
  return [
    need({ object, target: config, role: 'provider config', weight: 'vital', proof: says, without }),
    ...(served
      ? [
          need({
            object,
            target: served.provider,
            role: 'provider',
            weight: 'vital',
            proof: served.proof,
            without: STOPS,
          }),
        ]
      : []),
  ];
}

export function credentialNeeds(config: Node, index: Index): Need[] {
  const without = 'the resources that use it cannot connect';
  return credentialsOf(config, index).flatMap(({ secret, proof: says }) =>
    secret ? need({ object: config, target: secret, role: 'credentials', weight: 'vital', proof: says, without }) : [],
  );
}
