// When Argo CD deletes an object and creates it again, although it could have been updated.
// https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/gitops-engine/pkg/sync/sync_context.go#L1434
import type { Update } from '../../../graph/change-facts.js';
import type { Reason } from '../../../graph/deletion-facts.js';
import type { Resource } from '../../../graph/resource.js';
import { CRD } from '../../../model/kind-table.js';
import { APPLICATION } from '../application.js';
import { deletionAsHook, isHook } from '../hooks.js';
import { applicationOption, objectOption, type SyncOption } from '../sync-options.js';

export function replacingOf({ before, after, live }: Update, application: Resource): Reason | undefined {
  const existing = live ?? before;
  if (application.type !== APPLICATION || !existing || isHook(existing)) return undefined;
  if (isHook(after)) return deletionAsHook(after);
  // Argo CD never replaces these, since everything in them would go too.
  if (after.type === CRD || after.type === 'Namespace') return undefined;
  // The options of the object in the cluster still count in the sync that removes them.
  const own = (name: string): SyncOption | undefined =>
    [after, existing].map((object) => objectOption(name, object)).find((option) => option?.value === 'true');
  const force = own('Force');
  const replaces = own('Replace') !== undefined || applicationOption('Replace', application)?.value === 'true';
  return force && replaces
    ? { because: 'with Force=true and Replace=true, Argo CD recreates it at every sync', proof: force.proof }
    : undefined;
}
