import { parseType } from './id.js';
import { isBuiltInGroup } from './kinds.js';
import { append } from './order.js';

/** Which kinds were listed in full, and where: the difference between `gone` and `not-captured`. */
export interface Coverage {
  /**
   * Why an object of this type (`Kind.group`) would have been in the input, as a clause, or undefined if it need not be.
   * The namespace is empty for a cluster-scoped kind.
   */
  proof(type: string, namespace: string): string | undefined;
  /** Whether some input is plainly a dump of every kind. */
  readonly everyKind: boolean;
  /** What `proof` is computed from, as data that a redacted capture can record. */
  readonly scopes?: readonly CoveredScope[];
}

/** Some types that were listed in full in some namespaces. A filter that is absent lets everything through. */
export interface CoveredScope {
  readonly types?: readonly string[];
  readonly exceptTypes?: readonly string[];
  readonly exceptGroups?: readonly string[];
  /** Custom resources are not covered. */
  readonly builtInOnly?: boolean;
  /** The empty name stands for cluster-scoped objects. */
  readonly namespaces?: readonly string[];
  readonly exceptNamespaces?: readonly string[];
  /** How we know, as a clause in which `{namespace}` stands for the namespace that was asked about. */
  readonly reason: string;
}

/** Where two scopes cover the same objects, one that names the type gives the reason, and then the earlier one. */
export function createCoverage(scopes: readonly CoveredScope[], everyKind: boolean): Coverage {
  // A bundle has a scope for each of thousands of files, so those that name their types and namespaces are indexed.
  const byNamespace = new Map<string, CoveredScope[]>();
  const others: CoveredScope[] = [];
  for (const scope of scopes) {
    if (!scope.types || !scope.namespaces) others.push(scope);
    else for (const namespace of scope.namespaces) append(byNamespace, namespace, scope);
  }
  const namespacesOf = new Map(others.map((scope) => [scope, scope.namespaces && new Set(scope.namespaces)]));
  return {
    everyKind,
    scopes,
    proof(type, namespace) {
      const covers = (scope: CoveredScope): boolean =>
        coversType(scope, type) && !scope.exceptNamespaces?.includes(namespace);
      const found =
        byNamespace.get(namespace)?.find(covers) ??
        others.find((scope) => namespacesOf.get(scope)?.has(namespace) !== false && covers(scope));
      return found?.reason.replace('{namespace}', () => namespace);
    },
  };
}

function coversType({ types, exceptTypes, exceptGroups, builtInOnly }: CoveredScope, type: string): boolean {
  if (types?.includes(type) === false || exceptTypes?.includes(type)) return false;
  const { group } = parseType(type);
  return !exceptGroups?.includes(group) && (!builtInOnly || isBuiltInGroup(group));
}
