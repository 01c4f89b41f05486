import { caveat, finalizer, spared, type DeletionFact, type Loss } from '../../graph/deletion-facts.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { getList, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { nameOf, shellWord } from '../../model/words.js';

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
    node: pod,
    because: `${nameOf(pod)} still mounts it`,
    proof: proof(pod, ['spec', 'volumes', position], `names the claim ${volumeClaim.name}`),
    remedy: `Back the data up if it matters. The claim goes as soon as ${nameOf(pod)} does, even by a restart.`,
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
  const volume = name === undefined ? undefined : index.find(refTo('PersistentVolume', '', name));
  if (volume) {
    const policy = getString(volume.body, ...POLICY) ?? 'Retain';
    const says = proof(volume, POLICY, `is ${policy}`);
    if (policy === 'Retain') return [spared(volume, 'its reclaim policy is Retain, so it is only released', says)];
    if (policy === 'Delete') return [{ is: 'follower', node: volume, because: 'its claim goes', proof: says }];
    return [
      {
        is: 'destroys',
        ...volumeLoss(volume.name, volumeClaim),
        because: `the reclaim policy is ${policy}`,
        proof: says,
      },
    ];
  }
  const className = getString(volumeClaim.body, 'spec', 'storageClassName') ?? '';
  const storageClass = index.find(refTo('StorageClass.storage.k8s.io', '', className));
  if (getString(storageClass?.body, 'reclaimPolicy') === 'Retain') return [];
  return [
    {
      is: 'destroys',
      ...volumeLoss(name, volumeClaim),
      because: 'a provisioned volume goes with its claim by default',
    },
    caveat('A PersistentVolume was not captured, so its reclaim policy is taken to be Delete.'),
  ];
}

function volumeLoss(name: string | undefined, volumeClaim: { namespace: string; name: string }): Loss {
  const patch = `'{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'`;
  return {
    kind: 'volume',
    what: `the data of volume claim ${volumeClaim.namespace}/${volumeClaim.name}`,
    remedy:
      name === undefined
        ? 'Set the reclaim policy of its volume to Retain.'
        : { text: 'Make the volume outlive its claim:', command: `kubectl patch pv ${shellWord(name)} -p ${patch}` },
  };
}

export function volumeDeletion(volume: Resource, { index }: Graph): DeletionFact[] {
  const reference = (key: string): string => getString(volume.body, 'spec', 'claimRef', key) ?? '';
  const ref = refTo('PersistentVolumeClaim', reference('namespace'), reference('name'));
  const bound = getString(volume.body, 'status', 'phase') === 'Bound' ? [index.resolve(ref, volume)] : [];
  const holds = bound.map((node) => ({
    node,
    because: `it is bound to ${nameOf(node)}`,
    proof: proof(volume, ['spec', 'claimRef'], `names ${nameOf(node)}`),
    remedy: `It goes when ${nameOf(node)} does. Check its reclaim policy first.`,
  }));
  const facts: DeletionFact[] = [finalizer('kubernetes.io/pv-protection', { holds })];
  if (getString(volume.body, ...POLICY) === 'Delete' && ref.name !== '') {
    const because = 'its reclaim policy is Delete';
    facts.push({ is: 'destroys', ...volumeLoss(volume.name, ref), because, proof: proof(volume, POLICY, 'is Delete') });
  }
  return facts;
}
