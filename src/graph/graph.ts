import { quoteInput } from './masking.js';
import type { Path } from '../model/json.js';
import { rememberingLast } from '../model/lazy.js';
import { UNREADABLE } from '../model/redaction.js';
import type { Snapshot } from '../model/snapshot.js';
import type { RankedCandidate } from './choose-owner.js';
import type { Controller, DeployerSupport, Role } from './controller.js';
import type { Description } from './description.js';
import type { Kind } from './dispatch.js';
import type { Dispatcher, Hooks, Match } from './dispatcher.js';
import type { Edges } from './edges.js';
import type { Dependency, Pause } from './facts.js';
import { lacksStatuses, type Health } from './health.js';
import { isPresent, type Resource } from './resource.js';
import type { Index } from './object-index.js';

/** Chains and trees stop at this depth. Real ones are under ten deep, and the limit keeps answers linear in the input. */
export const DEEPEST = 100;

const NONE: readonly never[] = [];

/** Every object with its candidate owners, dependencies and pauses, and the owner that was chosen for it. */
export class Graph {
  private readonly healths = new Map<Resource, Health>();

  constructor(
    readonly index: Index,
    private readonly dispatcher: Dispatcher,
    private readonly edges: () => Edges,
  ) {}

  get needs(): readonly Dependency[] {
    return this.edges().needs;
  }

  get pauses(): readonly Pause[] {
    return this.edges().pauses;
  }

  /** When two owners have equal evidence, the one whose controller comes first wins. */
  get controllers(): readonly Controller[] {
    return this.dispatcher.controllers;
  }

  get snapshot(): Snapshot {
    return this.index.snapshot;
  }

  /** Every object that has a candidate owner, placeholders included. */
  get claimed(): readonly Resource[] {
    return this.edges().claimed;
  }

  /** The candidate owners of the object, with the chosen one first. */
  ownerCandidatesOf(object: Resource): readonly RankedCandidate[] {
    return this.edges().of(object)?.owners ?? NONE;
  }

  /** The objects that have this one as a candidate owner. */
  childCandidatesOf(object: Resource): readonly RankedCandidate[] {
    return this.edges().of(object)?.children ?? NONE;
  }

  ownerOf(object: Resource): RankedCandidate | undefined {
    const first = this.edges().of(object)?.owners?.[0];
    return first?.standing === 'owner' ? first : undefined;
  }

  childrenOf(object: Resource): Resource[] {
    return this.childCandidatesOf(object)
      .filter(({ standing }) => standing === 'owner')
      .map(({ child }) => child);
  }

  /** The link to the object's owner, then to that one's owner, and so on. It stops before it would repeat. */
  readonly chainOf = rememberingLast((object: Resource): readonly RankedCandidate[] => {
    const chain: RankedCandidate[] = [];
    for (let link = this.ownerOf(object); link && chain.length < DEEPEST; link = this.ownerOf(link.owner)) {
      const { owner } = link;
      if (owner === object || chain.some((below) => below.owner === owner)) break;
      chain.push(link);
    }
    return chain;
  });

  /** Nearest first. */
  descendantsOf(object: Resource): Resource[] {
    const found = new Set([object]);
    for (const next of found) for (const child of this.childrenOf(next)) found.add(child);
    return [...found].slice(1);
  }

  dependenciesOf(object: Resource): readonly Dependency[] {
    return this.edges().of(object)?.dependencies ?? NONE;
  }

  dependenciesOn(object: Resource): readonly Dependency[] {
    return this.edges().of(object)?.dependents ?? NONE;
  }

  /** What the object cannot be reconciled without, and what that needs in turn. */
  requiredDependenciesOf(object: Resource): Dependency[] {
    const found: Dependency[] = [];
    const seen = new Set([object]);
    for (const next of seen) {
      for (const need of this.dependenciesOf(next)) {
        if (need.weight !== 'required' || seen.has(need.target)) continue;
        seen.add(need.target);
        found.push(need);
      }
    }
    return found;
  }

  pausesOf(object: Resource): readonly Pause[] {
    return this.edges().of(object)?.pauses ?? NONE;
  }

  /** The pause that stops the object's own reconciliation. */
  pauseOf(object: Resource): Pause | undefined {
    return this.pausesOf(object).find(({ state }) => state === 'active');
  }

  healthOf(object: Resource): Health {
    let found = this.healths.get(object);
    if (!found) this.healths.set(object, (found = this.readHealth(object)));
    return found;
  }

  roleOf(object: Resource): (Role & { system: string }) | undefined {
    if (!isPresent(object) || this.hooksFor(object, 'role').length === 0) return undefined;
    for (const { controller, support } of this.matchesFor(object)) {
      const role = support.role?.(object, this);
      if (role) return { ...role, system: controller.system };
    }
    return undefined;
  }

  controllerWorkloadsOf(object: Resource): readonly Resource[] | undefined {
    return this.first(object, 'controllerWorkloads', (hook) => hook(object, this));
  }

  /** Why tables may leave the object out, if some system generates it for its own use. */
  whySystemGenerated(object: Resource): string | undefined {
    return this.first(object, 'systemGenerated', (hook) => hook(object));
  }

  controllerOf(system: string): Controller | undefined {
    // An owner in a config may have the name of a built-in operator, which comes later and knows more.
    return this.controllers.findLast((controller) => controller.system === system);
  }

  titleOf(system: string): string {
    return this.controllerOf(system)?.title ?? system;
  }

  /** Free text from an input, fit to be shown: on one line, with known secret values masked. */
  quote(message: string, most?: number): string {
    return quoteInput(this, message, most);
  }

  /** One part of what the controllers can tell about the object. */
  describe<P extends keyof Description>(object: Resource, part: P): Description[P][number][] {
    return this.ask<P, Description[P][number]>(object, part, (hook) => hook(object, this));
  }

  fieldIs(what: 'noise' | 'read' | 'concealed', object: Resource, path: Path): boolean {
    return this.hooksFor(object, what).some((hook) => hook(object, path, this));
  }

  /** The controllers that know this kind, each with what it knows. */
  matchesFor(kind: Kind): readonly Match[] {
    return this.dispatcher.matchesFor(kind);
  }

  /** The functions of this name that the controllers offer for the kind. */
  hooksFor<Name extends keyof Hooks>(kind: Kind, name: Name): readonly Hooks[Name][] {
    return this.dispatcher.hooksFor(kind, name);
  }

  /** Collects the answers of all the controllers that offer the hook for the kind. */
  ask<Name extends keyof Hooks, T>(kind: Kind, name: Name, call: (hook: Hooks[Name]) => readonly T[]): T[] {
    const answers: T[] = [];
    for (const hook of this.hooksFor(kind, name)) for (const answer of call(hook)) answers.push(answer);
    return answers;
  }

  /** The first answer among the controllers that offer the hook for the kind. */
  first<Name extends keyof Hooks, T>(
    kind: Kind,
    name: Name,
    call: (hook: Hooks[Name]) => T | undefined,
  ): T | undefined {
    for (const hook of this.hooksFor(kind, name)) {
      const answer = call(hook);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** The first answer among the systems that apply manifests. */
  askDeployers<T>(question: (deployer: DeployerSupport) => T | undefined): T | undefined {
    for (const { deployer } of this.controllers) {
      const answer = deployer && question(deployer);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** Whether some deployer creates the object again for each run, instead of updating it. */
  isHook(object: Resource): boolean {
    return this.controllers.some(({ deployer }) => deployer?.isHook?.(object));
  }

  private readHealth(object: Resource): Health {
    if (object.absence) return { status: 'unknown', reason: object.absence.state.replace('-', ' ') };
    const whyUnreadable = object.annotations[UNREADABLE];
    if (whyUnreadable !== undefined) return { status: 'unknown', reason: whyUnreadable };
    const own = this.first(object, 'health', (hook) => hook(object, this));
    if (!own || (own.status !== 'healthy' && lacksStatuses(this.index))) return NO_STATUS;
    if (own.status === 'degraded' || own.unread) return own;
    if (object.deletedAt !== undefined)
      return { ...own, status: 'progressing', reason: 'being deleted', message: undefined };
    // Nothing updates the status of an object that is paused, or that has lost a required dependency.
    const lost = this.dependenciesOf(object).find(
      ({ weight, target }) => weight === 'required' && target.absence?.state === 'gone',
    );
    if (lost)
      return {
        status: 'degraded',
        reason: `its ${lost.role} is gone, so its status (${own.reason}) is stale`,
        proof: lost.proof,
      };
    return this.pauseOf(object)
      ? { status: 'unknown', reason: `paused, so its status (${own.reason}) may be stale`, proof: own.proof }
      : own;
  }
}

const NO_STATUS: Health = { status: 'unknown', reason: 'no status' };
