import { quoteInput } from './masking.js';
import { append } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import { mergeCandidates, rankCandidates, type RankedCandidate } from './choose-owner.js';
import type { Controller, DeployerSupport, KindSupport, Role } from './controller.js';
import type { Dispatcher, Kind, Match } from './dispatch.js';
import type { OwnerCandidate, Fact, Dependency, Pause } from './facts.js';
import type { Health } from './health.js';
import { isPresent, type Resource } from './resource.js';
import type { Index } from './object-index.js';

/** Chains and trees stop at this depth. Real ones are under ten deep, and the limit keeps answers linear in the input. */
export const DEEPEST = 100;

const NONE: readonly never[] = Object.freeze([]);

/** Every object with its candidate owners, dependencies and pauses, and the owner that was chosen for it. */
export class Graph {
  readonly needs: Dependency[] = [];
  readonly pauses: Pause[] = [];

  private readonly claimsByChild = new Map<Resource, readonly RankedCandidate[]>();
  private readonly claimsByOwner = new Map<Resource, RankedCandidate[]>();
  private readonly needsByObject = new Map<Resource, Dependency[]>();
  private readonly needsByTarget = new Map<Resource, Dependency[]>();
  private readonly pausesByObject = new Map<Resource, Pause[]>();
  private readonly healths = new Map<Resource, Health>();

  constructor(
    readonly index: Index,
    private readonly dispatcher: Dispatcher,
    facts: Iterable<Fact>,
  ) {
    const stated = new Map<Resource, OwnerCandidate[]>();
    for (const fact of facts) {
      if (fact.is === 'claim') append(stated, fact.child, fact);
      else if (fact.is === 'need') this.addNeed(fact);
      else this.addPause(fact);
    }
    const systems = this.controllers.map(({ system }) => system);
    const claimsOn = (node: Resource): readonly OwnerCandidate[] => stated.get(node) ?? NONE;
    for (const [child, claims] of stated) {
      const ranked = rankCandidates(mergeCandidates(claims, systems), claimsOn, systems);
      this.claimsByChild.set(child, ranked);
      for (const claim of ranked) append(this.claimsByOwner, claim.owner, claim);
    }
  }

  /** When two owners have equal evidence, the one whose controller comes first wins. */
  get controllers(): readonly Controller[] {
    return this.dispatcher.controllers;
  }

  get snapshot(): Snapshot {
    return this.index.snapshot;
  }

  /** Every object that has a candidate owner, placeholders included. */
  get claimed(): Iterable<Resource> {
    return this.claimsByChild.keys();
  }

  /** The candidate owners of the object, with the chosen one first. */
  claimsOn(node: Resource): readonly RankedCandidate[] {
    return this.claimsByChild.get(node) ?? NONE;
  }

  /** The objects that have this one as a candidate owner. */
  claimsBy(node: Resource): readonly RankedCandidate[] {
    return this.claimsByOwner.get(node) ?? NONE;
  }

  ownerOf(node: Resource): RankedCandidate | undefined {
    const [first] = this.claimsOn(node);
    return first?.standing === 'owner' ? first : undefined;
  }

  childrenOf(node: Resource): Resource[] {
    return this.claimsBy(node).flatMap(({ standing, child }) => (standing === 'owner' ? child : []));
  }

  /** The link to the object's owner, then to that one's owner, and so on. It stops before it would repeat. */
  chainOf(node: Resource): RankedCandidate[] {
    const chain: RankedCandidate[] = [];
    for (let link = this.ownerOf(node); link && chain.length < DEEPEST; link = this.ownerOf(link.owner)) {
      const { owner } = link;
      if (owner === node || chain.some((below) => below.owner === owner)) break;
      chain.push(link);
    }
    return chain;
  }

  /** Nearest first. */
  descendantsOf(node: Resource): Resource[] {
    const found = new Set([node]);
    for (const next of found) for (const child of this.childrenOf(next)) found.add(child);
    return [...found].slice(1);
  }

  needsOf(node: Resource): readonly Dependency[] {
    return this.needsByObject.get(node) ?? NONE;
  }

  neededBy(node: Resource): readonly Dependency[] {
    return this.needsByTarget.get(node) ?? NONE;
  }

  /** What the node cannot be reconciled without, and what that needs in turn. */
  requiredDependenciesOf(node: Resource): Dependency[] {
    const found: Dependency[] = [];
    const seen = new Set([node]);
    for (const next of seen) {
      for (const need of this.needsOf(next)) {
        if (need.weight !== 'required' || seen.has(need.target)) continue;
        seen.add(need.target);
        found.push(need);
      }
    }
    return found;
  }

  pausesOf(node: Resource): readonly Pause[] {
    return this.pausesByObject.get(node) ?? NONE;
  }

  /** The pause that stops the node's own reconciliation. */
  pauseOf(node: Resource): Pause | undefined {
    return this.pausesOf(node).find(({ state }) => state === 'active');
  }

  healthOf(node: Resource): Health {
    let found = this.healths.get(node);
    if (!found) this.healths.set(node, (found = this.readHealth(node)));
    return found;
  }

  roleOf(node: Resource): (Role & { system: string }) | undefined {
    for (const { controller, support } of isPresent(node) ? this.matchesFor(node) : NONE) {
      const role = support.role?.(node, this);
      if (role) return { ...role, system: controller.system };
    }
    return undefined;
  }

  controllerWorkloadsOf(node: Resource): readonly Resource[] | undefined {
    return this.first(node, (kind) => kind.controllerWorkloads?.(node, this));
  }

  /** Why tables may leave the object out, if some system generates it for its own use. */
  whySystemGenerated(node: Resource): string | undefined {
    return this.first(node, (kind) => kind.systemGenerated?.(node));
  }

  controllerOf(system: string): Controller | undefined {
    return this.controllers.find((controller) => controller.system === system);
  }

  titleOf(system: string): string {
    return this.controllerOf(system)?.title ?? system;
  }

  /** Free text from an input, fit to be shown: on one line, with known secret values masked. */
  quote(message: string, most?: number): string {
    return quoteInput(this, message, most);
  }

  /** The controllers that know this kind, each with what it knows. */
  matchesFor(kind: Kind): readonly Match[] {
    return this.dispatcher.matchesFor(kind);
  }

  /** Collects the answers of all the controllers that know the kind. */
  ask<T>(kind: Kind, question: (support: KindSupport) => readonly T[] | undefined): T[] {
    const answers: T[] = [];
    for (const { support } of this.matchesFor(kind))
      for (const answer of question(support) ?? NONE) answers.push(answer);
    return answers;
  }

  /** The first answer among the controllers that know the kind. */
  first<T>(kind: Kind, question: (support: KindSupport) => T | undefined): T | undefined {
    for (const { support } of this.matchesFor(kind)) {
      const answer = question(support);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** Whether any controller that knows the kind says yes. */
  any(kind: Kind, question: (support: KindSupport) => boolean | undefined): boolean {
    return this.matchesFor(kind).some(({ support }) => question(support));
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

  private readHealth(node: Resource): Health {
    if (node.absence) return { status: 'unknown', reason: node.absence.state.replace('-', ' ') };
    const own = this.first(node, (kind) => kind.health?.(node, this));
    if (!own) return NO_STATUS;
    if (own.status === 'degraded' || own.unread) return own;
    if (node.deletedAt !== undefined)
      return { ...own, status: 'progressing', reason: 'being deleted', message: undefined };
    // Nothing updates the status of an object that is paused, or that has lost a required dependency.
    const lost = this.needsOf(node).find(
      ({ weight, target }) => weight === 'required' && target.absence?.state === 'gone',
    );
    if (lost)
      return {
        status: 'degraded',
        reason: `its ${lost.role} is gone, so its status (${own.reason}) is stale`,
        proof: lost.proof,
      };
    return this.pauseOf(node)
      ? { status: 'unknown', reason: `paused, so its status (${own.reason}) may be stale`, proof: own.proof }
      : own;
  }

  private addNeed(need: Dependency): void {
    this.needs.push(need);
    append(this.needsByObject, need.object, need);
    append(this.needsByTarget, need.target, need);
  }

  private addPause(stated: Pause): void {
    const terminating = stated.state === 'active' && stated.object.deletedAt !== undefined;
    const warning =
      'Do not just resume it, because it is marked for deletion. Run impact to see what is then deleted, and how to keep it.';
    const pause = terminating ? { ...stated, warning } : stated;
    this.pauses.push(pause);
    append(this.pausesByObject, pause.object, pause);
  }
}

const NO_STATUS: Health = { status: 'unknown', reason: 'no status' };
