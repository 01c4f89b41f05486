import type { KubeObject } from '../model/object.js';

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
}

export function stateOf(node: Resource): State {
  return node.absence?.state ?? 'present';
}

export function isPresent(node: Resource): boolean {
  return node.absence === undefined;
}

export function isGone(node: Resource): boolean {
  return node.absence?.state === 'gone';
}
