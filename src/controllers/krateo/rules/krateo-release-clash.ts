import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { groupBy } from '../../../model/order.js';
import { listed, nameOf } from '../../../model/words.js';
import { inOneCluster, rivalOf } from '../../../graph/same-cluster.js';
import { listCompositions, isAtLeastVersion } from '../manifests.js';
import { RELEASE_NAME } from '../names.js';

export const krateoReleaseClash: Rule = {
  id: 'krateo-release-clash',
  severity: 'error',
  summary: 'Two Compositions have one release name',
  description:
    "In one namespace both look Ready while they overwrite each other's Helm release. Across namespaces they share a ClusterRole of that name, which is a warning. Before 0.20.0, equal names of different kinds clash too.",
  remedy:
    'Give each its own `krateo.io/release-name`, or leave the label out. Changing it on a live Composition abandons the old release.',
  *check({ index }) {
    const suffixed = isAtLeastVersion(index, '0.20.0');
    const hasKnownRelease = ({ labels }: Resource): boolean => suffixed === false || RELEASE_NAME in labels;
    const known = listCompositions(index).filter(
      (object) => hasKnownRelease(object) || (suffixed === undefined && !object.live),
    );
    for (const [name, holders] of groupBy(known, (object) => object.labels[RELEASE_NAME] ?? object.name)) {
      const places = [...groupBy(holders, ({ namespace }) => namespace).values()];
      for (const neighbours of places) {
        for (const [position, object] of neighbours.entries()) {
          const rival = rivalOf(object, neighbours.slice(0, position), index);
          if (!rival) continue;
          const isCertain = hasKnownRelease(object) && hasKnownRelease(rival.other);
          const message = `${isCertain ? 'it' : 'before Krateo 0.20.0 it'} shares the Helm release ${name} with ${nameOf(rival.other)}`;
          yield {
            ...placeOf(object),
            related: [rival.other],
            severity: isCertain ? rival.severity : 'warning',
            message,
          };
        }
      }
      // One ClusterRole is one finding, however many namespaces share it.
      const [object, ...rest] = places.flatMap((neighbours) => neighbours.find(hasKnownRelease) ?? []);
      const related = rest.filter((other) => object && inOneCluster(object, other, index) !== 'no');
      if (!object || related.length === 0) continue;
      const message = `it shares the release name ${name}, and so a ClusterRole, with ${listed(related.map(nameOf))}`;
      yield { ...placeOf(object), related, key: 'ClusterRole', severity: 'warning', message };
    }
  },
};

function placeOf(object: Resource): Pick<Report, 'object' | 'path'> {
  return { object, path: RELEASE_NAME in object.labels ? ['metadata', 'labels', RELEASE_NAME] : ['metadata', 'name'] };
}
