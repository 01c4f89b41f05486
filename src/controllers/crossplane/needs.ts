import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { UNKNOWN } from '../../model/id.js';
import { getList, getString, type Path } from '../../model/json.js';
import { COMPOSITION, COMPOSITION_REVISION, FUNCTION, XRD } from './names.js';
import { configOf, credentialsOf, providerOf } from './providers.js';
import { definedKinds, crossplaneFieldPath } from './roles.js';

const STOPS = 'it is no longer reconciled';

function needByName(
  object: Resource,
  holder: Resource,
  path: Path,
  type: string,
  role: string,
  weight: Dependency['weight'],
  index: Index,
): Dependency[] {
  const name = getString(holder.body, ...path);
  if (name === undefined) return [];
  const target = index.resolve(refTo(type, '', name), object);
  return [dependency({ object, target, role, weight, proof: proof(holder, path, `is ${name}`), without: STOPS })];
}

export function xrdOf(object: Resource, index: Index): Resource {
  const definer = definedKinds(index).get(object.type)?.definer;
  if (definer?.type === XRD) return definer;
  // An XRD takes its kinds with it, so one whose objects are here cannot be gone.
  return index.resolve(refTo(XRD, '', UNKNOWN), object, { unprovable: `nothing in the input defines ${object.kind}` });
}

export function definitionNeed(object: Resource, index: Index): Dependency {
  const says = proof(object, ['kind'], `is ${object.kind}`);
  return dependency({
    object,
    target: xrdOf(object, index),
    role: 'definition',
    weight: 'required',
    proof: says,
    without: STOPS,
  });
}

export function compositionNeeds(object: Resource, index: Index): Dependency[] {
  const xrd = xrdOf(object, index);
  const choices: [Resource, Path][] = [
    [xrd, ['spec', 'enforcedCompositionRef', 'name']],
    [object, [...crossplaneFieldPath(object, 'compositionRef'), 'name']],
    [xrd, ['spec', 'defaultCompositionRef', 'name']],
  ];
  const [composition] = choices.flatMap(([holder, path]) =>
    needByName(object, holder, path, COMPOSITION, 'composition', 'required', index),
  );
  const revision = [...crossplaneFieldPath(object, 'compositionRevisionRef'), 'name'];
  return [
    ...(composition ? [composition] : onlyComposition(object, index)),
    ...needByName(
      object,
      object,
      revision,
      COMPOSITION_REVISION,
      'revision',
      isPinned(object) ? 'required' : 'optional',
      index,
    ),
  ];
}

/** A manifest has not chosen yet, but there is no doubt when one Composition alone fits. */
function onlyComposition(object: Resource, index: Index): Dependency[] {
  const kind = getString(xrdOf(object, index).body, 'spec', 'names', 'kind');
  const field = ['spec', 'compositeTypeRef', 'kind'];
  const [target, other] = object.live
    ? []
    : index.ofType(COMPOSITION).filter(({ body }) => kind !== undefined && getString(body, ...field) === kind);
  if (!target || other) return [];
  return [
    dependency({
      object,
      target,
      role: 'composition',
      weight: 'required',
      proof: proof(target, field, `is ${kind ?? ''}`),
      without: STOPS,
    }),
  ];
}

export function isPinned(composite: Resource): boolean {
  return getString(composite.body, ...crossplaneFieldPath(composite, 'compositionUpdatePolicy')) === 'Manual';
}

export function pipelineNeeds(composition: Resource, index: Index): Dependency[] {
  const needs = getList(composition.body, 'spec', 'pipeline').flatMap((step, position) => {
    const path = ['spec', 'pipeline', position];
    const secrets = getList(step, 'credentials').flatMap((entry, place) => {
      const [name, namespace] = ['name', 'namespace'].map((key) => getString(entry, 'secretRef', key));
      if (name === undefined || namespace === undefined) return [];
      const target = index.resolve(refTo('Secret', namespace, name), composition);
      const says = proof(composition, [...path, 'credentials', place, 'secretRef'], `names ${name}`);
      return dependency({ object: composition, target, role: 'credentials', weight: 'required', proof: says });
    });
    return [
      ...needByName(
        composition,
        composition,
        [...path, 'functionRef', 'name'],
        FUNCTION,
        'function',
        'required',
        index,
      ),
      ...secrets,
    ];
  });
  const distinct = new Map(needs.toReversed().map((each) => [each.target, { ...each, without: 'it cannot compose' }]));
  return [...distinct.values()].reverse();
}

export function resourceNeeds(object: Resource, index: Index): Dependency[] {
  const { config, proof: says } = configOf(object, index);
  const served = providerOf(object, index);
  const without = 'it cannot reach its external resource';
  return [
    dependency({ object, target: config, role: 'provider config', weight: 'required', proof: says, without }),
    ...(served
      ? [
          dependency({
            object,
            target: served.provider,
            role: 'provider',
            weight: 'required',
            proof: served.proof,
            without: STOPS,
          }),
        ]
      : []),
  ];
}

export function credentialNeeds(config: Resource, index: Index): Dependency[] {
  const without = 'the resources that use it cannot connect';
  return credentialsOf(config, index).flatMap(({ secret, proof: says }) =>
    secret
      ? dependency({ object: config, target: secret, role: 'credentials', weight: 'required', proof: says, without })
      : [],
  );
}
