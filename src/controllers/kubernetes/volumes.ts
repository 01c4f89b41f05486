import { caveat, finalizer, spared, type DeletionFact, type Loss } from '../../graph/deletion-facts.js';
import { proof } from '../../graph/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Node } from '../../graph/node.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { list, text } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { nameOf, shellWord } from '../../model/words.js';

const POLICY = ['spec', 'persistentVolumeReclaimPolicy'];

const mounts = memoized((index: Index) => {
  const found = new Map<string, { pod: Node; position: number }[]>();
  for (const pod of index.ofType('Pod')) {
    // A Pod that was never scheduled does not hold a claim.
    if (text(pod.body, 'spec', 'nodeName') === undefined) continue;
    list(pod.body, 'spec', 'volumes').forEach((volume, position) => {
      const name = text(volume, 'persistentVolumeClaim', 'claimName');
      if (name !== undefined) append(found, `${pod.namespace}/${name}`, { pod, position });
    });
  }
  return found;
});

export function volumeClaimDeletion(volumeClaim: Node, { index }: Graph): DeletionFact[] {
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

function boundVolumeFacts(volumeClaim: Node, index: Index): DeletionFact[] {
  const name = text(volumeClaim.body, 'spec', 'volumeName');
  if (name === undefined && volumeClaim.live && isPresent(volumeClaim)) return [];
  const volume = name === undefined ? undefined : index.find(refTo('PersistentVolume', '', name));
  if (volume) {
    const policy = text(volume.body, ...POLICY) ?? 'Retain';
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
  const className = text(volumeClaim.body, 'spec', 'storageClassName') ?? '';
  const storageClass = index.find(refTo('StorageClass.storage.k8s.io', '', className));
  if (text(storageClass?.body, 'reclaimPolicy') === 'Retain') return [];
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
        : `kubectl patch pv ${shellWord(name)} -p ${patch}`,
  };
}

export function volumeDeletion(volume: Node, { index }: Graph): DeletionFact[] {
  const reference = (key: string): string => text(volume.body, 'spec', 'claimRef', key) ?? '';
  const ref = refTo('PersistentVolumeClaim', reference('namespace'), reference('name'));
  const bound = text(volume.body, 'status', 'phase') === 'Bound' ? [index.resolve(ref, volume)] : [];
  const holds = bound.map((node) => ({
    node,
    because: `it is bound to ${nameOf(node)}`,
    proof: proof(volume, ['spec', 'claimRef'], `names ${nameOf(node)}`),
    remedy: `It goes when ${nameOf(node)} does. Check its reclaim policy first.`,
  }));
  const facts: DeletionFact[] = [finalizer('kubernetes.io/pv-protection', { holds })];
  if (text(volume.body, ...POLICY) === 'Delete' && ref.name !== '') {
    const because = 'its reclaim policy is Delete';
    facts.push({ is: 'destroys', ...volumeLoss(volume.name, ref), because, proof: proof(volume, POLICY, 'is Delete') });
  }
  return facts;
}
