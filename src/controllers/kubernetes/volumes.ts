import { caveat, finalizer, keeps, type DeletionFact, type Loss } from '../../graph/deletion-facts.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { getField, getList, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import type { Remedy } from '../../model/remedy.js';
import { nameOf, shellWord } from '../../model/words.js';
import { hasRetainingClass } from '../shared/storage-classes.js';
import { claimRefOf, predictBinding, reclaimPolicyOf } from './volume-binding.js';

const POLICY = ['spec', 'persistentVolumeReclaimPolicy'];

const mounts = memoized((index: Index) => {
  const found = new Map<string, { pod: Resource; position: number }[]>();
  for (const pod of index.ofType('Pod')) {
    // A Pod that was never scheduled does not hold a claim.
    if (getString(pod.body, 'spec', 'nodeName') === undefined) continue;
    getList(pod.body, 'spec', 'volumes').forEach((volume, position) => {
      const name = getString(volume, 'persistentVolumeClaim', 'claimName');
      if (name !== undefined) append(found, `${pod.namespace}/${name}`, { pod, position });
    });
  }
  return found;
});

export function volumeClaimDeletion(volumeClaim: Resource, { index }: Graph): DeletionFact[] {
  const holds = (mounts(index).get(`${volumeClaim.namespace}/${volumeClaim.name}`) ?? []).map(({ pod, position }) => ({
    object: pod,
    because: `${nameOf(pod)} still mounts it`,
    proof: proof(pod, ['spec', 'volumes', position], `names the claim ${volumeClaim.name}`),
    remedy: `Back the data up if it matters. The claim is deleted as soon as ${nameOf(pod)} is, even if that is only to restart it.`,
  }));
  const facts: DeletionFact[] = [finalizer('kubernetes.io/pvc-protection', { holds })];
  if (volumeClaim.live && !index.collected('Pod', volumeClaim.namespace)) {
    facts.push(
      caveat(`Pods were not captured in ${volumeClaim.namespace}; one that mounts a claim would hold up its deletion.`),
    );
  }
  return [...facts, ...boundVolumeFacts(volumeClaim, index)];
}

function boundVolumeFacts(volumeClaim: Resource, index: Index): DeletionFact[] {
  const name = getString(volumeClaim.body, 'spec', 'volumeName');
  if (name === undefined && volumeClaim.live && isPresent(volumeClaim)) return [];
  const volume =
    name === undefined
      ? predictBinding(volumeClaim, index)
      : index.find(refTo('PersistentVolume', '', name), volumeClaim);
  if (volume) {
    const policy = reclaimPolicyOf(volume);
    const says = proof(volume, POLICY, `is ${policy}`);
    if (policy === 'Retain') return [keeps(volume, 'its reclaim policy is Retain, so it is only released', says)];
    if (policy === 'Delete')
      return [{ is: 'deleted-after', object: volume, because: 'its claim is deleted', proof: says }];
    return [
      {
        is: 'destroys',
        ...volumeLoss(volume.name, volumeClaim),
        because: `the reclaim policy is ${policy}`,
        proof: says,
      },
    ];
  }
  if (hasRetainingClass(volumeClaim, index)) return [];
  // With no class, the volume was made by hand, and such a volume is retained by default.
  if (getField(volumeClaim.body, 'spec', 'storageClassName') === '' && !volumeClaim.live)
    return [
      caveat(`${nameOf(volumeClaim)} has no StorageClass, so its volume is assumed to have the reclaim policy Retain.`),
    ];
  return [
    {
      is: 'destroys',
      ...volumeLoss(name, volumeClaim),
      because: 'a provisioned volume is deleted with its claim by default',
    },
    caveat('A PersistentVolume was not captured, so its reclaim policy is assumed to be Delete.'),
  ];
}

function volumeLoss(name: string | undefined, volumeClaim: { namespace: string; name: string }): Loss {
  return {
    kind: 'volume',
    what:
      volumeClaim.name === ''
        ? `the data of volume ${name ?? ''}`
        : `the data of volume claim ${volumeClaim.namespace}/${volumeClaim.name}`,
    remedy: adviseRetaining(name, volumeClaim),
  };
}

/** Without a capture, the name of the volume is only in the cluster, so the command looks it up. */
function adviseRetaining(volume: string | undefined, { namespace, name }: { namespace: string; name: string }): Remedy {
  const patch = (target: string): string =>
    `kubectl patch pv ${target} -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'`;
  if (volume !== undefined) return { text: 'Make the volume outlive its claim:', command: patch(shellWord(volume)) };
  const inNamespace = namespace === '' ? '--all-namespaces' : `-n ${shellWord(namespace)}`;
  // The name of an inferred claim is in brackets, and only describes it.
  if (name.startsWith('('))
    return [
      { text: 'Find the volume of the claim:', command: `kubectl get pvc ${inNamespace}` },
      { text: 'Make that volume outlive its claim:', command: patch('VOLUME') },
    ];
  const lookUp = `"$(kubectl get pvc ${shellWord(name)} ${inNamespace} -o jsonpath='{.spec.volumeName}')"`;
  return { text: `Make the volume of ${namespace}/${name} outlive its claim:`, command: patch(lookUp) };
}

export function volumeDeletion(volume: Resource, { index }: Graph): DeletionFact[] {
  const ref = claimRefOf(volume);
  const bound = getString(volume.body, 'status', 'phase') === 'Bound' ? [index.resolve(ref, volume)] : [];
  const holds = bound.map((object) => ({
    object,
    because: `it is bound to ${nameOf(object)}`,
    proof: proof(volume, ['spec', 'claimRef'], `names ${nameOf(object)}`),
    remedy: `It is deleted when ${nameOf(object)} is. Check its reclaim policy first.`,
  }));
  const facts: DeletionFact[] = [finalizer('kubernetes.io/pv-protection', { holds })];
  // A live volume that was never claimed holds no data. A manifest does not show whether it was.
  if (reclaimPolicyOf(volume) === 'Delete' && (ref.name !== '' || !volume.live)) {
    const because = 'its reclaim policy is Delete';
    facts.push({ is: 'destroys', ...volumeLoss(volume.name, ref), because, proof: proof(volume, POLICY, 'is Delete') });
  }
  return facts;
}
