// Which Velero backups hold a volume claim. The fields are in https://velero.io/docs/main/api-types/backup/
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { getBoolean, getField, getList, getString, getStrings, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { labelSelector } from '../../model/selector.js';
import { parseTime } from '../../model/time.js';
import { shellWord } from '../../model/words.js';

export interface VeleroBackup {
  readonly backup: Resource;
  readonly time: string | undefined;
  /** A record of Velero's names this very claim. Otherwise the backup only asked for it. */
  readonly confirmed: boolean;
  readonly proof: Proof;
  /** Shows what the backup holds. */
  readonly command: string;
}

const BACKUP_NAME = 'velero.io/backup-name';
const CLAIM_RESOURCE = /^(?:\*|pvc|persistentvolumeclaims?)$/i;

/** The finished copies of single volumes, by the uid of their claim. */
const volumeCopies = memoized((index: Index) =>
  groupBy(
    [...index.ofType('PodVolumeBackup.velero.io'), ...index.ofType('DataUpload.velero.io')].filter(
      ({ body }) => getString(body, 'status', 'phase') === 'Completed',
    ),
    ({ labels }) => labels['velero.io/pvc-uid'],
  ),
);

/** The backups in the index that hold the claim's data, or were asked to. The claim may come from an earlier capture. */
export function veleroBackupsOf(claim: Resource, index: Index): VeleroBackup[] {
  const copies = claim.uid === undefined ? [] : (volumeCopies(index).get(claim.uid) ?? []);
  const created = parseTime(getString(claim.body, 'metadata', 'creationTimestamp')) ?? 0;
  return index.ofType('Backup.velero.io').flatMap((backup) => {
    const { spec, status } = backup.body;
    const time = getString(status, 'startTimestamp') ?? getString(status, 'completionTimestamp');
    const isExpired = (index.ageOf(parseTime(getString(status, 'expiration'))) ?? 0) > 0;
    if (isExpired || !/^(?:Completed|PartiallyFailed)$/.test(getString(status, 'phase') ?? '')) return [];
    const found = { backup, time, command: `velero backup describe ${shellWord(backup.name)} --details` };
    const copy = copies.find(({ labels }) => labels[BACKUP_NAME] === backup.name);
    if (copy) return { ...found, confirmed: true, proof: proof(copy, ['status', 'phase'], 'is Completed') };
    if ((parseTime(time) ?? 0) < created || !selects(spec, claim) || !copiedVolumes(backup)) return [];
    return { ...found, confirmed: false, proof: proof(backup, ['spec'], `selects ${claim.namespace}/${claim.name}`) };
  });
}

/** A backup with no snapshot and no file copy holds only the claim's manifest. */
function copiedVolumes({ body: { spec, status } }: Resource): boolean {
  const snapshots = ['volumeSnapshotsCompleted', 'csiVolumeSnapshotsCompleted', 'backupItemOperationsCompleted'];
  return getBoolean(spec, 'defaultVolumesToFsBackup') === true || snapshots.some((key) => getField(status, key));
}

function selects(spec: Json | undefined, { namespace, labels }: Resource): boolean {
  const passes = (filter: string, matches: (entry: string) => boolean): boolean => {
    const included = getStrings(spec, `included${filter}`);
    return (included.length === 0 || included.some(matches)) && !getStrings(spec, `excluded${filter}`).some(matches);
  };
  const isNamespace = (entry: string): boolean =>
    entry.endsWith('*') ? namespace.startsWith(entry.slice(0, -1)) : entry === namespace;
  const alternatives = getList(spec, 'orLabelSelectors');
  const selectors = alternatives.length > 0 ? alternatives : [getField(spec, 'labelSelector')];
  return (
    labels['velero.io/exclude-from-backup'] !== 'true' &&
    passes('Namespaces', isNamespace) &&
    ['Resources', 'NamespaceScopedResources'].every((filter) => passes(filter, (each) => CLAIM_RESOURCE.test(each))) &&
    selectors.some((selector) => labelSelector(selector)(labels))
  );
}
