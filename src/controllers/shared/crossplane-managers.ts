// Crossplane's field managers. Systems that are built on Crossplane write under these too.

/** One per composite, with a hash after a slash. Other tools document a dash, and early 1.14 had no suffix. */
export const COMPOSED_MANAGER = /^apiextensions\.crossplane\.io\/composed($|[/-])/;
export const MANAGERS = [
  COMPOSED_MANAGER,
  /^provider-kubernetes\//,
  /^apiextensions\.crossplane\.io\/(claim|composite|managed|managed-protection)$/,
  'crossplane',
  /^crossplane-.+-provider$/,
  'provider-helm',
  'managed.crossplane.io/api-simple-reference-resolver',
  'kubernetes.crossplane.io/observed-object-collection-controller',
  'pkg.crossplane.io/runtime',
  /^ops\.crossplane\.io\/operation\//,
  'before-first-apply',
];
