import { caveat, finalizer, type DeletionFact } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { nameOf } from '../../model/words.js';
import { hooksReplacedBy, planUninstall } from '../shared/helm-actions.js';
import { membersOf } from '../shared/helm-contents.js';
import { revisionsOf } from '../shared/helm-releases.js';

/** Deleting a release stands for `helm uninstall`, which does not wait for the objects to go. */
export function deletionOfRelease(release: Resource, graph: Graph): DeletionFact[] {
  const revisions = revisionsOf(release);
  const { removals, kept } = planUninstall(release, graph);
  const records = revisions.map(({ record }) => ({ node: record, because: 'Helm uninstall deletes the records' }));
  const facts: DeletionFact[] = [
    finalizer('helm uninstall', { implicit: true, steps: [[...records, ...removals]] }),
    ...kept,
    ...hooksReplacedBy('install', release, graph.index),
  ];
  if (!membersOf(release, graph.index)) {
    facts.push(
      caveat(`The record of ${nameOf(release)} could not be read, so its objects are known only by their annotations.`),
    );
  }
  const hooks = revisions[0]?.contents()?.hooks ?? [];
  if (hooks.some(({ events }) => events.includes('pre-delete') || events.includes('post-delete'))) {
    facts.push(caveat(`${nameOf(release)} has delete hooks, which may remove more, or fail and stop the uninstall.`));
  }
  return facts;
}
