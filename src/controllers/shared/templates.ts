// The objects that a controller makes for a manifest from the templates in a definition, as kro does for an instance.
import type { UnknownLoss } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { inferObject, type Inferred } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { groupOf, typeOf } from '../../model/id.js';
import { formatPath, getString, type Json, type JsonObject } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { nameOf } from '../../model/words.js';
import { claimsOfSpec } from './requested-claims.js';

export interface Template {
  /** Undefined if the template is a program or cannot be parsed, or if a patch may change its deletion policy. */
  readonly body: JsonObject | undefined;
  /** A condition may leave the object out. */
  readonly isOptional?: boolean;
  /** Where the definition has the template. */
  readonly proof: Proof;
}

/** A definition may have its own kind among its templates. */
const DEEPEST = 3;
const REMEDY = 'Use a capture of the cluster to see which objects are deleted with it.';

/** `templates` is undefined if the definition is not in the input. */
export function inferFromTemplates(
  creator: Resource,
  templates: readonly Template[] | undefined,
  graph: Graph,
): Inferred[] {
  const whole = { body: undefined, proof: proof(creator, ['kind'], `is ${creator.kind}`) };
  const objects = (templates ?? [whole]).map((template) => instantiate(template, creator, graph));
  // What cannot be seen may well be the storage that the object asks for.
  return objects.some(({ inferred }) => inferred.unseen) ? [...objects, ...claimsOfSpec(creator, graph)] : objects;
}

function instantiate({ body, isOptional, proof: says }: Template, creator: Resource, graph: Graph): Inferred {
  const origin = creator.inferred ? creator.name.slice(1, -1) : `${creator.kind} ${creator.name}`;
  const label = `${origin}: ${formatPath(says.path)}`;
  const inference = {
    creator,
    description: `the ${getString(body, 'kind') ?? 'objects'} of ${nameOf(creator)}`,
    proof: says,
    deletedBy: isOptional ? 'unknown' : 'controller',
  } as const;
  const object = inferObject(label, creator.namespace, inference, body);
  const isContainer = object.kind === 'Namespace' || object.kind === 'CustomResourceDefinition';
  const isKnown = object.apiVersion !== '' && !isContainer && (isBuiltInGroup(object.group) || graph.roleOf(object));
  const unseen = { because: 'the manifests do not show what is deleted', remedy: REMEDY };
  return isKnown && depthOf(object) <= DEEPEST
    ? object
    : inferObject(label, creator.namespace, { ...inference, unseen });
}

function depthOf({ inferred }: Resource): number {
  return inferred ? 1 + depthOf(inferred.creator) : 0;
}

/** For a manifest that takes objects with it which no template shows. */
export function unknownChildren(manifest: Resource, because: string): UnknownLoss {
  return { is: 'unknown-loss', because, proof: proof(manifest, ['kind'], `is ${manifest.kind}`), remedy: REMEDY };
}

/** The type of a template, or of a reference, that has a `kind` and an `apiVersion`. */
export function typeNamedBy(value: Json | undefined): string | undefined {
  const kind = getString(value, 'kind');
  return kind === undefined ? undefined : typeOf({ kind, group: groupOf(getString(value, 'apiVersion')) });
}
