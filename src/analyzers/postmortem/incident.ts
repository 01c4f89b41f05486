// Tells one incident: its requests, the chain by which each object went, and what was lost and left.
import { formatAuditTime, isDeletion, type AuditWrite } from '../../model/audit.js';
import { parseId } from '../../model/id.js';
import { groupBy, sortedBy, unique } from '../../model/order.js';
import { counted, named } from '../../model/words.js';
import { actionOf, describeFields, isFromController, isFromControlPlane, senderOf } from '../history/audit.js';
import type { ChainLink, Incident, IncidentDeployer, IncidentRequest } from './answer.js';
import { describeDeployer, type Command, type Root } from './commands.js';
import { findPolicyChange } from './edits.js';
import type { Aftermath } from './losses.js';
import { rootOf, VOLUME, type Deletion, type Inputs } from './records.js';
import { findFinalizerRemoval } from './requests.js';
import { isMinor } from './routine.js';

export class IncidentWriter {
  private readonly children: Map<Deletion | undefined, Deletion[]>;
  private readonly captured: Map<string, Deletion>;

  constructor(
    deletions: readonly Deletion[],
    private readonly aftermath: Aftermath,
    private readonly inputs: Inputs,
  ) {
    this.children = groupBy(
      sortedBy(deletions, ({ id }) => id),
      ({ link }) => link?.parent,
    );
    this.captured = new Map(deletions.flatMap((each) => (each.object ? [[each.id, each]] : [])));
  }

  /** The root and all that went with it, each after its parent. */
  membersOf({ deletion }: Root): Deletion[] {
    const members: Deletion[] = [];
    for (let stack = [deletion], next = stack.pop(); next; next = stack.pop()) {
      members.push(next);
      for (const child of this.children.get(next)?.toReversed() ?? []) stack.push(child);
    }
    return members;
  }

  /** Whether data was destroyed, or may have been or will be. */
  touchesData(root: Root): boolean {
    return this.membersOf(root).some((each) => this.aftermath.losses.has(each) || this.aftermath.released.has(each));
  }

  write({ roots: inOrder, deployer: by }: Command): Incident {
    const { aftermath, inputs } = this;
    const weightOf = (root: Root): number => (this.touchesData(root) ? 0 : isMinor(root.deletion, inputs) ? 2 : 1);
    const roots = inOrder
      .map((root) => ({ root, weight: weightOf(root) }))
      .sort((a, b) => a.weight - b.weight)
      .map(({ root }) => root);
    const members = roots.flatMap((root) => this.membersOf(root));
    const losses = members.flatMap((each) => aftermath.losses.get(each) ?? []);
    const released = members.flatMap((each) => aftermath.released.get(each) ?? []).sort();
    const lost = unique(losses.flatMap(({ id, state }) => (state === 'destroyed' ? id : []))).sort();
    const deleted = members.filter(({ state, object }) => state !== 'terminating' && (object ?? !inputs.before));
    const requests = this.listRequests(roots, members);
    const deployer = by && describeDeployer(by, roots, inputs);
    const dismissed = members.flatMap((each) => each.dismissed).sort((a, b) => a.write.time - b.write.time);
    return {
      summary: summarize(requests, deployer, roots[0]),
      severity: lost.length > 0 ? 'data-lost' : losses.length + released.length > 0 ? 'data-at-risk' : 'deleted',
      requests,
      dismissed: dismissed.map(({ write, because }) => ({ ...this.describe(write), because })),
      deployer,
      deleted: unique(deleted.map(({ id }) => id)).sort(),
      lost,
      released,
      chain: members.map((each) => this.toChainLink(each)),
      losses,
      survivors: members.flatMap((each) => aftermath.survivors.get(each) ?? []),
    };
  }

  private listRequests(roots: readonly Root[], members: readonly Deletion[]): IncidentRequest[] {
    const requests = new Map<string, IncidentRequest>();
    const add = (write: AuditWrite | undefined, role: IncidentRequest['role'], what?: string): void => {
      const key = `${write?.auditID ?? ''} ${write?.time ?? ''}`;
      if (write && !requests.has(key)) requests.set(key, { ...this.describe(write), role, ...(what && { what }) });
    };
    const addRemoval = (deletion: Deletion, role: IncidentRequest['role']): void => {
      add(findFinalizerRemoval(deletion, this.inputs), role, `removed the finalizers of ${named(deletion.id)}`);
    };
    for (const { deletion, cause, scaledDown } of roots) {
      const role = requests.size === 0 ? 'cause' : 'same-command';
      const { id: target } = scaledDown ?? deletion;
      const action = scaledDown ? 'scaled down' : deletion.state === 'terminating' ? 'marked for deletion' : 'deleted';
      const [verb, what] = [scaledDown ? 'patch' : 'delete', `${named(target)} was ${action}`];
      if (!cause && !requests.has(target))
        requests.set(target, { auditID: null, user: null, verb, target, time: null, role, what });
      addRemoval(deletion, role);
      add(cause, role);
    }
    for (const deletion of members) {
      const { link, request, ref, object, repeats } = deletion;
      if (request && (link ? !isFromController(request, this.inputs.graph) : !isFromControlPlane(request)))
        add(request, 'contributing');
      addRemoval(deletion, 'contributing');
      if (ref.kind === VOLUME && this.aftermath.losses.has(deletion) && !this.inputs.specOf(object).destroys)
        add(findPolicyChange(deletion), 'contributing');
      // A finalizer held the object until these were gone.
      for (const hold of this.inputs.specOf(object).finalizers?.flatMap(({ holds = [] }) => holds) ?? []) {
        const holder = this.captured.get(hold.object);
        const root = holder && rootOf(holder);
        const isLater = (holder?.request?.time ?? 0) > (request?.time ?? Infinity);
        if (isLater && deletion.state !== 'terminating') add(root?.edit ?? root?.request, 'contributing');
      }
      for (const write of repeats) add(write, 'repeated');
    }
    return [...requests.values()];
  }

  private describe(write: AuditWrite): Omit<IncidentRequest, 'role'> {
    const { auditID, verb, subresource, client, time, source, labelSelector, propagationPolicy } = write;
    const target = this.inputs.targetOf(write);
    const { kind, namespace } = parseId(target);
    const everyOne = `every ${kind}${namespace && ` in ${namespace}`}${labelSelector ? ` with ${labelSelector}` : ''}`;
    const policy = propagationPolicy === 'Background' ? undefined : propagationPolicy?.toLowerCase();
    const detail = isDeletion(write) ? policy && `--cascade=${policy}` : describeFields(write);
    const what = `${actionOf(write)} ${verb === 'deletecollection' ? everyOne : named(target)}${detail ? ` (${detail})` : ''}`;
    return {
      auditID,
      ...client,
      verb,
      subresource: subresource || undefined,
      target,
      time: formatAuditTime(time),
      what,
      source,
    };
  }

  private toChainLink(deletion: Deletion): ChainLink {
    const { id, state, basis, link, edit, request } = deletion;
    const because = edit ? `${named(this.inputs.targetOf(edit))} was ${actionOf(edit)}` : 'as requested';
    return {
      id,
      state,
      basis,
      via: link?.parent.id ?? null,
      because: link?.because ?? because,
      by: request?.client.user,
      time: request && formatAuditTime(request.time),
      minor: isMinor(deletion, this.inputs) || undefined,
      evidence: link?.evidence,
    };
  }
}

function summarize(
  [cause, ...rest]: readonly IncidentRequest[],
  deployer: IncidentDeployer | undefined,
  root: Root | undefined,
): string {
  if (!cause) return '';
  const { user, impersonated, what, target } = cause;
  const others = rest.filter(({ role, verb }) => role === 'same-command' && verb === 'delete').length;
  const more = others > 0 ? ` and ${counted(others, 'other object')}` : '';
  const sender = user === null ? undefined : senderOf({ user, impersonated });
  const title = deployer && `${deployer.title} ${named(deployer.id)}`;
  if (deployer?.action === 'uninstalled')
    return sender ? `${sender} uninstalled ${title ?? ''}.` : `${title ?? ''} was uninstalled.`;
  if (title && !root?.deletion.edit) return `${title} pruned ${named(target)}${more}${sender ? `, as ${sender}` : ''}.`;
  if (root?.cause && isFromControlPlane(root.cause) && isDeletion(root.cause))
    return `Kubernetes ${what}${more}, and the inputs do not show what led to that.`;
  return sender ? `${sender} ${what}${more}.` : `${what}.`;
}
