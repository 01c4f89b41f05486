// Follows deletions through finalizers and the garbage collector until nothing more can happen.
import type { Cascade, Loss } from '../../graph/deletion-facts.js';
import { parseId } from '../../model/id.js';
import { append } from '../../model/order.js';
import { Queue } from '../../model/queue.js';
import { named } from '../../model/words.js';
import type { Block, Link, Order, Request, SimulationOptions, Why, Work, DeletionModel } from './model.js';

/** How far the deletion of one object got. */
export interface DeletionState extends Why {
  readonly id: string;
  readonly via: string | undefined;
  readonly cascade: Cascade;
  readonly runs: FinalizerRun[];
  state: 'refused' | 'terminating' | 'gone';
  /** It was under way already, and matters only if it now finishes. */
  alreadyTerminating: boolean;
  refusal?: Block;
  loss?: Loss & Why;
}

export interface FinalizerRun {
  readonly fate: DeletionState;
  readonly work: Work;
  done: boolean;
  /** How many steps have been started, and how many objects of the latest are known to be gone. */
  started: number;
  cleared: number;
  /** Why it cannot go on, unless it is only waiting for other objects. */
  block?: Block;
}

const FOREGROUND = 'foregroundDeletion';

export class Simulation {
  readonly fates = new Map<string, DeletionState>();
  readonly spared = new Map<string, Link & { via: string }>();
  readonly caveats = new Set<string>();
  /** Gone, but made again, so that what needs them can go on. */
  readonly returned = new Set<string>();

  /**
   * Work that needs nothing goes first, and work whose needs are themselves being deleted goes last. Each race is thus
   * lost, which is the outcome worth a warning.
   */
  private readonly queues: [Queue, Queue, Queue] = [new Queue(), new Queue(), new Queue()];
  private readonly waiters = new Map<string, (() => void)[]>();

  constructor(
    readonly world: DeletionModel,
    private readonly options: SimulationOptions,
  ) {}

  start({ id, cascade, via, because = 'asked for', evidence }: Request): void {
    this.request({ id, cascade, because, evidence }, via);
  }

  settle(): void {
    for (let task = this.next(); task; task = this.next()) task();
  }

  /** Gives blocked work another try, after something that it needs has come back. */
  resume(): void {
    for (const { runs } of this.fates.values()) for (const run of runs) if (run.block) this.schedule(run);
    this.settle();
  }

  isGone(id: string): boolean {
    return this.fates.get(id)?.state === 'gone';
  }

  /** The objects that a run is waiting for. */
  awaitedBy({ work, started }: FinalizerRun): Order[] {
    return (work.steps?.[started - 1] ?? []).filter(({ id }) => this.isAwaited(id, work));
  }

  private next(): (() => void) | undefined {
    return this.queues[0].take() ?? this.queues[1].take() ?? this.queues[2].take();
  }

  private request(order: Order, via: string | undefined, woken = false): void {
    const { id, because, evidence, loss } = order;
    const known = this.fates.get(id);
    const alreadyTerminating = woken || this.fates.get(via ?? '')?.alreadyTerminating === true;
    if (known && !alreadyTerminating) known.alreadyTerminating = false;
    if (known && loss) known.loss ??= { ...loss, because, evidence };
    if (known && known.state !== 'refused') return;
    const profile = this.world.specOf(id);
    const cascade = profile.terminating ?? order.cascade ?? 'background';
    const fate: DeletionState = {
      id,
      via,
      because,
      evidence,
      cascade,
      state: 'terminating',
      alreadyTerminating,
      runs: [],
      loss: loss && { ...loss, because, evidence },
    };
    this.fates.set(id, fate);
    const guard = profile.terminating
      ? undefined
      : profile.guards?.find((each) => each.id === undefined || !this.isGone(each.id));
    if (guard) {
      Object.assign(fate, { state: 'refused', refusal: guard });
      // Controllers and the garbage collector try again until they are let through.
      if (guard.id !== undefined)
        this.whenGone(guard.id, () => {
          this.request(order, via);
        });
      return;
    }
    for (const caveat of profile.caveats ?? []) this.caveats.add(caveat);
    for (const link of profile.spared ?? []) this.spare(link, id);
    if (cascade === 'orphan' && profile.work?.some(({ steps = [] }) => steps.some((step) => step.length > 0))) {
      this.caveats.add(
        `--cascade=orphan spares only what the garbage collector would take, not what ${named(id)} deletes by itself.`,
      );
    }
    for (const work of profile.work ?? []) fate.runs.push({ fate, work, done: false, started: 0, cleared: 0 });
    this.queues[0].add(() => {
      this.begin(fate);
    });
  }

  private begin(fate: DeletionState): void {
    const { dependents = [] } = this.world.specOf(fate.id);
    if (fate.cascade === 'orphan') {
      for (const link of dependents)
        this.spare({ ...link, because: '--cascade=orphan strips its ownerReference' }, fate.id);
    } else if (fate.cascade === 'foreground') {
      // The collector breaks a cycle rather than wait on it.
      const blocking = this.collect(fate).filter(({ id, blocking: blocks }) => blocks && !this.cameThrough(fate, id));
      fate.runs.push({
        fate,
        work: { name: FOREGROUND, implicit: true, steps: [blocking], waits: true },
        done: false,
        started: 1,
        cleared: 0,
      });
    }
    if (fate.runs.length === 0) this.finish(fate);
    for (const run of fate.runs) this.schedule(run);
  }

  private cameThrough(fate: DeletionState, id: string): boolean {
    let above: DeletionState | undefined = fate;
    for (let depth = 0; above && depth < 100; depth += 1) {
      if (above.id === id) return true;
      above = above.via === undefined ? undefined : this.fates.get(above.via);
    }
    return false;
  }

  private schedule(run: FinalizerRun): void {
    const { needs = [] } = run.work;
    const advance = (): void => {
      this.advance(run);
    };
    if (needs.length === 0) this.queues[0].add(advance);
    else
      this.queues[1].add(() => {
        if (needs.some((id) => this.fates.has(id))) this.queues[2].add(advance);
        else advance();
      });
  }

  private advance(run: FinalizerRun): void {
    const { fate, work } = run;
    if (run.done || fate.state === 'gone') return;
    run.block = this.options.unblocked ? undefined : (work.blocked ?? this.lackOf(run) ?? this.holdOn(run));
    if (run.block) return;
    if (work.order === 'last' && fate.runs.some((other) => !other.done && other.work.order !== 'last')) return;
    if (!this.takeSteps(run)) return;
    run.done = true;
    fate.loss ??= work.loss;
    if (work.order === 'overrides' || fate.runs.every(({ done }) => done)) this.finish(fate);
    else for (const other of fate.runs) if (other.work.order === 'last') this.schedule(other);
  }

  private lackOf({ fate, work }: FinalizerRun): Block | undefined {
    const lost = work.needs?.find((id) => this.isGone(id) && !this.returned.has(id));
    if (lost !== undefined) {
      const name = named(lost);
      return {
        id: lost,
        because: `${work.name} needs ${name}, which goes first`,
        remedy: `Delete it, and wait, before ${name} goes.`,
      };
    }
    const namespace = `Namespace/${parseId(fate.id).namespace}`;
    const closing = this.fates.get(namespace)?.state === 'terminating';
    if (!work.creates || !closing) return undefined;
    const remedy = 'Delete it, and wait, before its namespace goes.';
    return { because: `${work.name} must create objects, which a terminating namespace refuses`, remedy };
  }

  private holdOn(run: FinalizerRun): Block | undefined {
    const hold = run.work.holds?.find(({ id }) => !this.isGone(id));
    if (!hold) return undefined;
    if (this.world.specOf(hold.id).terminating)
      this.request({ id: hold.id, because: 'already being deleted' }, run.fate.id);
    this.whenGone(hold.id, () => {
      this.schedule(run);
    });
    return hold;
  }

  /** Whether every step is finished. */
  private takeSteps(run: FinalizerRun): boolean {
    const { fate, work } = run;
    for (;;) {
      const step = work.steps?.[run.started - 1] ?? [];
      for (let order = step[run.cleared]; order; order = step[(run.cleared += 1)]) {
        if (!this.isAwaited(order.id, work)) continue;
        this.whenGone(order.id, () => {
          this.schedule(run);
        });
        return false;
      }
      const upcoming = work.steps?.[run.started];
      if (!upcoming) return true;
      Object.assign(run, { started: run.started + 1, cleared: 0 });
      for (const order of upcoming)
        if (work.implicit ?? !this.options.spare?.has(order.id)) this.request(order, fate.id);
    }
  }

  /** A refusal is an error to whoever asked, so even one that does not wait cannot finish. */
  private isAwaited(id: string, work: Work): boolean {
    const state = this.fates.get(id)?.state;
    return state === 'refused' || (work.waits === true && state === 'terminating');
  }

  private finish(fate: DeletionState): void {
    const profile = this.world.specOf(fate.id);
    fate.state = 'gone';
    fate.loss ??= profile.destroys;
    for (const order of profile.followers ?? []) this.request(order, fate.id);
    if (fate.cascade !== 'orphan') this.collect(fate);
    for (const id of profile.awaitedBy ?? [])
      this.request({ id, because: 'it was already being deleted, and waited for this' }, fate.id, true);
    for (const wake of this.waiters.get(fate.id) ?? []) this.queues[0].add(wake);
    this.waiters.delete(fate.id);
  }

  /** Deletes the dependents that have no owner left, and gives them back. */
  private collect(owner: DeletionState): (Link & { blocking: boolean })[] {
    const lives = (id: string): boolean => {
      const fate = this.fates.get(id);
      if (!fate || fate.state === 'refused') return true;
      return fate.state === 'terminating' && fate.cascade === 'background';
    };
    return (this.world.specOf(owner.id).dependents ?? []).filter((link) => {
      const other = this.world.specOf(link.id).owners?.find(lives);
      if (other === undefined)
        this.request({ ...link, cascade: owner.state === 'gone' ? undefined : 'foreground' }, owner.id);
      else this.spare({ ...link, because: `${named(other)} owns it too` }, owner.id);
      return other === undefined;
    });
  }

  private spare(link: Link, via: string): void {
    if (!this.spared.has(link.id)) this.spared.set(link.id, { ...link, via });
  }

  private whenGone(id: string, wake: () => void): void {
    append(this.waiters, id, wake);
  }
}
