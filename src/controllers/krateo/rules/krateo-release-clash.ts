import type { Node } from '../../../graph/node.js';
import type { Rule } from '../../../graph/rule.js';
import { append } from '../../../model/order.js';
import { nameOf } from '../../../model/words.js';
import { rivalOf } from '../../kubernetes/rules/same-cluster.js';
import { compositionsOf, isFrom, RELEASE_NAME } from '../manifests.js';

export const krateoReleaseClash: Rule = {
  id: 'krateo-release-clash',
  severity: 'error',
  summary: 'Two Compositions have one release name',
  description:
    "In one namespace both look Ready while they overwrite each other's Helm release. Across namespaces they share a ClusterRole of that name, which is a warning. Before 0.20.0, equal names of different kinds clash too.",
  remedy:
    'Give each its own `krateo.io/release-name`, or leave the label out. Changing it on a live Composition abandons the old release.',
  *check({ index }) {
    const suffixed = isFrom(index, '0.20.0');
    const holders = new Map<string, Node[]>();
    for (const object of compositionsOf(index)) {
      const preset = object.labels[RELEASE_NAME];
      if (preset === undefined && (suffixed === true || object.live)) continue;
      const name = preset ?? object.name;
      const others = holders.get(name) ?? [];
      const isSure = ({ labels }: Node): boolean =>
        suffixed === false || (preset !== undefined && RELEASE_NAME in labels);
      const beside = rivalOf(
        object,
        others.filter(({ namespace }) => namespace === object.namespace),
        index,
      );
      const other = (beside ?? rivalOf(object, others.filter(isSure), index))?.other;
      // One name may be used in any number of namespaces, and a few holders are enough to compare with.
      if (others.length < 100) append(holders, name, object);
      if (!other) continue;
      const shared = beside ? `the Helm release ${name}` : `the release name ${name}, and so a ClusterRole,`;
      yield {
        object,
        path: preset === undefined ? ['metadata', 'name'] : ['metadata', 'labels', RELEASE_NAME],
        related: [other],
        severity: beside && isSure(other) ? beside.severity : 'warning',
        message: `${isSure(other) ? 'it' : 'before Krateo 0.20.0 it'} shares ${shared} with ${nameOf(other)}`,
      };
    }
  },
};
