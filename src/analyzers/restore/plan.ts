// Plans how to bring deleted objects back from a capture, in an order that loses no more data.
import { reclaimPolicyOf } from '../../controllers/kubernetes/volume-binding.js';
import { adoptionOf } from '../../controllers/shared/cloud-adoption.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { MASK } from '../../model/credentials.js';
import { Failure } from '../../model/failure.js';
import { parseId } from '../../model/id.js';
import { getString, type JsonObject } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { append, compareText } from '../../model/order.js';
import { holdsRedacted, UNREADABLE } from '../../model/redaction.js';
import { toAdvice } from '../../model/remedy.js';
import { listed, nameOf } from '../../model/words.js';
import { bindingOf, SNAPSHOT } from '../backups/volume-backups.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import { simulate } from '../deletion/simulate.js';
import { concealBody } from '../masking/conceal.js';
import { CLAIM, Inputs } from '../postmortem/records.js';
import type { RestorePlan, RestoreStep, Unrestorable } from './answer.js';
import { adviseOn } from './elsewhere.js';
import { podTemplateOf, toManifest, type Changes } from './manifest.js';
import { Scope } from './scope.js';

export interface RestoreOptions {
  /** Write the values of Secrets, and the other values that answers hide. */
  readonly includeSecrets?: boolean;
}

export interface PlannedRestore {
  readonly plan: RestorePlan;
  /** By file name. */
  readonly manifests: ReadonlyMap<string, JsonObject>;
}

interface Draft extends Pick<RestoreStep, 'stage' | 'from'> {
  readonly object: Resource;
  readonly changes?: Changes;
}

const STAGES: readonly RestoreStep['stage'][] = [
  'container',
  'volume',
  'claim',
  'snapshot',
  'configuration',
  'empty',
  'external',
  'workload',
];

export function planRestore(
  asked: readonly Resource[],
  before: Graph,
  after: Graph | undefined,
  options: RestoreOptions = {},
): PlannedRestore {
  return new Planner(asked, before, after).finish(options);
}

class Planner {
  private readonly inputs: Inputs;
  private readonly members: ReadonlySet<Resource>;
  private readonly drafts: Draft[] = [];
  private readonly lost: Unrestorable[] = [];
  private readonly notes = new Set<string>();
  /** The objects that are left to each owner that still exists. */
  private readonly leftTo = new Map<Resource, Resource[]>();

  constructor(
    asked: readonly Resource[],
    private readonly before: Graph,
    private readonly after: Graph | undefined,
  ) {
    this.inputs = new Inputs({ before, after });
    this.members = new Scope(asked, before, this.inputs).members;
    if (this.members.size === 0)
      throw new Failure(`there is nothing to restore: the later capture still holds ${listed(asked.map(nameOf))}`);
    const requests = [...this.members].map(({ id }) => ({ id }));
    const effects = new Map(
      simulate(deletionModelOf(before), requests, { unblocked: true }).effects.map((each) => [each.id, each]),
    );
    // A resource that stands for an object of this cluster destroys that object.
    const destroyers = new Set(
      [...effects.values()].flatMap(({ id, via, loss }) => {
        const object = before.index.get(id);
        return loss === 'external' && object && !adoptionOf(object, before) && !after?.index.get(id) ? via : [];
      }),
    );
    // An owner that made its cloud resources anew would give them new names, so all between them and the top is restored.
    const aboveExternal = new Set<Resource>();
    const others: Resource[] = [];
    for (const object of this.members) {
      const adoption = adoptionOf(object, before);
      const { loss, lost, lostBecause = '' } = effects.get(object.id) ?? {};
      const isLost = loss === 'external' && lost !== undefined && !after?.index.get(object.id);
      if (isLost) this.lost.push({ id: object.id, what: lost, because: lostBecause, backups: [] });
      if (object.type === CLAIM) this.planClaim(object);
      else if (!adoption) others.push(object);
      else {
        this.drafts.push({
          object,
          stage: isLost || destroyers.has(object.id) ? 'empty' : 'external',
          from: adoption.externalName,
          changes: adoption,
        });
        for (const { owner } of before.chainOf(object)) aboveExternal.add(owner);
      }
      this.noteLivingOwner(object);
    }
    for (const object of others) this.planObject(object, aboveExternal.has(object));
  }

  private noteLivingOwner(object: Resource): void {
    const owner = this.before.ownerOf(object)?.owner;
    const isAlive = owner && !this.members.has(owner) && this.isRecreatedByOwner(object);
    if (isAlive && this.before.whySystemGenerated(object) === undefined) append(this.leftTo, owner, object);
  }

  /** A Helm release that is gone makes nothing again, unless a deployer installs it. */
  private isRecreatedByOwner(object: Resource): boolean {
    const link = this.before.ownerOf(object);
    if (!link || link.droppedFromInventory !== undefined) return false;
    const { owner, collected, reconcilePolicy } = link;
    if (owner.derived) return !this.members.has(owner) || this.before.ownerOf(owner) !== undefined;
    if (!isPresent(owner)) return owner.absence?.state === 'not-captured' && collected === undefined;
    return reconcilePolicy?.restores !== 'never' || this.before.controllerOf(link.system)?.deployer !== undefined;
  }

  private planObject(object: Resource, isAboveExternal: boolean): void {
    if (object.derived && !this.before.ownerOf(object))
      this.notes.add(
        `The objects of ${nameOf(object)} come back without Helm's records. Install the same chart under that name, and Helm adopts them.`,
      );
    if (object.derived || this.before.whySystemGenerated(object) !== undefined || object.type === 'Node') return;
    if (!isAboveExternal && this.isRecreatedByOwner(object)) {
      if (object.type === 'Secret' && this.before.ownerOf(object)?.collected)
        this.notes.add(
          `${nameOf(object)} is left to its owner, which may generate a password that the old data does not have.`,
        );
      return;
    }
    if (object.type === SNAPSHOT) {
      this.notes.add(`${nameOf(object)} is left out, because it would take a new snapshot.`);
      return;
    }
    if (object.type === 'Job.batch') {
      this.notes.add(`${nameOf(object)} is left out, because it would run again.`);
      return;
    }
    if (getString(object.body, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Delete')
      this.notes.add(`${nameOf(object)} still has whenDeleted: Delete, so deleting it again deletes its claims again.`);
    const isContainer = object.type === 'Namespace' || object.type === CRD;
    // A webhook whose server is not running yet would refuse the objects after it.
    const isPassive =
      isBuiltInGroup(object.group) && !podTemplateOf(object) && !/^(?:admission|api)registration\./.test(object.group);
    this.drafts.push({ object, stage: isContainer ? 'container' : isPassive ? 'configuration' : 'workload' });
  }

  private planClaim(claim: Resource): void {
    const { before, after } = this;
    const volumeName = getString(claim.body, 'spec', 'volumeName');
    if (volumeName === undefined) {
      if (!this.isRecreatedByOwner(claim)) this.drafts.push({ object: claim, stage: 'configuration' });
      return;
    }
    const { volume } = bindingOf(claim, before.index);
    const from = `PersistentVolume/${volumeName}`;
    const isRetained = volume !== undefined && reclaimPolicyOf(volume) === 'Retain';
    const isShownGone = !after?.index.get(from) && after?.index.collected('PersistentVolume', '') !== undefined;
    // Where no capture has the volume, the script looks for it, and stops if it is not there.
    if (after?.index.get(from) ?? (isRetained || (!volume && !isShownGone))) {
      if (volume && isShownGone) {
        this.drafts.push({ object: volume, stage: 'volume' });
        this.notes.add(`${nameOf(volume)} was deleted while its policy was Retain. Check that its disk still exists.`);
      }
      this.drafts.push({ object: claim, stage: 'claim', from, changes: { spec: { volumeName } } });
      return;
    }
    const backups = this.inputs.backupsOf(claim, (backup) => this.members.has(backup));
    const because = isShownGone
      ? 'its volume is gone'
      : 'its volume had the reclaim policy Delete (pass --after to check)';
    this.lost.push({ id: from, what: `the data of volume claim ${claim.namespace}/${claim.name}`, because, backups });
    const snapshot = backups.find(({ id }) => id.startsWith(`${SNAPSHOT}/`));
    const ref = snapshot && parseId(snapshot.id);
    const changes = ref && { spec: { dataSource: { apiGroup: ref.group, kind: ref.kind, name: ref.name } } };
    this.drafts.push({ object: claim, stage: snapshot ? 'snapshot' : 'empty', from: snapshot?.id, changes });
  }

  /** A deployer that finds its marks on an object that is not in Git would prune it again. It adopts one without them. */
  private findDeployerMarks(object: Resource): (string | number)[] {
    const link = this.before.ownerOf(object);
    if (!link || link.owner.derived || !this.before.controllerOf(link.system)?.deployer) return [];
    return link.proofs.flatMap(({ object: holder, path: [first, , key] }) =>
      holder === object && first === 'metadata' ? (key ?? []) : [],
    );
  }

  finish({ includeSecrets }: RestoreOptions): PlannedRestore {
    const { before, after } = this;
    const depthOf = ({ object }: Draft): number => before.chainOf(object).length;
    // What an owner is to adopt comes before that owner.
    const drafts = this.drafts.sort(
      (a, b) =>
        STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) ||
        depthOf(b) - depthOf(a) ||
        compareText(a.object.id, b.object.id),
    );
    const manifests = new Map<string, JsonObject>();
    const steps = drafts.map(({ object, stage, from, changes }, position): RestoreStep => {
      const number = String(position + 1).padStart(Math.max(2, String(drafts.length).length), '0');
      const name = [number, object.kind, object.namespace, object.name].filter(Boolean).join('-');
      const file = `${name
        .toLowerCase()
        .replace(/[^a-z\d.-]/g, '_')
        .slice(0, 200)}.yaml`;
      const whole = toManifest(object, { ...changes, without: this.findDeployerMarks(object) });
      const manifest = includeSecrets ? whole : concealBody(before, object, whole);
      manifests.set(file, manifest);
      const isUnknown = holdsRedacted(whole) || object.annotations[UNREADABLE] !== undefined;
      if (isUnknown) this.notes.add(`The capture does not have all of ${nameOf(object)}: it is redacted or encrypted.`);
      const incomplete = isUnknown || (!includeSecrets && JSON.stringify(manifest).includes(MASK));
      return { stage, id: object.id, file, from, incomplete: incomplete || undefined };
    });
    const elsewhere = [...this.leftTo].map(([owner, objects]) => ({
      id: owner.id,
      objects: objects.map(({ id }) => id).sort(),
      ...toAdvice(adviseOn(owner, objects, before, after)),
    }));
    if (!after)
      this.notes.add('Without --after, what is gone is predicted. The script leaves alone whatever still exists.');
    const plan: RestorePlan = {
      steps,
      elsewhere: elsewhere.sort((a, b) => compareText(a.id, b.id)),
      lost: this.lost.sort((a, b) => compareText(a.id, b.id)),
      notes: [...this.notes].sort(),
      clusterUid: before.index.get('Namespace/kube-system')?.uid,
    };
    return { plan, manifests };
  }
}
