// ConfigHub stores configuration that Flux or Argo CD usually delivers. The deployer is then the owner, and the
// ConfigHub unit is reported beside it.
import { EVERY_KIND } from '../graph/dispatch.js';
import type { Controller } from '../graph/controller.js';
import type { Origin } from '../graph/description.js';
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
  // ConfigHub's own source is not public. This tool of theirs reads the same labels and annotations.
  upstream: [{ url: 'https://github.com/confighub/cub-scout', version: 'v0.4.0' }],
  managers: ['confighub-bridge-worker'],
  owners(child, index) {
    const unit = findUnit(child);
    if (!unit) return NO_FACTS;
    const owner = index.resolve(refTo('Unit.confighub.com', unit.space, unit.slug), child, {
      elsewhere: 'a unit is kept in ConfigHub, not in a cluster',
    });
    return [
      ownerCandidate({ child, owner, system: 'confighub', strength: 'marker', proofs: [unit.proof], upstream: true }),
    ];
  },
  resources: [{ match: EVERY_KIND, describe: { origins: originsOf } }],
};

function originsOf(object: Resource): Origin[] {
  const unit = findUnit(object);
  if (!unit) return [];
  return [
    { type: 'other', path: `ConfigHub unit ${unit.space}/${unit.slug}`, revision: unit.revision, proof: unit.proof },
  ];
}

interface Unit {
  readonly space: string;
  readonly slug: string;
  readonly revision: string | undefined;
  readonly proof: Proof;
}

/** The older, separate keys come first, because an `origin` annotation may have been copied from another object. */
function findUnit(object: Resource): Unit | undefined {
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
