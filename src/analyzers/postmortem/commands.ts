// Groups the deletions that nothing else explains into incidents: all that one command or one sync asked for.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { AuditWrite } from '../../model/audit.js';
import { toEvidence } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { MINUTE, parseTime } from '../../model/time.js';
import { isFromControlPlane, isFromSystem } from '../history/audit.js';
import type { IncidentDeployer } from './answer.js';
import { SECOND, type Deletion, type Inputs } from './records.js';
import { findFinalizerRemoval } from './requests.js';

export interface Command {
  readonly roots: Root[];
  deployer?: Deployer;
  /** When it sent its latest request. */
  last: number;
}

export interface Root {
  readonly deletion: Deletion;
  /** Absent if no audit log has the request. */
  readonly cause?: AuditWrite;
  /** Without a request, the owner that has fewer replicas in the later capture. */
  readonly scaledDown?: Resource;
}

interface Deployer {
  readonly owner: Resource;
  readonly system: string;
}

/** kubectl sends the requests of one command one straight after another. */
const SAME_COMMAND = SECOND;
/** A deployer waits for hooks and health checks between its requests. */
const SAME_SYNC = MINUTE;

export function groupIntoCommands(deletions: readonly Deletion[], inputs: Inputs): Command[] {
  const roots = deletions
    .filter(({ link }) => !link)
    .map((deletion): Root => {
      const cause = findFinalizerRemoval(deletion, inputs) ?? deletion.edit ?? deletion.request;
      return { deletion, cause, scaledDown: cause ? undefined : findScaledDownOwner(deletion, inputs) };
    })
    .sort((a, b) => (a.cause?.time ?? 0) - (b.cause?.time ?? 0));
  const commands: Command[] = [];
  const latest = new Map<string, Command>();
  for (const root of roots) {
    const { deletion, cause } = root;
    const deployer = inputs.before && findDeployer(root, inputs.before, inputs.after);
    const time = cause?.time ?? 0;
    const client = JSON.stringify(cause?.client ?? null);
    // A script can run two commands within a second, but one command seldom leaves its namespace.
    const place = cause ? placeOf(cause) : (root.scaledDown ?? deletion).id;
    const [byPlace, byDeployer] = [`${client} in ${place}`, deployer && `${client} for ${deployer.owner.id}`];
    const recent = (key: string | undefined, gap: number): Command | undefined => {
      const found = latest.get(key ?? '');
      return found && time - found.last <= gap ? found : undefined;
    };
    const neighbour = recent(byPlace, cause && isFromControlPlane(cause) ? 0 : SAME_COMMAND);
    let command = recent(byDeployer, SAME_SYNC) ?? (deployer && neighbour?.deployer ? undefined : neighbour);
    if (!command) commands.push((command = { roots: [], last: time }));
    command.roots.push(root);
    command.last = time;
    command.deployer ??= deployer;
    for (const key of [byPlace, byDeployer]) if (key !== undefined) latest.set(key, command);
  }
  return commands;
}

function placeOf({ target: { resource, namespace, name } }: AuditWrite): string {
  return resource === 'namespaces' ? name : namespace || `all ${resource}`;
}

function findScaledDownOwner({ object }: Deletion, inputs: Inputs): Resource | undefined {
  const owner = object && inputs.before?.ownerOf(object)?.owner;
  const policy = getString(owner?.body, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenScaled');
  return owner && policy === 'Delete' && inputs.hasFewerReplicas(owner.id) ? owner : undefined;
}

/** The deployer that sent the request. Without a log, one that has stopped listing the object is taken to have pruned it. */
function findDeployer({ deletion, cause }: Root, before: Graph, after: Graph | undefined): Deployer | undefined {
  const chain = deletion.object ? before.chainOf(deletion.object) : [];
  return chain.find(({ owner, system, strength }, depth) => {
    const controller = before.controllerOf(system);
    if (!controller?.deployer) return false;
    if (cause) return [cause, deletion.request ?? cause].some((write) => isFromSystem(write, controller));
    if (!after || depth > 0) return false;
    const now = after.index.get(owner.id);
    if (!now) return owner.derived === true && after.index.collected('Secret', owner.namespace) !== undefined;
    const listed = after.childCandidatesOf(now);
    return (strength === 'inventory' || owner.derived) && !listed.some(({ child }) => child.id === deletion.id);
  });
}

/** A deployer records a sync when it starts or ends, which is within this time of its deletions. */
const SYNC_DURATION = 15 * MINUTE;

export function describeDeployer(
  { owner, system }: Deployer,
  roots: readonly Root[],
  inputs: Inputs,
): IncidentDeployer {
  const time = roots[0]?.cause?.time;
  const { after, before, graph } = inputs;
  const now = after?.index.get(owner.id);
  // An upgrade deletes only old records of a release, and an uninstall all of them.
  const records = owner.derived
    ? (before?.childrenOf(owner).filter((child) => before.whySystemGenerated(child)) ?? [])
    : [];
  const ids = new Set(roots.map(({ deletion }) => deletion.id));
  const isUninstalled =
    owner.derived === true && (after ? !now : records.length > 0 && records.every(({ id }) => ids.has(id)));
  const since = before?.index.time() ?? 0;
  const entries = (now && after ? after.describe(now, 'history') : [])
    .map((entry) => ({ entry, at: parseTime(entry.time) ?? 0 }))
    .filter(({ at }) => (time === undefined ? at >= since : Math.abs(at - time) <= SYNC_DURATION))
    .sort((a, b) => Math.abs(a.at - (time ?? 0)) - Math.abs(b.at - (time ?? 0)));
  // Without the time of the deletion, any of several syncs may have pruned.
  const record = time !== undefined || entries.length === 1 ? entries[0]?.entry : undefined;
  const origin = (now && after ? after.describe(now, 'origins') : []).find(({ revision }) => revision !== undefined);
  const proof = record?.proof ?? origin?.proof;
  return {
    id: owner.id,
    title: graph.titleOf(system),
    action: isUninstalled ? 'uninstalled' : 'pruned',
    revision: record?.what ?? (origin && `it is now at ${origin.revision ?? ''}`),
    evidence: proof && toEvidence(proof),
  };
}
