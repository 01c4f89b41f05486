// Says what to do about objects whose owner still exists, and would remove or overwrite a copy that was made by hand.
import { helmCommand } from '../../controllers/helm/command.js';
import { deployedRevision } from '../../controllers/shared/helm-releases.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { getNumber } from '../../model/json.js';
import type { Remedy } from '../../model/remedy.js';
import { kubectlTarget, nameOf } from '../../model/words.js';

export function adviseOn(
  owner: Resource,
  objects: readonly Resource[],
  before: Graph,
  after: Graph | undefined,
): Remedy {
  const now = after?.index.get(owner.id);
  const name = nameOf(owner);
  const [was, is] = [owner, now].map((each) => getNumber(each?.body, 'spec', 'replicas'));
  if (was !== undefined && is !== undefined && is < was) {
    const command = `kubectl scale ${kubectlTarget(owner)} --replicas=${was}`;
    return {
      text: `Scale ${name} up again, or revert that change where it is deployed from:`,
      command,
    };
  }
  const revision = deployedRevision(owner);
  // A release that a GitOps deployer installed would be upgraded again after a rollback.
  const deployer = revision ? (before.ownerOf(owner)?.owner ?? owner) : owner;
  if (revision && deployer === owner) {
    const command = helmCommand('rollback', revision, String(revision.number));
    return { text: `Roll ${name} back, and revert the change to its chart or values:`, command };
  }
  const listed = new Set(now && after?.childCandidatesOf(now).map(({ child }) => child.id));
  if (objects.every(({ id }) => listed.has(id)))
    return `${name} still manages them, and creates them again when it next syncs or reconciles. Run the script before it does, or it starts them on empty volumes.`;
  const origins = [deployer, ...before.chainOf(deployer).map((link) => link.owner)].flatMap((each) =>
    before.describe(each, 'origins'),
  );
  const origin = origins.find(({ type }) => type === 'git' || type === 'oci') ?? origins[0];
  if (!origin && !after)
    return `${name} creates them again. If it was deleted too, restore that instead, or pass --after.`;
  if (!origin) return `Undo the change to ${name} that removed them. It creates them again.`;
  const place = [origin.url, origin.path, origin.chart].filter(Boolean).join(', ');
  const known = origin.revision === undefined ? '' : ` They were still there at ${origin.revision}.`;
  return `${after ? 'Revert' : 'If they were pruned, revert'} the commit that removed them from ${nameOf(deployer)}${place && ` (${place})`}.${known}`;
}
