import { formatId, typeOf, type Ref } from '../model/id.js';
import type { KubeObject } from '../model/object.js';
import type { Inference } from './inference.js';

export type State = 'present' | 'gone' | 'not-captured';

/** An object that was read, one that a controller derived, or a placeholder with an empty body for one that is absent. */
export interface Resource extends KubeObject {
  readonly absence?: {
    readonly state: Exclude<State, 'present'>;
    readonly why: string;
    /** The type to list in order to capture it. There is none for what is kept outside the cluster. */
    readonly storedAs?: string;
  };
  /** The API does not serve it. It is derived from other objects, as a Helm release is from its Secrets. */
  readonly derived?: boolean;
  /** It is in no input, and a controller would create it. Only the model of a cluster has such objects. */
  readonly inferred?: Inference;
}

/** A resource with no body, for an object that is absent or derived. Its evidence points at the object that shows it. */
export function emptyResource(
  ref: Ref,
  { source, live }: Pick<KubeObject, 'source' | 'live'>,
  more: Partial<Pick<Resource, 'apiVersion' | 'absence' | 'derived'>>,
): Resource {
  const { group, kind, namespace, name } = ref;
  return {
    group,
    kind,
    namespace,
    name,
    id: formatId(ref),
    type: typeOf(ref),
    apiVersion: '',
    uid: undefined,
    live,
    labels: {},
    annotations: {},
    finalizers: [],
    deletedAt: undefined,
    body: {},
    renderedFrom: undefined,
    source,
    locator: { lineOf: () => source.line },
    ...more,
  };
}

export function stateOf(object: Resource): State {
  return object.absence?.state ?? 'present';
}

export function isPresent(object: Resource): boolean {
  return object.absence === undefined;
}

export function isGone(object: Resource): boolean {
  return object.absence?.state === 'gone';
}
