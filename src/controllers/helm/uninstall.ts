import { manifestProof } from '../shared/helm-releases.js';
import { caveat, finalizer, spared, type DeletionFact, type Removal } from '../../graph/deletion-facts.js';
import { annotationProof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { getList, getString, getStrings } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { membersOf } from './members.js';
import { RESOURCE_POLICY, revisionsOf } from '../shared/helm-releases.js';

/** `helm uninstall`. It reads the stored manifest, not the live objects, and does not wait. */
export function uninstall(release: Resource, graph: Graph): DeletionFact[] {
  const members = membersOf(release, graph.index);
  const facts: DeletionFact[] = [];
  const removals: Removal[] = revisionsOf(release).map(({ record }) => ({
    node: record,
    because: 'uninstall drops the records',
  }));
  for (const [node, { revision, body }] of members ?? []) {
    const policy = getString(body, 'metadata', 'annotations', RESOURCE_POLICY);
    if (policy === undefined)
      removals.push({ node, because: 'Helm uninstall', proof: manifestProof(revision, 'lists it') });
    else
      facts.push(
        spared(node, `${RESOURCE_POLICY} is ${policy}`, manifestProof(revision, `gives it ${RESOURCE_POLICY}`)),
      );
  }
  for (const { child: node, system, standing, strength, proofs, droppedFromInventory: lapsed } of graph.claimsBy(
    release,
  )) {
    if (system !== 'helm' || standing !== 'owner' || strength === 'controller' || members?.has(node)) continue;
    if (lapsed) facts.push(spared(node, lapsed, proofs[0]));
    else if (node.annotations[RESOURCE_POLICY])
      facts.push(spared(node, `${RESOURCE_POLICY} is set`, annotationProof(node, RESOURCE_POLICY)));
    else if (strength !== 'hint') removals.push({ node, because: 'Helm uninstall', proof: proofs[0] });
  }
  if (!members)
    facts.push(
      caveat(`The record of ${nameOf(release)} could not be read, so its objects are known only by their annotations.`),
    );
  const hooks = getList(revisionsOf(release)[0]?.payload(), 'hooks');
  if (hooks.some((hook) => getStrings(hook, 'events').some((event) => event.endsWith('-delete')))) {
    facts.push(caveat(`${nameOf(release)} has delete hooks, which may remove more, or fail and stop the uninstall.`));
  }
  return [finalizer('helm uninstall', { implicit: true, steps: [removals] }), ...facts];
}
