import { typeOf } from './id.js';
import { getString, getStrings } from './json.js';
import { guessPlural, type KindInfo } from './kinds.js';
import type { KubeObject } from './object.js';

export const CRD = 'CustomResourceDefinition.apiextensions.k8s.io';

/** The scope and names of each kind, from the first source that knows it. */
export class KindTable {
  private readonly byType = new Map<string, KindInfo>();

  get all(): KindInfo[] {
    return [...this.byType.values()];
  }

  add(kinds: Iterable<KindInfo>): void {
    for (const kind of kinds) if (!this.byType.has(typeOf(kind))) this.byType.set(typeOf(kind), kind);
  }

  /** A live object shows its kind's scope. A manifest does not, since it may leave its namespace out. */
  addSeen(objects: readonly KubeObject[]): void {
    for (const { type, group, kind, namespace, live } of objects) {
      if (!live || this.byType.has(type)) continue;
      this.byType.set(type, { group, kind, plural: guessPlural(kind), namespaced: namespace !== '', shortNames: [] });
    }
  }

  get(type: string): KindInfo | undefined {
    return this.byType.get(type);
  }

  /** Undefined when the scope is not known. */
  isNamespaced(type: string): boolean | undefined {
    return this.byType.get(type)?.namespaced;
  }
}

/** Reads a `names` block of the shape that CRDs have, and that other definitions copy. */
export function kindDefinedBy({ body }: KubeObject, names: string, namespaced: boolean): KindInfo[] {
  const group = getString(body, 'spec', 'group');
  const kind = getString(body, 'spec', names, 'kind');
  if (group === undefined || kind === undefined) return [];
  const plural = getString(body, 'spec', names, 'plural') ?? guessPlural(kind);
  return [{ group, kind, plural, namespaced, shortNames: getStrings(body, 'spec', names, 'shortNames') }];
}

export function kindsOfCrds(objects: readonly KubeObject[]): KindInfo[] {
  return objects
    .filter(({ type }) => type === CRD)
    .flatMap((crd) => kindDefinedBy(crd, 'names', getString(crd.body, 'spec', 'scope') !== 'Cluster'));
}
