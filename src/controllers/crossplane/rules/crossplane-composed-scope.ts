import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { scopeOf } from '../kinds.js';
import { composedBases, composedFor, definitionFor, manifestsOf } from '../manifests.js';
import { COMPOSITION } from '../names.js';
import { typeNamedBy } from '../../shared/templates.js';

/** By convention, a provider's namespaced kinds are in a group with `.m.`, and the others are cluster-scoped. */
const LEGACY_PROVIDER_KIND =
  /^(?!.*\.m\.)\w+\.(kubernetes\.crossplane|helm\.crossplane|.*\b(aws|gcp|azure|azuread)\.(upbound|crossplane))\.io$/;

export const crossplaneComposedScope: Rule = {
  id: 'crossplane-composed-scope',
  severity: 'error',
  summary: 'A Composition makes something outside the scope of its composite',
  description:
    'A namespaced composite cannot compose a cluster-scoped kind. It puts everything in its own namespace, and only an Event says that another was asked for; that is a warning.',
  remedy: "Compose a namespaced kind, such as the provider's `.m.` variant, or give the XRD `scope: Cluster`.",
  *check({ index }) {
    for (const object of manifestsOf(COMPOSITION, index)) {
      const defined = definitionFor(composedFor(object), object, index);
      if (!defined || scopeOf(defined.xrd) !== 'Namespaced') continue;
      const namespaces = index.ofType(composedFor(object) ?? '').map(({ namespace }) => namespace);
      for (const { path, manifest } of composedBases(object)) {
        const type = typeNamedBy(manifest) ?? '';
        const namespace = getString(manifest, 'metadata', 'namespace');
        if (!(index.kinds.isNamespaced(type) ?? !LEGACY_PROVIDER_KIND.test(type)))
          yield {
            object,
            path: [...path, 'kind'],
            message: `${type} is cluster-scoped, and a namespaced composite cannot compose it`,
          };
        else if (
          namespace !== undefined &&
          (namespaces.length === 0 || namespaces.some((used) => used !== namespace))
        ) {
          const message = `the ${getString(manifest, 'kind') ?? 'object'} will be made in its composite's namespace, not in ${namespace}`;
          yield { object, path: [...path, 'metadata', 'namespace'], severity: 'warning', message };
        }
      }
    }
  },
};
