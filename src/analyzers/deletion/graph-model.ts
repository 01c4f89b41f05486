// Turns the graph's facts into the simulation's plain data, one object at a time and only when it is reached.
import type { DeletionFact, Finalizer, Obstacle, Reason, Removal } from '../../graph/deletion-facts.js';
import { toEvidence } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { installationsOf } from '../../graph/installations.js';
import { CRD } from '../../model/kind-table.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { getString } from '../../model/json.js';
import { memoized, once } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import { finalizersOf } from './finalizers.js';
import { idlenessOf, waitersIn } from './standstill.js';
import type { Block, Order, DeletionSpec, Restorer, Why, Work, DeletionModel } from './model.js';

/** What goes without saying when its owner goes. */
const MINOR_KINDS = new Set(['Pod', 'ReplicaSet']);

export const deletionModelOf = memoized((graph: Graph) => new GraphDeletionModel(graph));

export class GraphDeletionModel implements DeletionModel {
  private readonly nodes = new Map<string, Resource>();
  private readonly profiles = new Map<string, DeletionSpec>();
  private readonly crds: ReadonlyMap<string, Resource>;

  private readonly waiters = once(() => waitersIn(this.graph));
  private readonly runs = new Map<Resource, string[]>();

  constructor(private readonly graph: Graph) {
    for (const { title, images = [] } of graph.controllers) {
      for (const { workload } of images.flatMap((image) => installationsOf(image, graph.index))) {
        this.runs.set(workload, [
          `${nameOf(workload)} runs ${title}. Until it is back, its objects are not reconciled and cannot be deleted.`,
        ]);
      }
    }
    const typeOf = ({ body }: Resource): string =>
      `${getString(body, 'spec', 'names', 'kind') ?? ''}.${getString(body, 'spec', 'group') ?? ''}`;
    this.crds = new Map(graph.index.ofType(CRD).map((crd) => [typeOf(crd), crd]));
  }

  /** Stand-ins are not in the index, so each is remembered when its id is handed out. */
  idOf(node: Resource): string {
    if (!this.nodes.has(node.id) && !(node.absence && this.graph.index.get(node.id))) this.nodes.set(node.id, node);
    return node.id;
  }

  nodeOf(id: string): Resource | undefined {
    return this.nodes.get(id) ?? this.graph.index.get(id);
  }

  specOf(id: string): DeletionSpec {
    let profile = this.profiles.get(id);
    if (!profile) {
      const node = this.nodeOf(id);
      const links = node && this.linksOf(node);
      this.profiles.set(
        id,
        (profile = node && links ? { ...links, ...this.rulesOf(node, links) } : { notCaptured: true }),
      );
    }
    return profile;
  }

  private linksOf(node: Resource): DeletionSpec {
    const { graph } = this;
    const claims = graph.claimsOn(node).filter(({ owner }) => !isGone(owner));

    const namespace = node.namespace === '' ? [] : [`Namespace/${node.namespace}`];
    const crd = this.crds.get(node.type);
    return {
      notCaptured: node.absence !== undefined,
      minor: graph.whySystemGenerated(node) !== undefined || (MINOR_KINDS.has(node.kind) && claims.length > 0),
      terminating:
        node.deletedAt === undefined
          ? undefined
          : node.finalizers.includes('foregroundDeletion')
            ? 'foreground'
            : node.finalizers.includes('orphan')
              ? 'orphan'
              : 'background',
      idle: graph.claimsBy(node).length > 0 ? idlenessOf(node, graph) : undefined,
      awaitedBy: this.waiters()
        .get(node)
        ?.map(({ id }) => id),
      containers: [...namespace, ...(crd ? [crd.id] : [])],
      needs: graph.requiredDependenciesOf(node).map(({ target }) => this.idOf(target)),
      users: graph
        .neededBy(node)
        .filter(({ weight }) => weight !== 'optional')
        .map(({ object, role, weight, without, proof }) => ({
          id: this.idOf(object),
          vital: weight === 'required',
          ...why({ because: `without its ${role}, ${without ?? 'it fails'}`, proof }),
        })),
      owners: claims.flatMap(({ owner, collected }) => (collected ? this.idOf(owner) : [])),
      dependents: graph.claimsBy(node).flatMap(({ child, collected, proofs }) => {
        if (!collected || child === node) return [];
        const proof = proofs.find(({ path }) => path[1] === 'ownerReferences') ?? proofs[0];
        return {
          id: this.idOf(child),
          blocking: collected === 'blocking',
          ...why({ because: 'garbage collection', proof }),
        };
      }),
      restorers: claims.flatMap(
        ({ owner, reconcilePolicy, droppedFromInventory: lapsed, standing, strength }): Restorer[] => {
          if (
            !reconcilePolicy ||
            reconcilePolicy.restores === 'never' ||
            lapsed ||
            standing === 'copied' ||
            standing === 'self' ||
            strength === 'hint'
          )
            return [];
          return [
            {
              id: this.idOf(owner),
              restores: reconcilePolicy.restores,
              duringDeletion: reconcilePolicy.duringDeletion,
              because: reconcilePolicy.when,
            },
          ];
        },
      ),
    };
  }

  private rulesOf(node: Resource, { restorers = [] }: DeletionSpec): DeletionSpec {
    const facts = this.graph.ask(node, (kind) => kind.deletion?.(node, this.graph));
    const of = <K extends DeletionFact['is']>(is: K): Extract<DeletionFact, { is: K }>[] =>
      facts.filter((fact): fact is Extract<DeletionFact, { is: K }> => fact.is === is);
    const { work, caveats } = finalizersOf(node, facts, this.graph);
    const [destroys] = of('destroys');
    const unseenOwner = this.graph
      .claimsOn(node)
      .find(({ owner, collected }) => collected && owner.absence?.state === 'not-captured');
    const shared = unseenOwner && this.graph.claimsOn(node).filter(({ collected }) => collected).length > 1;
    return {
      work: work.map((each) => this.workOf(each)),
      guards: of('guard').map((guard) => this.blockOf(guard)),
      followers: this.ordersOf(of('follower')),
      spared: of('spared').flatMap((fact) => (isGone(fact.node) ? [] : { id: this.idOf(fact.node), ...why(fact) })),
      destroys: destroys && { kind: destroys.kind, what: destroys.what, remedy: destroys.remedy, ...why(destroys) },
      returns: of('returns').find(({ by }) => !by)?.because,
      restorers: [
        ...restorers,
        ...of('returns').flatMap(({ by, because }): Restorer[] =>
          by ? [{ id: this.idOf(by), restores: 'always', because }] : [],
        ),
      ],
      caveats: [
        ...of('caveat').map(({ text: said }) => said),
        ...caveats,
        ...(this.runs.get(node) ?? []),
        ...(shared ? [`${nameOf(unseenOwner.owner)} was not captured, and is taken to exist.`] : []),
      ],
    };
  }

  private workOf({ name, implicit, blocked, needs, creates, steps, waits, holds, order, loss }: Finalizer): Work {
    return {
      ...{ name, implicit, creates, waits, order },
      blocked: blocked && this.blockOf(blocked),
      needs: needs?.flatMap((need) => (need.absence ? [] : this.idOf(need))),
      steps: steps?.map((step) => this.ordersOf(step)),
      holds: holds?.flatMap((hold) => (isGone(hold.node) ? [] : { ...this.blockOf(hold), id: this.idOf(hold.node) })),
      loss: loss && { kind: loss.kind, what: loss.what, remedy: loss.remedy, ...why(loss) },
    };
  }

  private ordersOf(removals: readonly Removal[]): Order[] {
    return removals.flatMap((each) =>
      isGone(each.node) ? [] : { id: this.idOf(each.node), cascade: each.cascade, loss: each.loss, ...why(each) },
    );
  }

  private blockOf(obstacle: Obstacle): Block {
    return {
      id: obstacle.node && this.idOf(obstacle.node),
      remedy: obstacle.remedy,
      cause: obstacle.cause,
      ...why(obstacle),
    };
  }
}

function why({ because, proof }: Reason): Why {
  return { because, evidence: proof && toEvidence(proof) };
}
