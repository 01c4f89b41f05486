import { causes } from '../../../graph/causes.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { listed, nameOf } from '../../../model/words.js';
import { findGoneChildren, hasChildOfEachKind } from '../children.js';
import { definitionOf, listInstances } from '../definitions.js';
import { listTemplateKinds, membersOf } from '../members.js';
import { isOlderThan, SINCE } from '../versions.js';

export const kroChildGone: Rule = {
  id: 'kro-child-gone',
  severity: 'warning',
  summary: 'A kro instance is ACTIVE, but an object that it should have is gone',
  description:
    'The definition asks for the object, and the capture shows that it does not exist. Before 0.6, kro does not watch children, so the instance stays ACTIVE and the object stays gone. Later versions recreate it unless the instance is suspended or kro is not running.',
  remedy: "Change the instance's spec or restart kro, so that it reconciles the instance again.",
  *check(graph) {
    for (const instance of listInstances(graph.index)) {
      // An instance that is still being created, or that is failing, says so itself.
      if (getString(instance.body, 'status', 'state') !== 'ACTIVE' || instance.deletedAt !== undefined) continue;
      if (looksComplete(instance, graph)) continue;
      // kro-collection-incomplete reports the members of collections.
      const gone = findGoneChildren(instance, graph.index).flatMap(({ node, child }) => (node.collection ? [] : child));
      if (gone.length === 0) continue;
      const paused = graph.pauseOf(instance);
      const verb = gone.length > 1 ? 'are' : 'is';
      yield {
        object: instance,
        path: ['status', 'state'],
        key: '',
        message: `${nameOf(instance)} is ACTIVE, but ${listed(gone.map(nameOf))} ${verb} gone. ${explainWhyNotRecreated(instance, graph)}`,
        related: gone,
        remedy: paused?.remedy,
        cause: gone.map(causes.absence),
      };
    }
  },
};

/** A running kro that watches children recreates them at once, so there an optional node is taken to be left out. */
function looksComplete(instance: Resource, graph: Graph): boolean {
  const nodes = listTemplateKinds(definitionOf(instance, graph.index).definition);
  const isUnattended = graph.pauseOf(instance) !== undefined || isOlderThan(graph.index, SINCE.watchesChildren);
  const expected = isUnattended ? nodes : nodes.filter(({ isOptional }) => !isOptional);
  return hasChildOfEachKind(membersOf(instance, graph), expected);
}

function explainWhyNotRecreated(instance: Resource, graph: Graph): string {
  if (graph.pauseOf(instance)) return 'kro recreates nothing while the instance is suspended.';
  return isOlderThan(graph.index, SINCE.watchesChildren)
    ? `kro ${graph.index.version('kro') ?? ''} does not notice when a child is deleted.`
    : 'kro has not reconciled the instance since, so it may not be running.';
}
