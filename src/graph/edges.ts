// The facts that the controllers stated, sorted by the objects that they are about.
import { mergeCandidates, rankCandidates, type RankedCandidate } from './choose-owner.js';
import type { Dependency, Fact, OwnerCandidate, Pause } from './facts.js';
import type { Resource } from './resource.js';

/** The facts about one object. They are kept together, because a lookup in a large map costs more than most questions. */
export class Links {
  /** The candidate owners before they are merged and ranked. */
  stated: OwnerCandidate[] | undefined;
  owners: readonly RankedCandidate[] | undefined;
  children: RankedCandidate[] | undefined;
  dependencies: Dependency[] | undefined;
  dependents: Dependency[] | undefined;
  pauses: Pause[] | undefined;
}

export class Edges {
  readonly needs: Dependency[] = [];
  readonly pauses: Pause[] = [];
  /** Every object that has a candidate owner. */
  readonly claimed: Resource[] = [];

  private readonly links = new Map<Resource, Links>();
  private latestObject: Resource | undefined;
  private latestLinks: Links | undefined;

  /** The order of `systems` decides between owners with equal evidence. */
  constructor(facts: Iterable<Fact>, systems: readonly string[]) {
    for (const fact of facts) {
      if (fact.is === 'owner-candidate') this.addCandidate(fact);
      else if (fact.is === 'dependency') this.addDependency(fact);
      else this.addPause(fact);
    }
    const statedFor = (object: Resource): readonly OwnerCandidate[] => this.of(object)?.stated ?? [];
    for (const child of this.claimed) {
      const links = this.create(child);
      links.owners = rankCandidates(mergeCandidates(statedFor(child), systems), statedFor, systems);
      for (const candidate of links.owners) {
        const above = this.create(candidate.owner);
        above.children = added(above.children, candidate);
      }
    }
    for (const links of this.links.values()) links.stated = undefined;
  }

  /** Several questions about one object usually come in a row. */
  of(object: Resource): Links | undefined {
    if (object !== this.latestObject) this.latestLinks = this.links.get((this.latestObject = object));
    return this.latestLinks;
  }

  private create(object: Resource): Links {
    let links = this.of(object);
    if (!links) this.links.set(object, (links = this.latestLinks = new Links()));
    return links;
  }

  private addCandidate(candidate: OwnerCandidate): void {
    const links = this.create(candidate.child);
    if (!links.stated) this.claimed.push(candidate.child);
    links.stated = added(links.stated, candidate);
  }

  private addDependency(need: Dependency): void {
    this.needs.push(need);
    const [from, to] = [this.create(need.object), this.create(need.target)];
    from.dependencies = added(from.dependencies, need);
    to.dependents = added(to.dependents, need);
  }

  private addPause(stated: Pause): void {
    const terminating = stated.state === 'active' && stated.object.deletedAt !== undefined;
    const warning =
      'Do not just resume it, because it is marked for deletion. Run impact to see what is then deleted, and how to keep it.';
    const pause = terminating ? { ...stated, warning } : stated;
    this.pauses.push(pause);
    const links = this.create(pause.object);
    links.pauses = added(links.pauses, pause);
  }
}

/** A push onto an empty array reserves room for seventeen, and most of these lists hold one. */
function added<T>(list: T[] | undefined, item: T): T[] {
  list?.push(item);
  return list ?? [item];
}
