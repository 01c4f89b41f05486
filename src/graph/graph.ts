import { once } from '../model/lazy.js';
import { append } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import { shortened } from '../model/words.js';
import { mergeClaims, rankClaims, type RankedClaim } from './choose-owner.js';
import type { Controller, Role } from './controller.js';
import type { Claim, Fact, Need, Pause } from './facts.js';
import type { Health } from './health.js';
import { isPresent, type Node } from './node.js';
import type { Index } from './object-index.js';
import { createScrubber } from './secrets.js';

/** Chains and trees are cut here. Real ones are under ten deep, and a cut keeps answers linear in the input. */
export const DEEPEST = 100;

const NONE: readonly never[] = Object.freeze([]);

/** Every object with its claims, needs and pauses, and the owner that was chosen for it. */
export class Graph {
  readonly needs: Need[] = [];
  readonly pauses: Pause[] = [];

  private readonly claimsByChild = new Map<Node, readonly RankedClaim[]>();
  private readonly claimsByOwner = new Map<Node, RankedClaim[]>();
  private readonly needsByObject = new Map<Node, Need[]>();
  private readonly needsByTarget = new Map<Node, Need[]>();
  private readonly pausesByObject = new Map<Node, Pause[]>();
  private readonly healths = new Map<Node, Health>();
  private readonly scrub = once(() => {
    const values = this.index.objects.flatMap((object) => this.ask((each) => each.secrets?.(object)));
    // A Secret may hold a name, which is no secret and which messages need.
    return createScrubber(values.filter((value) => this.index.named(value).length === 0));
  });

  constructor(
    readonly index: Index,
    /** In the order that settles equal evidence. */
    readonly controllers: readonly Controller[],
    facts: Iterable<Fact>,
  ) {
    const stated = new Map<Node, Claim[]>();
    for (const fact of facts) {
      if (fact.is === 'claim') append(stated, fact.child, fact);
      else if (fact.is === 'need') this.addNeed(fact);
      else this.addPause(fact);
    }
    const systems = controllers.map(({ system }) => system);
    const claimsOn = (node: Node): readonly Claim[] => stated.get(node) ?? NONE;
    for (const [child, claims] of stated) {
      const ranked = rankClaims(mergeClaims(claims, systems), claimsOn, systems);
      this.claimsByChild.set(child, ranked);
      for (const claim of ranked) append(this.claimsByOwner, claim.owner, claim);
    }
  }

  get snapshot(): Snapshot {
    return this.index.snapshot;
  }

  /** Every node that something claims, stand-ins included. */
  get claimed(): Iterable<Node> {
    return this.claimsByChild.keys();
  }

  claimsOn(node: Node): readonly RankedClaim[] {
    return this.claimsByChild.get(node) ?? NONE;
  }

  claimsBy(node: Node): readonly RankedClaim[] {
    return this.claimsByOwner.get(node) ?? NONE;
  }

  ownerOf(node: Node): RankedClaim | undefined {
    const [first] = this.claimsOn(node);
    return first?.standing === 'owner' ? first : undefined;
  }

  childrenOf(node: Node): Node[] {
    return this.claimsBy(node).flatMap(({ standing, child }) => (standing === 'owner' ? child : []));
  }

  /** The winning claim on the node, then on its owner, and so on. It ends before it would repeat. */
  chainOf(node: Node): RankedClaim[] {
    const chain: RankedClaim[] = [];
    for (let link = this.ownerOf(node); link && chain.length < DEEPEST; link = this.ownerOf(link.owner)) {
      const { owner } = link;
      if (owner === node || chain.some((below) => below.owner === owner)) break;
      chain.push(link);
    }
    return chain;
  }

  /** Nearest first. */
  descendantsOf(node: Node): Node[] {
    const found = new Set([node]);
    for (const next of found) for (const child of this.childrenOf(next)) found.add(child);
    return [...found].slice(1);
  }

  needsOf(node: Node): readonly Need[] {
    return this.needsByObject.get(node) ?? NONE;
  }

  neededBy(node: Node): readonly Need[] {
    return this.needsByTarget.get(node) ?? NONE;
  }

  /** What the node cannot be reconciled without, and what that needs in turn. */
  vitalNeedsOf(node: Node): Need[] {
    const found: Need[] = [];
    const seen = new Set([node]);
    for (const next of seen) {
      for (const need of this.needsOf(next)) {
        if (need.weight !== 'vital' || seen.has(need.target)) continue;
        seen.add(need.target);
        found.push(need);
      }
    }
    return found;
  }

  pausesOf(node: Node): readonly Pause[] {
    return this.pausesByObject.get(node) ?? NONE;
  }

  /** The pause that stops the node's own reconciliation. */
  pauseOf(node: Node): Pause | undefined {
    return this.pausesOf(node).find(({ state }) => state === 'active');
  }

  healthOf(node: Node): Health {
    let found = this.healths.get(node);
    if (!found) this.healths.set(node, (found = this.judgeHealth(node)));
    return found;
  }

  roleOf(node: Node): (Role & { system: string }) | undefined {
    for (const controller of isPresent(node) ? this.controllers : NONE) {
      const role = controller.role?.(node, this);
      if (role) return { ...role, system: controller.system };
    }
    return undefined;
  }

  runnersOf(node: Node): readonly Node[] | undefined {
    return this.first((controller) => controller.runners?.(node, this));
  }

  /** Why the node is of no interest, if some system makes it for itself. */
  plumbingOf(node: Node): string | undefined {
    return this.first((controller) => controller.plumbing?.(node));
  }

  titleOf(system: string): string {
    return this.controllers.find((controller) => controller.system === system)?.title ?? system;
  }

  /** Free text from an input, fit to be shown: on one line, with known secret values masked. */
  quote(message: string, most?: number): string {
    return shortened(this.scrub()(message), most);
  }

  /** What all the controllers answer. */
  ask<T>(question: (controller: Controller) => readonly T[] | undefined): T[] {
    const answers: T[] = [];
    for (const controller of this.controllers) for (const answer of question(controller) ?? NONE) answers.push(answer);
    return answers;
  }

  /** What the first controller with an answer says. */
  first<T>(question: (controller: Controller) => T | undefined): T | undefined {
    for (const controller of this.controllers) {
      const answer = question(controller);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  private judgeHealth(node: Node): Health {
    if (node.absence) return { status: 'unknown', reason: node.absence.state.replace('-', ' ') };
    const own = this.first((controller) => controller.health?.(node, this));
    if (!own) return NO_STATUS;
    if (own.status === 'degraded') return own;
    if (node.deletedAt !== undefined)
      return { ...own, status: 'progressing', reason: 'being deleted', message: undefined };
    // Nobody keeps the status of a paused or stranded object up to date.
    const stranded = this.needsOf(node).find(
      ({ weight, target }) => weight === 'vital' && target.absence?.state === 'gone',
    );
    if (stranded)
      return {
        status: 'degraded',
        reason: `its ${stranded.role} is gone, so its status (${own.reason}) is stale`,
        proof: stranded.proof,
      };
    return this.pauseOf(node)
      ? { status: 'unknown', reason: `paused, so its status (${own.reason}) may be stale`, proof: own.proof }
      : own;
  }

  private addNeed(need: Need): void {
    this.needs.push(need);
    append(this.needsByObject, need.object, need);
    append(this.needsByTarget, need.target, need);
  }

  private addPause(stated: Pause): void {
    const doomed = stated.state === 'active' && stated.object.deletedAt !== undefined;
    const warning =
      'Do not just resume it: it is marked for deletion. impact shows what then goes, and how to keep it.';
    const pause = doomed ? { ...stated, warning } : stated;
    this.pauses.push(pause);
    append(this.pausesByObject, pause.object, pause);
  }
}

const NO_STATUS: Health = { status: 'unknown', reason: 'no status' };
