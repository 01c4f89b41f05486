import { caveat, finalizer, spared, type DeletionFact, type Removal } from '../../graph/deletion-facts.js';
import { finalizerProof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { installationsOf, findControllerWorkload } from '../../graph/installations.js';
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import { groupBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';
import { definitionOf } from './definitions.js';
import { membersOf, nodeOrderOf } from './members.js';
import { FINALIZER, MEMBER_KINDS, NODE_ID } from './names.js';

export const IMAGES = ['kro', 'kro/controller'];

/** The finalizer deletes the children, so neither suspension nor `--cascade=orphan` spares them. */
export function instanceDeletion(instance: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const members = membersOf(instance, graph);
  if (instance.live && !instance.finalizers.includes(FINALIZER)) {
    return members.map((node) => spared(node, 'its instance has no kro finalizer'));
  }
  const { definition } = definitionOf(instance, index);
  const order = nodeOrderOf(definition, index);
  const layerOf = ({ annotations, labels }: Resource): number =>
    Number(annotations['internal.kro.run/apply-order']) || order.indexOf(labels[NODE_ID] ?? '');
  const removal = (node: Resource): Removal => ({
    node,
    because: 'kro deletes it',
    proof: finalizerProof(instance, FINALIZER),
  });
  const steps = [...groupBy(members, layerOf)].sort(([a], [b]) => b - a).map(([, nodes]) => nodes.map(removal));
  const facts: DeletionFact[] = [
    finalizer(FINALIZER, { steps, waits: true, needs: [definition, ...findControllerWorkload(IMAGES, index)] }),
  ];
  const unseen = (instance.annotations[MEMBER_KINDS]?.split(',') ?? []).filter(
    (type) =>
      type !== '' &&
      !members.some((member) => member.type === type) &&
      !index.collected(type, index.kinds.isNamespaced(type) === false ? '' : instance.namespace),
  );
  if (unseen.length > 0)
    facts.push(caveat(`${nameOf(instance)} also has children of kinds that were not captured: ${listed(unseen)}.`));
  return facts;
}

export function definitionDeletion(definition: Resource, graph: Graph): DeletionFact[] {
  const crds = graph.childrenOf(definition).filter(({ type }) => type === CRD);
  const installations = IMAGES.flatMap((image) => installationsOf(image, graph.index));
  const work = finalizer(FINALIZER, { needs: findControllerWorkload(IMAGES, graph.index) });
  if (installations.some(({ args }) => args.some((arg) => /^--allow-crd-deletion(=true)?$/.test(arg)))) {
    return [
      work,
      ...crds.map((node) => ({ is: 'follower' as const, node, because: 'kro runs with --allow-crd-deletion' })),
    ];
  }
  const doubt = caveat(
    "kro's own Deployment was not captured. With --allow-crd-deletion it would also delete the CRD.",
  );
  return [
    work,
    ...crds.map((crd) => spared(crd, 'kro leaves the CRD by default')),
    ...(installations.length === 0 ? [doubt] : []),
  ];
}
