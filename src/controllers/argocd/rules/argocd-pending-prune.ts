import { causes } from '../../../graph/causes.js';
import type { Graph } from '../../../graph/graph.js';
import { isPresent, type Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { writerAmong, writersOf } from '../../../model/managed-fields.js';
import { kubectlTarget, nameOf, shellWord } from '../../../model/words.js';
import { APPLICATION, automates } from '../application.js';
import { inventoryOf } from '../inventory.js';
import { SYNC_MANAGERS } from '../ownership.js';
import { whyNotPermitted } from '../projects.js';
import { protectionOf } from '../sync-options.js';
import { markerProof, trackingOf } from '../tracking.js';

export const argocdPendingPrune: Rule = {
  id: 'argocd-pending-prune',
  severity: 'warning',
  summary: 'Argo CD is about to prune an object that another controller made',
  description:
    "The other controller copied the Application's tracking label onto the object. Argo CD takes it for one of its own that has left Git, so the next sync that prunes deletes it, with any data that it holds. This is an error if the Application prunes automatically.",
  remedy:
    'Protect the object with the sync options Prune=false and Delete=false, and switch Argo CD to annotation tracking.',
  *check(graph) {
    const { index } = graph;
    for (const application of index.ofType(APPLICATION)) {
      for (const [object, { requiresPruning }] of inventoryOf(application, index) ?? []) {
        if (!requiresPruning || !isPresent(object) || object.deletedAt !== undefined) continue;
        const maker = describeMaker(object, application, graph);
        const option = protectionOf('Prune', object, application, index)?.value;
        if (maker === undefined || option === 'false' || whyNotPermitted(object, application, index)) continue;
        const isAutomatic = automates(application, 'prune') && option !== 'confirm';
        const when = isAutomatic ? 'Its next automatic sync' : 'The next sync that prunes';
        yield {
          object,
          path: markerProof(object, trackingOf(application, index)).path,
          severity: isAutomatic ? 'error' : undefined,
          message: `${nameOf(object)} was made by ${maker}, but ${nameOf(application)} lists it for pruning. ${when} deletes it.`,
          related: [application],
          remedy: [
            {
              text: 'Protect it now:',
              command: `kubectl annotate --overwrite ${kubectlTarget(object)} argocd.argoproj.io/sync-options=Prune=false,Delete=false`,
            },
            {
              text: 'Then set application.resourceTrackingMethod to annotation in argocd-cm, and sync the Application.',
            },
            { text: 'To see what the pruning would destroy:', command: `ownergraph impact ${shellWord(object.id)}` },
          ],
          cause: causes.unlisted(object),
          key: '',
        };
      }
    }
  },
};

/** Who made the object, if the evidence shows that Argo CD did not. */
function describeMaker(object: Resource, application: Resource, graph: Graph): string | undefined {
  const other = graph
    .ownerCandidatesOf(object)
    .find(({ owner, strength, standing }) => owner !== application && strength !== 'hint' && standing !== 'layer');
  if (other && !other.droppedFromInventory) return nameOf(other.owner);
  const writer = writersOf(object).find(({ subresource }) => subresource === undefined);
  return writer && !writerAmong(object, SYNC_MANAGERS) ? `the field manager ${writer.manager}` : undefined;
}
