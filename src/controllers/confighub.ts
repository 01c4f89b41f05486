// ConfigHub holds configuration that Flux or Argo CD usually delivers, so both are reported.
import { EVERY_KIND } from '../graph/dispatch.js';
import type { Controller, Origin } from '../graph/controller.js';
import { annotationProof, labelProof, proof, type Proof } from '../model/evidence.js';
import { ownerCandidate, NO_FACTS } from '../graph/facts.js';
import type { Resource } from '../graph/resource.js';
import { refTo } from '../graph/object-index.js';
import { UNKNOWN } from '../model/id.js';
import { getNumber, parseJson, getString } from '../model/json.js';

const SLUG = 'confighub.com/UnitSlug';
const ORIGIN = 'confighub.com/origin';

export const confighub: Controller = {
  system: 'confighub',
  title: 'ConfigHub',
  managers: ['confighub-bridge-worker'],
  owners(child, index) {
    const unit = unitOf(child);
    if (!unit) return NO_FACTS;
    const owner = index.resolve(refTo('Unit.confighub.com', unit.space, unit.slug), child, {
      elsewhere: 'a unit is kept in ConfigHub, not in a cluster',
    });
    return [
      ownerCandidate({ child, owner, system: 'confighub', strength: 'marker', proofs: [unit.proof], upstream: true }),
    ];
  },
  resources: [{ match: EVERY_KIND, origins: originsOf }],
};

function originsOf(object: Resource): Origin[] {
  const unit = unitOf(object);
  if (!unit) return [];
  return [
    { type: 'other', path: `ConfigHub unit ${unit.space}/${unit.slug}`, revision: unit.revision, proof: unit.proof },
  ];
}

/** The older keys win, because a copied `origin` can contradict them. */
function unitOf(
  object: Resource,
): { space: string; slug: string; revision: string | undefined; proof: Proof } | undefined {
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
  const unit = getString(origin, 'unitSlug');
  if (unit === undefined) return undefined;
  const space = getString(origin, 'spaceSlug') ?? getString(origin, 'spaceId') ?? UNKNOWN;
  return {
    slug: unit,
    space,
    revision: getNumber(origin, 'revisionNum')?.toString(),
    proof: proof(object, ['metadata', 'annotations', ORIGIN], `names the unit ${unit}`),
  };
}
