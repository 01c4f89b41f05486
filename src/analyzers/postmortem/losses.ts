// What each deletion destroyed, and what it left.
import { claimRefOf, reclaimPolicyOf } from '../../controllers/kubernetes/volume-binding.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { proof, toEvidence } from '../../model/evidence.js';
import { formatId, parseId } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { append, groupBy } from '../../model/order.js';
import { named, nameOf } from '../../model/words.js';
import { bindingOf } from '../backups/volume-backups.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import { simulate } from '../deletion/simulate.js';
import { changesOnlyMetadata, isFromController } from '../history/audit.js';
import type { IncidentLoss, Survivor } from './answer.js';
import { isUnclaimed } from './deletions.js';
import { findPolicyChange } from './edits.js';
import { claimOf } from './links.js';
import { CLAIM, isSameObject, rootOf, VOLUME, type Deletion, type Inputs } from './records.js';
import { findFinalizerRemoval } from './requests.js';

const POLICY = 'persistentVolumeReclaimPolicy';

export class Aftermath {
  readonly losses = new Map<Deletion, IncidentLoss[]>();
  readonly survivors = new Map<Deletion, Survivor[]>();
  /** The volumes that each deleted claim left. */
  readonly released = new Map<Deletion, string[]>();
  /** The deletions of objects from before, by id. */
  private readonly captured: Map<string, Deletion>;

  constructor(
    deletions: readonly Deletion[],
    private readonly inputs: Inputs,
  ) {
    this.captured = new Map(deletions.flatMap((each) => (each.object ? [[each.id, each]] : [])));
    const volumes = deletions.filter(({ ref }) => ref.kind === VOLUME);
    for (const volume of volumes) this.judgeVolume(volume);
    const unclaimed = groupBy(inputs.after?.index.ofType(VOLUME).filter(isUnclaimed) ?? [], (volume) =>
      formatId(claimRefOf(volume)),
    );
    const explained = new Set(volumes.map(({ link }) => link?.parent));
    for (const claim of deletions.filter(({ ref, state }) => ref.kind === CLAIM && state !== 'terminating'))
      if (!explained.has(claim) && !(!claim.object && explained.has(rootOf(claim))))
        this.judgeClaim(claim, unclaimed.get(claim.id) ?? []);
    if (inputs.before) this.simulate(inputs.before);
  }

  private lose(deletion: Deletion, loss: Omit<IncidentLoss, 'backups'>): void {
    const object = this.inputs.before?.index.get(loss.id);
    const backups = object ? this.inputs.backupsOf(object, ({ id }) => this.captured.has(id)) : [];
    append(this.losses, deletion, { ...loss, backups });
  }

  /** A volume's policy may have changed since the capture, so the log has the last word on it. */
  private judgeVolume(volume: Deletion): void {
    const { id, object, outline, request, state } = volume;
    const claim = claimOf(volume);
    if (state === 'terminating' || (object && !claim)) return;
    const edit = findPolicyChange(volume);
    const captured = object && reclaimPolicyOf(object);
    const isProvisioners = request !== undefined && isFromController(request, this.inputs.graph);
    const edited = edit && (edit.fields?.find(({ path }) => path[1] === POLICY)?.value ?? (isProvisioners && 'Delete'));
    const policy = getString(outline, POLICY) ?? (edited || captured);
    const size = getString(object?.body, 'spec', 'capacity', 'storage');
    const handle = getString(object?.body, 'spec', 'csi', 'volumeHandle');
    const facts = [size, handle].filter(Boolean).join(', ');
    const whose = claim ? `volume claim ${claim.namespace}/${claim.name}` : `volume ${volume.ref.name}`;
    const what = `the data of ${whose}${facts && ` (${facts})`}`;
    const evidence =
      object && policy === captured ? toEvidence(proof(object, ['spec', POLICY], `is ${captured}`)) : undefined;
    const lose = (verdict: IncidentLoss['state'], because: string): void => {
      this.lose(volume, { id, state: verdict, what, because, evidence });
    };
    if (policy === undefined && isProvisioners)
      lose('destroyed', 'a provisioner deletes a volume once it has destroyed the disk');
    else if (policy === undefined) lose('possible', "no input shows the volume's reclaim policy");
    else if (policy !== 'Delete')
      append(this.survivors, volume, {
        id,
        because: `the reclaim policy was ${policy}, so the disk${handle === undefined ? '' : ` ${handle}`} should still exist`,
      });
    else if (findFinalizerRemoval(volume, this.inputs))
      lose('possible', 'the reclaim policy was Delete, but the finalizers were removed, so the disk may still exist');
    else
      lose(
        'destroyed',
        `the reclaim policy ${captured === undefined || captured === policy ? 'was' : 'had been changed to'} Delete`,
      );
  }

  /** For a claim whose volume is not known to have gone with it. */
  private judgeClaim(claim: Deletion, unclaimed: readonly Resource[]): void {
    const { before, after } = this.inputs;
    const bound = claim.object && before && bindingOf(claim.object, before.index).volume;
    const uid = claim.object?.uid ?? getString(claim.outline, 'uid');
    const left = unclaimed.filter(
      ({ body }) => uid === undefined || (getString(body, 'spec', 'claimRef', 'uid') ?? uid) === uid,
    );
    const isUnseen = bound && !this.captured.has(bound.id) && !after?.index.get(bound.id);
    const what = `the data of volume claim ${claim.ref.namespace}/${claim.ref.name}`;
    for (const volume of isUnseen ? [bound] : left) {
      append(this.released, claim, volume.id);
      const edited = isUnseen
        ? this.inputs
            .writesTo(volume)
            .flatMap(({ fields = [] }) => fields)
            .findLast(({ path }) => path[1] === POLICY)?.value
        : undefined;
      if ((edited ?? reclaimPolicyOf(volume)) === 'Retain')
        append(this.survivors, claim, { id: volume.id, because: `it is Released, and still holds ${what}` });
      else {
        const because = `${nameOf(volume)} still exists, but its reclaim policy is not Retain; set it to Retain at once`;
        this.lose(claim, { id: volume.id, state: 'pending', what, because });
      }
    }
    const rebound = bound && left.length === 0 && after?.index.get(bound.id);
    if (rebound)
      append(this.survivors, claim, { id: rebound.id, because: 'it still exists, and is no longer Released' });
    if (!claim.object && left.length === 0)
      this.lose(claim, { id: claim.id, state: 'possible', what, because: 'no input shows what became of its volume' });
  }

  /** Everything but volumes is judged by the rules that `impact` runs on. */
  private simulate(before: Graph): void {
    const requests = [...this.captured.keys()].map((id) => ({ id, final: true }));
    const { effects, unknown } = simulate(deletionModelOf(before), requests, { unblocked: true });
    const vias = new Map(effects.map(({ id, via }) => [id, via]));
    const nearest = (start: string): Deletion | undefined => {
      const seen = new Set<string>();
      for (let id: string | null | undefined = start; id && !seen.has(id); id = vias.get(id)) {
        if (this.captured.has(id)) return this.captured.get(id);
        seen.add(id);
      }
      return undefined;
    };
    for (const { id, effect, via, lost, lostBecause = '', because, evidence, minor, breaks } of effects) {
      const deletion = nearest(id);
      if (!deletion) continue;
      const isVolume = parseId(id).kind === VOLUME;
      if (lost !== undefined && deletion.state === 'terminating') {
        const waits = `${named(deletion.id)} is Terminating, and ${lostBecause}`;
        if (deletion.id === id || this.survives(id))
          this.lose(deletion, { id, state: 'pending', what: lost, because: waits, evidence });
      } else if (deletion.id === id) {
        if (lost !== undefined && !isVolume && !this.released.has(deletion))
          this.judge(deletion, { id, what: lost, because: lostBecause, evidence });
      } else if (!isVolume && deletion.state !== 'terminating' && this.survives(id)) {
        if (effect === 'kept' && !minor && !(breaks && this.isRepaired(id, via)))
          append(this.survivors, deletion, { id, because, breaks });
        else if (effect !== 'kept' && via === deletion.id && this.inputs.after?.index.get(id))
          append(this.survivors, deletion, { id, because: `it did not go with ${named(via)}` });
      }
    }
    for (const { id, because, evidence, finalizer } of unknown) {
      const deletion = this.captured.get(id);
      if (deletion && !(finalizer !== undefined && findFinalizerRemoval(deletion, this.inputs)))
        this.lose(deletion, { id, state: 'possible', what: `whatever ${named(id)} stood for`, because, evidence });
    }
  }

  private judge(deletion: Deletion, loss: Omit<IncidentLoss, 'backups' | 'state'>): void {
    const { id, object, writes } = deletion;
    const isByFinalizer = this.inputs.specOf(object).finalizers?.some((each) => each.loss?.what === loss.what);
    if (isByFinalizer && findFinalizerRemoval(deletion, this.inputs)) {
      append(this.survivors, deletion, { id, because: `its finalizer was removed, so ${loss.what} may still exist` });
      return;
    }
    const captured = this.inputs.before?.index.time() ?? 0;
    const isEdited = writes.some(
      (write) =>
        /^(?:patch|update)$/.test(write.verb) &&
        write.time > captured &&
        !changesOnlyMetadata(write) &&
        !isFromController(write, this.inputs.graph),
    );
    const because = isEdited ? `${loss.because}, unless an edit since the capture changed that` : loss.because;
    this.lose(deletion, { ...loss, state: 'destroyed', because });
  }

  /** Whether the later capture shows that the object no longer lacks what it needed. */
  private isRepaired(id: string, needed: string | null): boolean {
    const { after } = this.inputs;
    const later = after?.index.get(id);
    if (!after || !later) return false;
    return !after.dependenciesOf(later).some(({ target }) => target.id === needed && target.absence);
  }

  private survives(id: string): boolean {
    const { before, after } = this.inputs;
    const [earlier, later] = [before?.index.get(id), after?.index.get(id)];
    if (!earlier || earlier.derived || this.captured.has(id)) return false;
    return !later || isSameObject(earlier, later);
  }
}
