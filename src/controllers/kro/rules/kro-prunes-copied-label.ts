// See ListOrphans in pkg/controller/instance/applyset/applyset.go.
import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { nameOf } from '../../../model/words.js';
import { applySetIdOf, listInstances } from '../definitions.js';
import { membersOf } from '../members.js';
import { APPLYSET_ID, MEMBER_KINDS, PART_OF } from '../names.js';
import { isOlderThan, SINCE } from '../versions.js';

export const kroPrunesCopiedLabel: Rule = {
  id: 'kro-prunes-copied-label',
  severity: 'warning',
  summary: "kro deletes an object that only carries a copy of an instance's ApplySet label",
  description:
    "Some controllers copy the labels of an object to what they make from it. kro prunes everything that has an instance's ApplySet label, is of a kind that the instance applies, and is not in its definition. The other controller creates the object again, and kro deletes it again at every reconcile.",
  remedy: `Stop the label \`${PART_OF}\` from being copied. For an ExternalSecret, set \`spec.target.template.metadata\` in the definition.`,
  *check(graph) {
    if (isOlderThan(graph.index, SINCE.prunesChildren)) return;
    for (const instance of listInstances(graph.index)) {
      if (!instance.live || instance.deletedAt !== undefined) continue;
      const members = new Set(membersOf(instance, graph));
      for (const object of new Set(graph.childCandidatesOf(instance).map(({ child }) => child))) {
        if (members.has(object) || !isInPruneScope(object, instance)) continue;
        const maker = graph.ownerOf(object)?.owner;
        const copier = maker && maker !== instance ? maker : undefined;
        const origin = copier ? `, copied from ${nameOf(copier)}` : '';
        const when = graph.pauseOf(instance) ? 'when the instance is resumed' : 'at every reconcile';
        yield {
          object,
          path: ['metadata', 'labels', PART_OF],
          message: `${nameOf(object)} has the ApplySet label of ${nameOf(instance)}${origin}. kro did not apply it, so it deletes it ${when}.`,
          related: [instance, ...(copier ? [copier] : [])],
        };
      }
    }
  },
};

function isInPruneScope({ labels, type, namespace }: Resource, instance: Resource): boolean {
  const listed = (key: string): string[] => instance.annotations[key]?.split(',') ?? [];
  const namespaces = ['', instance.namespace || 'default', ...listed('applyset.kubernetes.io/additional-namespaces')];
  return (
    labels[PART_OF] === (instance.labels[APPLYSET_ID] ?? applySetIdOf(instance)) &&
    listed(MEMBER_KINDS).includes(type) &&
    namespaces.includes(namespace)
  );
}
