import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getField, getRecord, getString, type Path } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy, unique } from '../../../model/order.js';
import { labelSelector } from '../../../model/selector.js';
import { listed } from '../../../model/words.js';
import { copyFor, inOneCluster } from '../../../graph/same-cluster.js';
import { compositeManifests, crossplaneFieldsPath } from '../composite-schema.js';
import { composedFor, definedType, definitionFor, manifestsOf } from '../manifests.js';
import { COMPOSITION, XRD } from '../names.js';

const compositionsByType = memoized((index: Index) => groupBy(index.definitions(COMPOSITION), composedFor));

export const crossplaneCompositionSelection: Rule = {
  id: 'crossplane-composition-selection',
  severity: 'error',
  summary: 'A composite gets no Composition, or not the one that was meant',
  description:
    "A composite that names a Composition of another type, or that matches none, never syncs. With several candidates Crossplane picks one at random, and an XRD's `enforcedCompositionRef` silently replaces the composite's own choice; these two are warnings.",
  remedy: 'Name a Composition of the right type in `compositionRef`, or set `defaultCompositionRef` in the XRD.',
  *check({ index }) {
    for (const xrd of manifestsOf(XRD, index)) {
      for (const key of ['enforcedCompositionRef', 'defaultCompositionRef'])
        yield* checkNamed(xrd, ['spec', key, 'name'], xrd, index);
    }
    for (const { object, xrd } of compositeManifests(index)) {
      const base = crossplaneFieldsPath(xrd);
      const path = [...base, 'compositionRef', 'name'];
      const own = getString(object.body, ...path);
      const enforced = getString(xrd.body, 'spec', 'enforcedCompositionRef', 'name');
      const selects = Boolean(getField(object.body, ...base, 'compositionSelector'));
      if (enforced !== undefined && (own === undefined ? selects : own !== enforced)) {
        const message = `its choice of Composition is replaced by ${enforced}, which the XRD enforces`;
        yield {
          object,
          path: own === undefined ? [...base, 'compositionSelector'] : path,
          severity: 'warning',
          message,
        };
      } else if (enforced !== undefined) continue;
      else if (own !== undefined) yield* checkNamed(object, path, xrd, index);
      else if (selects || !getField(xrd.body, 'spec', 'defaultCompositionRef'))
        yield* checkSelector(object, [...base, 'compositionSelector'], xrd, index);
    }
  },
};

function candidatesOf(xrd: Resource, index: Index): readonly Resource[] {
  return compositionsByType(index).get(definedType(xrd) ?? '') ?? [];
}

/** Compositions may be in another repository, unless there is a capture or the input has some for this XRD. */
function hasAllCompositions(xrd: Resource, index: Index): boolean {
  return Boolean(index.cluster?.collected(COMPOSITION, '')) || candidatesOf(xrd, index).length > 0;
}

function* checkNamed(object: Resource, path: Path, xrd: Resource, index: Index): Iterable<Report> {
  const name = getString(object.body, ...path);
  if (name === undefined || isPlaceholder(name)) return;
  const id = `${COMPOSITION}/${name}`;
  const composition = copyFor(id, object, index);
  const type = composition && composedFor(composition);
  if (!composition && hasAllCompositions(xrd, index)) {
    const known = unique(candidatesOf(xrd, index).map((each) => each.name));
    yield {
      object,
      path,
      message: `the Composition ${name} is not in the input${known.length > 0 ? `, which has ${listed(known)}` : ''}`,
    };
    // A Composition that names the claim kind is reported by crossplane-composition-type.
  } else if (type !== undefined && definitionFor(type, object, index)?.xrd.id !== xrd.id && type !== definedType(xrd))
    yield { object, path, message: `the Composition ${name} is for ${type}, not ${definedType(xrd) ?? ''}` };
}

function* checkSelector(object: Resource, path: Path, xrd: Resource, index: Index): Iterable<Report> {
  const selector = getRecord(object.body, ...path);
  const wanted = Object.values(getRecord(selector, 'matchLabels'));
  // The choice is saved, so a composite that exists is not matched again.
  if (wanted.some(isPlaceholder) || index.cluster?.get(object.id)) return;
  const matches = labelSelector(selector);
  const matching = candidatesOf(xrd, index).filter(({ labels }) => matches(labels));
  const names = unique(matching.filter((each) => inOneCluster(object, each, index) !== 'no').map(({ name }) => name));
  if (names.length > 1)
    yield {
      object,
      path,
      severity: 'warning',
      message: `Crossplane will pick at random among the Compositions ${listed(names)}`,
    };
  else if (matching.length === 0 && hasAllCompositions(xrd, index))
    yield {
      object,
      path,
      message: `no Composition for ${definedType(xrd) ?? ''} ${wanted.length > 0 ? 'matches its selector' : 'exists'}`,
    };
}
