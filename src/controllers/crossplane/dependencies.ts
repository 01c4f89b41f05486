import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { UNKNOWN } from '../../model/id.js';
import { getList, getString, type Path } from '../../model/json.js';
import { COMPOSITION, COMPOSITION_REVISION, FUNCTION, XRD } from './names.js';
import { findCredentials } from './credentials.js';
import { findConfig, findProvider } from './providers.js';
import { definedKinds, crossplaneFieldPath } from './roles.js';

const ENVIRONMENT_CONFIG = 'EnvironmentConfig.apiextensions.crossplane.io';
const NOT_RECONCILED = 'it is no longer reconciled';

function dependOnNamed(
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
  return [
    dependency({ object, target, role, weight, proof: proof(holder, path, `is ${name}`), without: NOT_RECONCILED }),
  ];
}

export function findXrd(object: Resource, index: Index): Resource {
  const definer = definedKinds(index).get(object.type)?.definer;
  if (definer?.type === XRD) return definer;
  // Deleting an XRD deletes its objects, so an XRD whose objects are in the input cannot be gone.
  return index.resolve(refTo(XRD, '', UNKNOWN), object, { whyNotGone: `nothing in the input defines ${object.kind}` });
}

export function findXrdDependency(object: Resource, index: Index): Dependency {
  const evidence = proof(object, ['kind'], `is ${object.kind}`);
  return dependency({
    object,
    target: findXrd(object, index),
    role: 'definition',
    weight: 'required',
    proof: evidence,
    without: NOT_RECONCILED,
  });
}

export function findCompositionDependencies(object: Resource, index: Index): Dependency[] {
  const xrd = findXrd(object, index);
  const choices: [Resource, Path][] = [
    [xrd, ['spec', 'enforcedCompositionRef', 'name']],
    [object, [...crossplaneFieldPath(object, 'compositionRef'), 'name']],
    [xrd, ['spec', 'defaultCompositionRef', 'name']],
  ];
  const [composition] = choices.flatMap(([holder, path]) =>
    dependOnNamed(object, holder, path, COMPOSITION, 'composition', 'required', index),
  );
  const revision = [...crossplaneFieldPath(object, 'compositionRevisionRef'), 'name'];
  return [
    ...(composition ? [composition] : onlyComposition(object, index)),
    ...dependOnNamed(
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

/** A manifest has not selected a Composition yet, but the choice is certain if only one has its kind. */
function onlyComposition(object: Resource, index: Index): Dependency[] {
  const kind = getString(findXrd(object, index).body, 'spec', 'names', 'kind');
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
      without: NOT_RECONCILED,
    }),
  ];
}

export function isPinned(composite: Resource): boolean {
  return getString(composite.body, ...crossplaneFieldPath(composite, 'compositionUpdatePolicy')) === 'Manual';
}

export function findPipelineDependencies(composition: Resource, index: Index): Dependency[] {
  const needs = getList(composition.body, 'spec', 'pipeline').flatMap((step, position) => {
    const path = ['spec', 'pipeline', position];
    const secrets = getList(step, 'credentials').flatMap((entry, place) => {
      const [name, namespace] = ['name', 'namespace'].map((key) => getString(entry, 'secretRef', key));
      if (name === undefined || namespace === undefined || getString(entry, 'source') === 'None') return [];
      const target = index.resolve(refTo('Secret', namespace, name), composition);
      const evidence = proof(composition, [...path, 'credentials', place, 'secretRef'], `names ${name}`);
      return dependency({ object: composition, target, role: 'credentials', weight: 'required', proof: evidence });
    });
    return [
      ...dependOnNamed(
        composition,
        composition,
        [...path, 'functionRef', 'name'],
        FUNCTION,
        'function',
        'required',
        index,
      ),
      ...secrets,
      ...findEnvironmentConfigs(composition, [...path, 'input', 'spec'], index),
    ];
  });
  needs.push(...findEnvironmentConfigs(composition, ['spec', 'environment'], index));
  const distinct = new Map(needs.toReversed().map((each) => [each.target, { ...each, without: 'it cannot compose' }]));
  return [...distinct.values()].reverse();
}

/** `path` leads to the input of function-environment-configs, or to the same fields in a Composition before 1.18. */
function findEnvironmentConfigs(composition: Resource, path: Path, index: Index): Dependency[] {
  const weight = getString(composition.body, ...path, 'policy', 'resolution') === 'Optional' ? 'optional' : 'required';
  return getList(composition.body, ...path, 'environmentConfigs').flatMap((entry, position) => {
    if ((getString(entry, 'type') ?? 'Reference') !== 'Reference') return [];
    const name = [...path, 'environmentConfigs', position, 'ref', 'name'];
    return dependOnNamed(composition, composition, name, ENVIRONMENT_CONFIG, 'environment', weight, index);
  });
}

/** Crossplane creates the one called `default` by itself. */
export function findRuntimeConfig(pkg: Resource, index: Index): Dependency[] {
  const path = ['spec', 'runtimeConfigRef', 'name'];
  if (getString(pkg.body, ...path) === 'default') return [];
  const needs = dependOnNamed(
    pkg,
    pkg,
    path,
    'DeploymentRuntimeConfig.pkg.crossplane.io',
    'runtime config',
    'used',
    index,
  );
  return needs.map((need) => ({ ...need, without: 'its Deployment cannot be created or updated' }));
}

export function findResourceDependencies(object: Resource, index: Index): Dependency[] {
  const { config, proof: evidence } = findConfig(object, index);
  const served = findProvider(object, index);
  const without = 'it cannot reach its external resource';
  return [
    dependency({ object, target: config, role: 'provider config', weight: 'required', proof: evidence, without }),
    ...(served
      ? [
          dependency({
            object,
            target: served.provider,
            role: 'provider',
            weight: 'required',
            proof: served.proof,
            without: NOT_RECONCILED,
          }),
        ]
      : []),
  ];
}

export function findCredentialDependencies(config: Resource, index: Index): Dependency[] {
  const without = 'the resources that use it cannot connect';
  return findCredentials(config, index).flatMap(({ secret, proof: evidence }) =>
    secret
      ? dependency({
          object: config,
          target: secret,
          role: 'credentials',
          weight: 'required',
          proof: evidence,
          without,
        })
      : [],
  );
}
