// The facts that the controllers stated, sorted by the objects that they are about.
import { append } from '../model/order.js';
import { mergeCandidates, rankCandidates, type RankedCandidate } from './choose-owner.js';
import type { Dependency, Fact, OwnerCandidate, Pause } from './facts.js';
import type { Resource } from './resource.js';

export class Edges {
  readonly needs: Dependency[] = [];
  readonly pauses: Pause[] = [];

  readonly candidatesByChild = new Map<Resource, readonly RankedCandidate[]>();
  readonly candidatesByOwner = new Map<Resource, RankedCandidate[]>();
  readonly dependenciesByObject = new Map<Resource, Dependency[]>();
  readonly dependenciesByTarget = new Map<Resource, Dependency[]>();
  readonly pausesByObject = new Map<Resource, Pause[]>();

  /** The order of `systems` decides between owners with equal evidence. */
  constructor(facts: Iterable<Fact>, systems: readonly string[]) {
    const stated = new Map<Resource, OwnerCandidate[]>();
    for (const fact of facts) {
      if (fact.is === 'owner-candidate') append(stated, fact.child, fact);
      else if (fact.is === 'dependency') this.addDependency(fact);
      else this.addPause(fact);
    }
    const ownerCandidatesOf = (object: Resource): readonly OwnerCandidate[] => stated.get(object) ?? [];
    for (const [child, candidates] of stated) {
      const ranked = rankCandidates(mergeCandidates(candidates, systems), ownerCandidatesOf, systems);
      this.candidatesByChild.set(child, ranked);
      for (const candidate of ranked) append(this.candidatesByOwner, candidate.owner, candidate);
    }
  }

  private addDependency(need: Dependency): void {
    this.needs.push(need);
    append(this.dependenciesByObject, need.object, need);
    append(this.dependenciesByTarget, need.target, need);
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
