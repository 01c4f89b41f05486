// Turns the graph's facts into the simulation's plain data, one object at a time and only when it is reached.
import type {
  Cascade,
  DeletionFact,
  Finalizer,
  Link,
  Loss,
  Obstacle,
  Reason,
  Removal,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { installationsOf, isDown } from '../../graph/installations.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { toEvidence } from '../../model/evidence.js';
import { CRD } from '../../model/kind-table.js';
import { typeDefinedBy } from '../../model/crd.js';
import { memoized, once } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import { externalRivalsOf } from '../ownership/external-rivals.js';
import { findWaiters, whyNotReconciling } from './current-state.js';
import { deletionFactsOf, finalizersOf } from './finalizers.js';
import type { DeletionModel, DeletionSpec, Id, Recreator, User } from './model.js';

/** Kinds that everyone expects to go with their owner. */
const MINOR_KINDS = new Set(['Pod', 'ReplicaSet']);

export const deletionModelOf = memoized((graph: Graph) => new GraphDeletionModel(graph));

export interface ModelOptions {
  /** Called with each object that a spec names. */
  readonly onReference?: (object: Resource) => void;
  /** Leaves out what only explains an effect or decides what comes back, for speed. */
  readonly lossesOnly?: boolean;
}

export class GraphDeletionModel implements DeletionModel {
  private readonly objects = new Map<Id, Resource>();
  private readonly specs = new Map<Id, DeletionSpec>();
  private readonly crds: ReadonlyMap<string, Resource>;
  private readonly waiters = once(() => findWaiters(this.graph));
  /** Many objects can share one list, which is then converted once. */
  private readonly idsOf = memoized((objects: readonly Resource[]) => objects.map((object) => this.idOf(object)));
  /** The title of the system that each workload runs. */
  private readonly controllerTitles = new Map<Resource, string>();

  constructor(
    private readonly graph: Graph,
    private readonly options: ModelOptions = {},
  ) {
    for (const { title, images = [] } of graph.controllers) {
      for (const { workload } of images.flatMap((image) => installationsOf(image, graph.index)))
        this.controllerTitles.set(workload, title);
    }
    this.crds = new Map(graph.index.ofType(CRD).map((crd) => [typeDefinedBy(crd), crd]));
  }

  /** Placeholders are not in the index, so each object is remembered when its id is handed out. */
  idOf(object: Resource): Id {
    this.options.onReference?.(object);
    if (!this.objects.has(object.id) && !(object.absence && this.graph.index.get(object.id)))
      this.objects.set(object.id, object);
    return object.id;
  }

  objectOf(id: Id): Resource | undefined {
    return this.objects.get(id) ?? this.graph.index.get(id);
  }

  specOf(id: Id): DeletionSpec {
    let spec = this.specs.get(id);
    if (!spec) {
      const object = this.objectOf(id);
      spec = object ? this.createSpec(object) : { notCaptured: true };
      this.specs.set(id, spec);
    }
    return spec;
  }

  createSpec(object: Resource): DeletionSpec {
    const spec = Object.assign(this.edgesOf(object), this.factsOf(object));
    if (this.options.lossesOnly) return spec;
    Object.assign(spec, this.contextOf(object));
    const isDestructive = spec.destroys !== undefined || spec.finalizers?.some(({ loss }) => loss);
    const rivals = isDestructive ? this.rivalsAsUsers(object) : [];
    return rivals.length === 0 ? spec : { ...spec, users: [...(spec.users ?? []), ...rivals] };
  }

  /** What an object destroys is destroyed for every other object that controls it too. */
  private rivalsAsUsers(resource: Resource): User[] {
    return externalRivalsOf(resource, this.graph).map(({ object, what, proof }) => ({
      object: this.idOf(object),
      required: false,
      role: 'external resource',
      without: `it loses what was in ${what}, which it controls too`,
      proof: toEvidence(proof),
    }));
  }

  private edgesOf(resource: Resource): DeletionSpec {
    const { graph } = this;
    const owners = graph.ownerCandidatesOf(resource).filter(({ owner, collected }) => collected && !isGone(owner));
    const children = graph
      .childCandidatesOf(resource)
      .filter(({ child, collected }) => collected && child !== resource);
    return {
      notCaptured: resource.absence !== undefined,
      inferred: resource.inferred && true,
      terminating: cascadeUnderWay(resource),
      owners: owners.map(({ owner }) => this.idOf(owner)),
      dependents: children.map(({ child, collected, proofs }) => {
        const proof = proofs.find(({ path }) => path[1] === 'ownerReferences') ?? proofs[0];
        const link = this.toRemoval({ object: child, because: 'garbage collection', proof });
        return Object.assign(link, { blocking: collected === 'blocking' });
      }),
    };
  }

  private contextOf(resource: Resource): DeletionSpec {
    const { graph } = this;
    const crd = this.crds.get(resource.type);
    const isOwned = graph.ownerCandidatesOf(resource).some(({ owner }) => !isGone(owner));
    return {
      minor: graph.whySystemGenerated(resource) !== undefined || (MINOR_KINDS.has(resource.kind) && isOwned),
      notReconciling: graph.childCandidatesOf(resource).length > 0 ? whyNotReconciling(resource, graph) : undefined,
      awaitedBy: this.waiters()
        .get(resource)
        ?.map(({ id }) => id),
      containers: [...(resource.namespace === '' ? [] : [`Namespace/${resource.namespace}`]), ...(crd ? [crd.id] : [])],
      needs: graph.requiredDependenciesOf(resource).map(({ target }) => this.idOf(target)),
      users: graph
        .dependenciesOn(resource)
        .filter(({ weight }) => weight !== 'optional')
        .map(({ object, role, weight, without = 'it fails', proof }) => ({
          object: this.idOf(object),
          required: weight === 'required',
          role,
          without,
          proof: toEvidence(proof),
        })),
    };
  }

  private factsOf(object: Resource): DeletionSpec {
    const facts = deletionFactsOf(object, this.graph);
    // Most objects have no facts and no finalizers. One that is Terminating may be overdue without any.
    if (facts.length + object.finalizers.length === 0 && object.deletedAt === undefined)
      return this.options.lossesOnly
        ? {}
        : { recreatedBy: this.recreatingOwnersOf(object), caveats: this.caveatsOf(object) };
    const factsThatAre = <K extends DeletionFact['is']>(is: K): Extract<DeletionFact, { is: K }>[] =>
      facts.filter((fact): fact is Extract<DeletionFact, { is: K }> => fact.is === is);
    const { finalizers, undescribed, caveats } = finalizersOf(object, facts, this.graph);
    const [destroys] = factsThatAre('destroys');
    const returns = factsThatAre('recreated');
    const runs = (name: string | undefined): boolean =>
      name === undefined || finalizers.some((each) => each.name === name);
    return {
      finalizers: finalizers.map((finalizer) => this.toFinalizer(finalizer)),
      guards: factsThatAre('guard').map((guard) => this.toObstacle(guard)),
      deletedAfter: withoutGone(factsThatAre('deleted-after')).map((fact) => {
        const down = fact.needs?.find(isDown);
        return {
          is: fact.is,
          ...this.toRemoval(fact),
          by: fact.by && this.idOf(fact.by),
          lastOf: fact.lastOf && this.idsOf(fact.lastOf),
          down: down && this.idOf(down),
        };
      }),
      hooks: withoutGone(factsThatAre('hook')).flatMap((fact) => (fact.on === 'create' ? this.toRemoval(fact) : [])),
      spared: withoutGone(factsThatAre('kept')).map((fact) => this.toLink(fact)),
      destroys: destroys && toLoss(destroys),
      unknownLosses: [...undescribed, ...factsThatAre('unknown-loss').filter(({ finalizer }) => runs(finalizer))].map(
        (fact) => ({ ...fact, ...toReason(fact) }),
      ),
      alwaysRecreated: returns.some(({ by }) => !by),
      recreatedBy: [
        ...this.recreatingOwnersOf(object),
        ...returns.flatMap(({ by, because }): Recreator[] =>
          by ? [{ object: this.idOf(by), restores: 'always', when: because }] : [],
        ),
      ],
      caveats: [...factsThatAre('caveat').map(({ text }) => text), ...caveats, ...this.caveatsOf(object)],
    };
  }

  private recreatingOwnersOf(object: Resource): Recreator[] {
    return this.graph
      .ownerCandidatesOf(object)
      .flatMap(({ owner, reconcilePolicy, droppedFromInventory, standing, strength }) => {
        const managesIt = !droppedFromInventory && standing !== 'copied' && standing !== 'self' && strength !== 'hint';
        if (!reconcilePolicy || reconcilePolicy.restores === 'never' || !managesIt || isGone(owner)) return [];
        const { restores, duringDeletion, when } = reconcilePolicy;
        return { object: this.idOf(owner), restores, duringDeletion, when };
      });
  }

  private caveatsOf(object: Resource): string[] {
    const caveats: string[] = [];
    const title = this.controllerTitles.get(object);
    if (title !== undefined)
      caveats.push(
        `${nameOf(object)} runs ${title}. Until it is back, its objects are not reconciled and cannot be deleted.`,
      );
    const owners = this.graph.ownerCandidatesOf(object).filter(({ collected }) => collected);
    const notCaptured = owners.find(({ owner }) => owner.absence?.state === 'not-captured');
    if (notCaptured && owners.length > 1)
      caveats.push(`${nameOf(notCaptured.owner)} was not captured, and is assumed to exist.`);
    return caveats;
  }

  private toFinalizer(finalizer: Finalizer): Finalizer<Id> {
    const { blocked, blockedUntil, needs, until, steps, holds, strips, loss } = finalizer;
    return {
      ...finalizer,
      blocked: blocked && this.toObstacle(blocked),
      blockedUntil: blockedUntil?.map((obstacle) => this.toObstacle(obstacle)),
      needs: needs?.flatMap((need) => (need.absence ? [] : this.idOf(need))),
      until: until && this.idOf(until),
      steps: steps?.map((step) => withoutGone(step).map((removal) => this.toRemoval(removal))),
      holds: holds && withoutGone(holds).map((hold) => ({ ...this.toObstacle(hold), object: this.idOf(hold.object) })),
      strips: strips?.map((strip) => ({ object: this.idOf(strip.object), finalizer: strip.finalizer })),
      loss: loss && toLoss(loss),
    };
  }

  private toLink({ object, because, proof }: Link): Link<Id> {
    return { object: this.idOf(object), because, proof: proof && toEvidence(proof) };
  }

  private toRemoval({ object, because, proof, cascade, loss, skipsAdmission, withDefinition }: Removal): Removal<Id> {
    const evidence = proof && (loss ?? !this.options.lossesOnly) ? toEvidence(proof) : undefined;
    return { object: this.idOf(object), because, proof: evidence, cascade, loss, skipsAdmission, withDefinition };
  }

  private toObstacle(obstacle: Obstacle): Obstacle<Id> {
    const { object, remedy, cause, untilDeleting, whileDeleting } = obstacle;
    return {
      object: object && this.idOf(object),
      untilDeleting: untilDeleting && this.idOf(untilDeleting),
      whileDeleting: whileDeleting && this.idOf(whileDeleting),
      remedy,
      cause,
      ...toReason(obstacle),
    };
  }
}

function cascadeUnderWay({ deletedAt, finalizers }: Resource): Cascade | undefined {
  if (deletedAt === undefined) return undefined;
  if (finalizers.includes('foregroundDeletion')) return 'foreground';
  return finalizers.includes('orphan') ? 'orphan' : 'background';
}

function withoutGone<T extends Link>(links: readonly T[]): T[] {
  return links.filter(({ object }) => !isGone(object));
}

function toLoss(loss: Loss & Reason): Loss & Reason<Id> {
  return { kind: loss.kind, what: loss.what, remedy: loss.remedy, ...toReason(loss) };
}

function toReason({ because, proof }: Reason): { because: string; proof: Reason<Id>['proof'] } {
  return { because, proof: proof && toEvidence(proof) };
}
