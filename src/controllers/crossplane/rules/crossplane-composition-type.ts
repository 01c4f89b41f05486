import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { parseType, versionOf } from '../../../model/id.js';
import { getString } from '../../../model/json.js';
import { composedFor, definedType, definitionsFor, manifestsOf, referenceableVersions } from '../manifests.js';
import { COMPOSITION, XRD } from '../names.js';

const REF = ['spec', 'compositeTypeRef'];

export const crossplaneCompositionType: Rule = {
  id: 'crossplane-composition-type',
  severity: 'error',
  summary: 'A Composition is for a type that no composite has',
  description:
    "`compositeTypeRef` must name the XRD's composite kind at its referenceable version. One that names the claim, or a version that is merely served, is accepted and never matches.",
  remedy:
    "Use the XRD's `spec.names.kind` and its referenceable version. The field is immutable, so a live Composition needs a new name.",
  *check({ index }) {
    for (const object of manifestsOf(COMPOSITION, index)) {
      const type = composedFor(object);
      if (type === undefined) continue;
      const named = versionOf(getString(object.body, ...REF, 'apiVersion') ?? '');
      const candidates = definitionsFor(type, object, index);
      const defined =
        candidates.find((each) => !each.claim && referenceableVersions(each.xrd).includes(named)) ?? candidates[0];
      const xrd = defined?.xrd ?? nearMiss(type, index);
      if (!xrd) continue;
      const [version, ...others] = referenceableVersions(xrd);
      if (!defined || defined.claim) {
        const what = defined ? 'is a claim' : 'no XRD here defines';
        const message = `it composes ${type}, which ${what}: the composite is ${definedType(xrd) ?? ''}`;
        yield {
          object,
          path: [...REF, 'kind'],
          message,
          severity: defined || isMisspelt(type, xrd) ? 'error' : 'warning',
        };
      } else if (version !== undefined && others.length === 0 && named !== version) {
        const message = `it composes version ${named} of ${type}, but the referenceable one is ${version}`;
        yield { object, path: [...REF, 'apiVersion'], message };
      }
    }
  },
};

function isMisspelt(type: string, xrd: Resource): boolean {
  return [xrd.name, definedType(xrd)?.toLowerCase()].includes(type.toLowerCase());
}

/** An XRD that this type was probably meant for: it shares the group or the kind, and has no Composition. */
function nearMiss(type: string, index: Index): Resource | undefined {
  const { group, kind } = parseType(type);
  const composed = new Set(index.definitions(COMPOSITION).map(composedFor));
  return index.definitions(XRD).find((xrd) => {
    const own = parseType(definedType(xrd) ?? '');
    return isMisspelt(type, xrd) || ((own.group === group || own.kind === kind) && !composed.has(definedType(xrd)));
  });
}
