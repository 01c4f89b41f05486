// Follows deletions through finalizers and the garbage collector until nothing more can happen.
import type { Cascade, Finalizer, Link, Loss, Obstacle, Reason, Removal } from '../../graph/deletion-facts.js';
import { parseId } from '../../model/id.js';
import { append, sortedBy } from '../../model/order.js';
import { Queue } from '../../model/queue.js';
import { named } from '../../model/words.js';
import { finishByHand, type DeletionModel, type Id, type Request, type SimulationOptions } from './model.js';

/** How far the deletion of one object got. */
export interface DeletionState extends Reason<Id> {
  readonly id: Id;
  readonly via: Id | undefined;
  readonly cascade: Cascade;
  readonly runs: FinalizerRun[];
  phase: 'refused' | 'terminating' | 'gone';
  /** It was Terminating before, and is part of the answer only if this deletion lets it finish. */
  alreadyTerminating: boolean;
  /** It is one of the objects that the simulation starts from. */
  isRequested?: boolean;
  /** The object whose controller deletes it because `via` is gone. */
  readonly prunedBy?: Id;
  refusal?: Obstacle<Id>;
  loss?: Loss & Reason<Id>;
}

/** How far one finalizer of one object got. */
export interface FinalizerRun {
  readonly object: DeletionState;
  readonly finalizer: Finalizer<Id>;
  done: boolean;
  stepsStarted: number;
  /** How many objects of the latest step are known to be gone. */
  cleared: number;
  /** Why it cannot go on. Absent if it is only waiting for the objects that it deleted. */
  obstacle?: Obstacle<Id>;
}

export interface CascadeOptions extends SimulationOptions {
  /** Leaves alone the Terminating objects that were waiting for what goes. */
  readonly withoutWaiters?: boolean;
}

const FOREGROUND = 'foregroundDeletion';
const DEEPEST_CYCLE = 100;

export class Simulation {
  readonly states = new Map<Id, DeletionState>();
  readonly spared = new Map<Id, Link<Id> & { via: Id }>();
  readonly caveats = new Set<string>();
  /** Objects that were deleted and created again, so that what needs them can go on. */
  readonly recreated = new Set<Id>();
  /** For each hook that was deleted in order to run again, the object that runs it. */
  readonly replacedHooks = new Map<Id, Id>();
  /** Some controller is down, and will delete more when it returns. */
  postponed = false;

  /**
   * Finalizers that need nothing run first, and those whose needs are also being deleted run last. A finalizer that
   * races with what it needs therefore loses, which is the outcome that a user should be warned of.
   */
  private readonly queues: [Queue, Queue, Queue] = [new Queue(), new Queue(), new Queue()];
  /** What to try again when an object is gone, and when its deletion begins. */
  private readonly onceGone = new Map<Id, (() => void)[]>();
  private readonly onceDeleting = new Map<Id, (() => void)[]>();
  private readonly stripped = new Map<Id, string[]>();

  constructor(
    readonly model: DeletionModel,
    private readonly options: CascadeOptions,
  ) {}

  start({ id, cascade, via, because = 'as requested', proof }: Request): void {
    this.request({ object: id, cascade, because, proof }, via);
    const state = this.states.get(id);
    if (state) state.isRequested = true;
  }

  settle(): void {
    for (let task = this.next(); task; task = this.next()) task();
  }

  /** Tries blocked finalizers again, after something that they need has been recreated. */
  resume(): void {
    for (const { runs } of this.states.values()) for (const run of runs) if (run.obstacle) this.schedule(run);
    this.settle();
  }

  isGone(id: Id): boolean {
    return this.states.get(id)?.phase === 'gone';
  }

  /** Whether the object is neither being deleted now nor was Terminating before. */
  isUntouched(id: Id): boolean {
    return (this.states.get(id)?.phase ?? 'refused') === 'refused' && !this.model.specOf(id).terminating;
  }

  isStripped(id: Id, finalizer: string): boolean {
    return this.stripped.get(id)?.includes(finalizer) ?? false;
  }

  /** The objects that a finalizer has deleted and is still waiting for. */
  awaitedBy({ finalizer, stepsStarted }: FinalizerRun): Id[] {
    return (finalizer.steps?.[stepsStarted - 1] ?? [])
      .map(({ object }) => object)
      .filter((id) => this.isAwaited(id, finalizer));
  }

  private next(): (() => void) | undefined {
    return this.queues[0].take() ?? this.queues[1].take() ?? this.queues[2].take();
  }

  private request(removal: Removal<Id> & { by?: Id }, via: Id | undefined, wasWaiting = false): void {
    const { object: id, because, proof } = removal;
    const loss = removal.loss && { ...removal.loss, because, proof };
    const known = this.states.get(id);
    const alreadyTerminating = wasWaiting || this.states.get(via ?? '')?.alreadyTerminating === true;
    if (known && !alreadyTerminating) known.alreadyTerminating = false;
    if (known) known.loss ??= loss;
    if (known && known.phase !== 'refused') return;
    const spec = this.model.specOf(id);
    const cascade = spec.terminating ?? removal.cascade ?? 'background';
    const object: DeletionState = {
      id,
      via,
      because,
      proof,
      cascade,
      phase: 'terminating',
      alreadyTerminating,
      prunedBy: removal.by,
      runs: [],
      loss,
    };
    this.states.set(id, object);
    const guard =
      spec.terminating !== undefined || removal.skipsAdmission
        ? undefined
        : spec.guards?.find((each) => this.isInForce(each));
    if (guard) {
      object.phase = 'refused';
      object.refusal = guard;
      // Controllers and the garbage collector retry until the API server accepts the deletion.
      this.whenLifted(guard, () => {
        this.request(removal, via);
      });
      return;
    }
    this.wake(this.onceDeleting, id);
    for (const caveat of spec.caveats ?? []) this.caveats.add(caveat);
    for (const link of spec.spared ?? []) this.spare(link, id);
    if (cascade === 'orphan' && spec.finalizers?.some(({ steps = [] }) => steps.some((step) => step.length > 0))) {
      this.caveats.add(
        `--cascade=orphan spares only what the garbage collector would take, not what ${named(id)} deletes by itself.`,
      );
    }
    for (const finalizer of spec.finalizers ?? [])
      object.runs.push({ object, finalizer, done: false, stepsStarted: 0, cleared: 0 });
    this.queues[0].add(() => {
      this.begin(object);
    });
  }

  private begin(object: DeletionState): void {
    if (object.cascade === 'orphan') {
      this.spareDependents(object, 'its owner is deleted with the orphan policy');
    } else if (object.cascade === 'foreground') {
      // The garbage collector breaks a cycle of blocking references instead of waiting on it.
      const blocking = this.collectGarbage(object).filter(
        (link) => link.blocking && !this.cameThrough(object, link.object),
      );
      const finalizer: Finalizer<Id> = {
        is: 'finalizer',
        name: FOREGROUND,
        implicit: true,
        steps: [blocking],
        waits: true,
      };
      object.runs.push({ object, finalizer, done: false, stepsStarted: 1, cleared: 0 });
    }
    if (object.runs.length === 0) this.finish(object);
    for (const run of object.runs) this.schedule(run);
  }

  private cameThrough(object: DeletionState, id: Id): boolean {
    let above: DeletionState | undefined = object;
    for (let depth = 0; above && depth < DEEPEST_CYCLE; depth += 1) {
      if (above.id === id) return true;
      above = above.via === undefined ? undefined : this.states.get(above.via);
    }
    return false;
  }

  private schedule(run: FinalizerRun): void {
    const { needs = [] } = run.finalizer;
    const advance = (): void => {
      this.advance(run);
    };
    if (needs.length === 0) this.queues[0].add(advance);
    else
      this.queues[1].add(() => {
        if (needs.some((id) => this.states.has(id))) this.queues[2].add(advance);
        else advance();
      });
  }

  private advance(run: FinalizerRun): void {
    const { object, finalizer } = run;
    if (run.done || object.phase === 'gone') return;
    const { name, until } = finalizer;
    const skipped = this.isStripped(object.id, name) || (until !== undefined && this.isGone(until));
    run.obstacle = skipped || this.options.unblocked ? undefined : this.findObstacle(run);
    if (run.obstacle) {
      if (until !== undefined) this.scheduleWhenGone(until, run);
      return;
    }
    if (!skipped) {
      if (finalizer.order === 'last' && object.runs.some((other) => !other.done && other.finalizer.order !== 'last'))
        return;
      if (run.stepsStarted === 0) this.strip(finalizer);
      if (!this.takeSteps(run)) return;
      object.loss ??= finalizer.loss;
    }
    run.done = true;
    if ((finalizer.order === 'overrides' && !skipped) || object.runs.every(({ done }) => done)) this.finish(object);
    else for (const other of object.runs) if (other.finalizer.order === 'last') this.schedule(other);
  }

  private findObstacle(run: FinalizerRun): Obstacle<Id> | undefined {
    const { blocked, blockedUntil } = run.finalizer;
    return this.hold(run, blockedUntil) ?? blocked ?? this.missingNeed(run) ?? this.hold(run, run.finalizer.holds);
  }

  private isInForce({ object, untilDeleting, whileDeleting }: Obstacle<Id>): boolean {
    // Nothing shows who owns an object that was not captured, so this deletion may reach it and lift the obstacle.
    if (this.options.unblocked && untilDeleting !== undefined && this.model.specOf(untilDeleting).notCaptured)
      return false;
    return (
      (object === undefined || !this.isGone(object)) &&
      (untilDeleting === undefined || this.isUntouched(untilDeleting)) &&
      (whileDeleting === undefined || !this.isUntouched(whileDeleting))
    );
  }

  private missingNeed({ object, finalizer }: FinalizerRun): Obstacle<Id> | undefined {
    const { name, needs, withoutNeeds, creates } = finalizer;
    const lost = needs?.find((id) => this.isGone(id) && !this.recreated.has(id));
    if (lost !== undefined) {
      return {
        object: lost,
        because: `${name} needs ${named(lost)}, which is deleted first`,
        remedy: `Delete ${named(object.id)} and wait until it is gone, before ${named(lost)} is deleted.`,
        ...withoutNeeds,
      };
    }
    const namespace = `Namespace/${parseId(object.id).namespace}`;
    if (!creates || this.states.get(namespace)?.phase !== 'terminating') return undefined;
    return {
      because: `${name} must create objects, which a terminating namespace refuses`,
      remedy: this.model.specOf(namespace).terminating
        ? finishByHand(name)
        : `Delete ${named(object.id)} and wait until it is gone, before its namespace is deleted.`,
    };
  }

  private hold(run: FinalizerRun, holds: readonly Obstacle<Id>[] = []): Obstacle<Id> | undefined {
    const hold = holds.find((each) => this.isInForce(each));
    if (!hold) return undefined;
    if (hold.object !== undefined && this.model.specOf(hold.object).terminating)
      this.request({ object: hold.object, because: 'it is already being deleted' }, run.object.id);
    this.whenLifted(hold, () => {
      this.schedule(run);
    });
    return hold;
  }

  private strip({ strips = [] }: Finalizer<Id>): void {
    for (const { object, finalizer } of strips) {
      append(this.stripped, object, finalizer);
      for (const run of this.states.get(object)?.runs ?? []) if (run.finalizer.name === finalizer) this.schedule(run);
    }
  }

  /** Returns whether every step is finished. */
  private takeSteps(run: FinalizerRun): boolean {
    const { object, finalizer } = run;
    for (;;) {
      const step = finalizer.steps?.[run.stepsStarted - 1] ?? [];
      for (let removal = step[run.cleared]; removal; removal = step[(run.cleared += 1)]) {
        if (!this.isAwaited(removal.object, finalizer)) continue;
        this.scheduleWhenGone(removal.object, run);
        return false;
      }
      const upcoming = finalizer.steps?.[run.stepsStarted];
      if (!upcoming) return true;
      run.stepsStarted += 1;
      run.cleared = 0;
      for (const removal of upcoming)
        if (finalizer.implicit ?? !this.options.spare?.has(removal.object)) this.request(removal, object.id);
    }
  }

  /** A refused deletion is an error for the controller that asked, so even one that does not wait cannot finish. */
  private isAwaited(id: Id, finalizer: Finalizer<Id>): boolean {
    const phase = this.states.get(id)?.phase;
    return phase === 'refused' || (finalizer.waits === true && phase === 'terminating');
  }

  private finish(object: DeletionState): void {
    const { destroys, deletedAfter = [], awaitedBy = [] } = this.model.specOf(object.id);
    object.phase = 'gone';
    object.loss ??= destroys;
    for (const removal of deletedAfter) {
      if (removal.lastOf?.some((id) => !this.isGone(id))) continue;
      if (removal.by !== undefined && !this.isUntouched(removal.by)) continue;
      if (removal.down === undefined || this.options.unblocked) this.request(removal, object.id);
      else this.postpone(removal, removal.down, object.id);
    }
    const releasing = object.runs.find(
      ({ finalizer }) => finalizer.releasesDependents && !this.isStripped(object.id, finalizer.name),
    );
    if (releasing) this.spareDependents(object, `${releasing.finalizer.name} removes its ownerReference`);
    else if (object.cascade !== 'orphan') this.collectGarbage(object);
    for (const waiter of this.options.withoutWaiters ? [] : awaitedBy)
      this.request({ object: waiter, because: 'it was already being deleted, and waited for this' }, object.id, true);
    this.wake(this.onceGone, object.id);
  }

  private postpone(removal: Removal<Id>, controller: Id, via: Id): void {
    this.postponed = true;
    this.spare({ ...removal, because: `${named(controller)} is not running, and may delete it when it returns` }, via);
  }

  /** Deletes the dependents that have no owner left, and returns them. */
  private collectGarbage(owner: DeletionState): (Link<Id> & { blocking: boolean })[] {
    const stillOwns = (id: Id): boolean => {
      const other = this.states.get(id);
      if (!other || other.phase === 'refused') return true;
      return other.phase === 'terminating' && other.cascade === 'background';
    };
    return (this.model.specOf(owner.id).dependents ?? []).filter((link) => {
      const other = this.model.specOf(link.object).owners?.find(stillOwns);
      if (other === undefined)
        this.request({ ...link, cascade: owner.phase === 'gone' ? undefined : 'foreground' }, owner.id);
      else this.spare({ ...link, because: `${named(other)} owns it too` }, owner.id);
      return other === undefined;
    });
  }

  private spareDependents({ id }: DeletionState, because: string): void {
    for (const link of this.model.specOf(id).dependents ?? []) this.spare({ ...link, because }, id);
  }

  private spare(link: Link<Id>, via: Id): void {
    if (!this.spared.has(link.object)) this.spared.set(link.object, { ...link, via });
  }

  private scheduleWhenGone(id: Id, run: FinalizerRun): void {
    append(this.onceGone, id, () => {
      this.schedule(run);
    });
  }

  private whenLifted({ object, untilDeleting }: Obstacle<Id>, retry: () => void): void {
    if (object !== undefined) append(this.onceGone, object, retry);
    if (untilDeleting !== undefined) append(this.onceDeleting, untilDeleting, retry);
  }

  private wake(waiting: Map<Id, (() => void)[]>, id: Id): void {
    for (const retry of waiting.get(id) ?? []) this.queues[0].add(retry);
    waiting.delete(id);
  }
}

export function runCascade(
  model: DeletionModel,
  requests: readonly Request[],
  options: CascadeOptions = {},
): Simulation {
  const simulation = new Simulation(model, options);
  for (const request of sortedBy(requests, ({ id }) => id)) simulation.start(request);
  simulation.settle();
  return simulation;
}
