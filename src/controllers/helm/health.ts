import type { Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { labelProof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import type { RemedyStep } from '../../model/remedy.js';
import { kubectlTarget } from '../../model/words.js';
import type { Revision } from '../shared/helm-records.js';
import { revisionsOf } from '../shared/helm-releases.js';
import { helmCommand } from './command.js';

export function healthOfRelease(release: Resource): Health | undefined {
  const [latest, ...earlier] = revisionsOf(release);
  if (!latest) return undefined;
  const { status, number, record } = latest;
  const reason = `revision ${number} is ${status}`;
  const proof = labelProof(record, 'status');
  if (status === 'deployed' || status === 'uninstalled') return { status: 'healthy', reason, proof };
  if (status === 'failed')
    return { status: 'degraded', reason, proof, message: getString(latest.payload(), 'info', 'description') };
  if (status !== 'uninstalling' && !status.startsWith('pending-')) return { status: 'unknown', reason, proof };
  return {
    status: 'progressing',
    reason,
    proof,
    own: true,
    since: getString(record.body, 'metadata', 'creationTimestamp'),
    remedy: status === 'uninstalling' ? finishUninstall(latest) : unlock(latest, earlier),
  };
}

/**
 * Helm uses a pending revision as a lock, and a run that was interrupted never releases it. A rollback ignores the lock.
 * https://github.com/helm/helm/blob/e9b85e4de/pkg/action/upgrade.go#L246
 */
function unlock(pending: Revision, earlier: readonly Revision[]): RemedyStep[] {
  const explanation = {
    text: `Helm refuses every upgrade while revision ${pending.number} is pending. First make sure that no Helm run is still working on the release.`,
  };
  const deleteRecord = `kubectl delete ${kubectlTarget(pending.record)}`;
  const good = ['deployed', 'superseded'].flatMap((wanted) => earlier.find(({ status }) => status === wanted) ?? [])[0];
  if (!good) {
    const text = 'There is no revision to roll back to. Delete the pending record, and then install again:';
    return [explanation, { text, command: deleteRecord }];
  }
  return [
    explanation,
    {
      text: `Roll back to revision ${good.number}, which also deletes any object that only the pending revision has:`,
      command: helmCommand('rollback', pending, String(good.number)),
    },
    {
      text: 'Or, to leave the objects as they are, delete the pending record and upgrade again:',
      command: deleteRecord,
    },
  ];
}

function finishUninstall(revision: Revision): RemedyStep {
  return {
    text: 'An uninstall was interrupted, or one of its hooks failed. Check with impact what it still deletes, and then finish it:',
    command: helmCommand('uninstall', revision, '--no-hooks'),
  };
}
