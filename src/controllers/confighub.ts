// ConfigHub holds configuration that Flux or Argo CD usually delivers, so both are reported.
import type { Controller } from '../graph/controller.js';
import { annotationProof, labelProof, proof, type Proof } from '../graph/evidence.js';
import { claim, NO_FACTS } from '../graph/facts.js';
import type { Node } from '../graph/node.js';
import { refTo } from '../graph/object-index.js';
import { UNKNOWN } from '../model/id.js';
import { count, parseJson, text } from '../model/json.js';

const SLUG = 'confighub.com/UnitSlug';
const ORIGIN = 'confighub.com/origin';

export const confighub: Controller = {
  system: 'confighub',
  title: 'ConfigHub',
  managers: ['confighub-bridge-worker'],
  facts(child, index) {
    const unit = unitOf(child);
    if (!unit) return NO_FACTS;
    const owner = index.resolve(refTo('Unit.confighub.com', unit.space, unit.slug), child, {
      elsewhere: 'a unit is kept in ConfigHub, not in a cluster',
    });
    return [claim({ child, owner, system: 'confighub', strength: 'marker', proofs: [unit.proof], upstream: true })];
  },
  origins(object) {
    const unit = unitOf(object);
    return unit
      ? [
          {
            type: 'other',
            path: `ConfigHub unit ${unit.space}/${unit.slug}`,
            revision: unit.revision,
            proof: unit.proof,
          },
        ]
      : [];
  },
};

/** The older keys win, because a copied `origin` can contradict them. */
function unitOf(object: Node): { space: string; slug: string; revision: string | undefined; proof: Proof } | undefined {
  const { labels, annotations } = object;
  const slug = labels[SLUG] ?? annotations[SLUG];
  if (slug) {
    const older = (name: string): string | undefined =>
      labels[`confighub.com/${name}`] ?? annotations[`confighub.com/${name}`];
    const says = labels[SLUG] ? labelProof(object, SLUG) : annotationProof(object, SLUG);
    return {
      slug,
      space: older('SpaceName') ?? older('SpaceID') ?? UNKNOWN,
      revision: older('RevisionNum'),
      proof: says,
    };
  }
  const origin = parseJson(annotations[ORIGIN]);
  const unit = text(origin, 'unitSlug');
  if (unit === undefined) return undefined;
  const space = text(origin, 'spaceSlug') ?? text(origin, 'spaceId') ?? UNKNOWN;
  return {
    slug: unit,
    space,
    revision: count(origin, 'revisionNum')?.toString(),
    proof: proof(object, ['metadata', 'annotations', ORIGIN], `names the unit ${unit}`),
  };
}
