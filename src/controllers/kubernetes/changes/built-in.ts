import { drop, type Consequence, type Merge, type Update } from '../../../graph/change-facts.js';
import { proof } from '../../../model/evidence.js';
import { getNumber, getBoolean, getString, type Json } from '../../../model/json.js';
import { immutableFields, onceApplied } from '../../shared/applying.js';
import { IMMUTABLE } from '../../shared/immutable-fields.js';
import { claimsOfSpec } from '../../shared/requested-claims.js';
import { parseQuantity } from '../../../model/quantity.js';
import { replacedPods } from './rollout.js';

export function builtInConsequences(edit: Update, merge: Merge): Consequence[] {
  const { type, body } = edit.after;
  const old = edit.live ?? edit.before;
  if (!old) return [];
  const isImmutable = (type === 'ConfigMap' || type === 'Secret') && getBoolean(old.body, 'immutable') === true;
  // A finished Job may have been deleted, so only a live one shows that there is something to update.
  const job = type === 'Job.batch' && edit.live ? ['spec.template'] : [];
  // An encrypted value changes whenever its file is encrypted again.
  const content = isImmutable && body.sops === undefined ? ['data', 'binaryData'] : [];
  return [
    ...immutableFields(edit, [...(IMMUTABLE.get(type) ?? []), ...job, ...content]),
    ...(type === 'PersistentVolumeClaim' ? refusedShrink(edit, old.body) : []),
    ...(type === 'StatefulSet.apps' ? deletedByScaleDown(edit, merge) : []),
    ...replacedPods(edit, merge),
  ];
}

function refusedShrink({ after }: Update, old: Json): Consequence[] {
  const path = ['spec', 'resources', 'requests', 'storage'];
  // A request may be lowered again after an expansion that failed, but not below what the volume has.
  const had = parseQuantity(getString(old, 'status', 'capacity', 'storage') ?? getString(old, ...path));
  const wanted = parseQuantity(getString(after.body, ...path));
  return wanted < had && wanted < parseQuantity(getString(old, ...path))
    ? [{ is: 'immutable', path, message: 'a volume claim cannot shrink' }]
    : [];
}

function deletedByScaleDown(edit: Update, merge: Merge): Consequence[] {
  const { before, live, after } = edit;
  const spec = onceApplied(edit, 'spec');
  if (getString(spec, 'persistentVolumeClaimRetentionPolicy', 'whenScaled') !== 'Delete') return [];
  const endOf = (fields: Json | undefined): number =>
    (getNumber(fields, 'ordinals', 'start') ?? 0) + (getNumber(fields, 'replicas') ?? 1);
  const captured = ((live && merge.cluster?.childrenOf(live)) ?? [])
    .filter(({ type }) => type === 'Pod' || type === 'PersistentVolumeClaim')
    .filter(({ name }) => Number(name.slice(name.lastIndexOf('-') + 1)) >= endOf(spec));
  // Where no capture shows the claims of the removed Pods, those of the templates stand in for them.
  const isUnseen = before && endOf(before.body.spec) > endOf(spec) && captured.every(({ type }) => type === 'Pod');
  const says = proof(after, ['spec', 'replicas'], 'is lowered, and whenScaled is Delete');
  return [...captured, ...(isUnseen ? claimsOfSpec(before, merge.before) : [])].map((object) =>
    drop(object, live ?? after, { outcome: 'deleted', because: 'its StatefulSet is scaled down', proof: says }),
  );
}
