// Works out which objects a restore is about: the top of each chain, all that went with it, and what those need.
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { typeDefinedBy } from '../../model/crd.js';
import { getRecord, getString, type StringMap } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { labelSelector } from '../../model/selector.js';
import { bindingOf } from '../backups/volume-backups.js';
import { runCascade } from '../deletion/cascade.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import { CLAIM, isSameObject, VOLUME, type Inputs } from '../postmortem/records.js';
import { podTemplateOf } from './manifest.js';

const servicesByNamespace = memoized(({ index }: Graph) =>
  groupBy(index.ofType('Service'), ({ namespace }) => namespace),
);

export class Scope {
  /** The objects of the capture from before that are to exist again. */
  readonly members = new Set<Resource>();
  /** What deleting the tops takes with it. It decides where no later capture does. */
  private readonly predicted: ReadonlyMap<string, unknown>;

  constructor(
    asked: readonly Resource[],
    private readonly before: Graph,
    private readonly inputs: Inputs,
  ) {
    const tops = asked.map((object) => this.topOf(object));
    const requests = tops.map(({ id }) => ({ id }));
    this.predicted = runCascade(deletionModelOf(before), requests, { unblocked: true, withoutWaiters: true }).states;
    const reached = new Set(tops);
    for (const object of reached) {
      if (this.isGone(object)) this.members.add(object);
      for (const part of this.partsOf(object)) reached.add(part);
      if (!this.members.has(object)) continue;
      for (const need of this.needsOf(object).filter((each) => this.isGone(each))) reached.add(this.topOf(need));
    }
    // A Namespace that is only needed does not bring its other contents with it.
    for (const { id } of [...this.members]) {
      for (const container of deletionModelOf(before).specOf(id).containers ?? []) {
        const object = before.index.get(container);
        if (object && this.isGone(object)) this.members.add(object);
      }
    }
  }

  /** A claim that was made anew is gone too, since the new one has none of the data. A Terminating one is as good as gone. */
  isGone(object: Resource): boolean {
    const later = this.inputs.after?.index.get(object.id);
    if (!later) return this.isShownGone(object) || this.predicted.has(object.id);
    if (later.deletedAt !== undefined) return true;
    const volumeOf = ({ body }: Resource): string | undefined => getString(body, 'spec', 'volumeName');
    return object.type === CLAIM && !isSameObject(object, later) && volumeOf(object) !== volumeOf(later);
  }

  private isShownGone(object: Resource): boolean {
    return !this.inputs.after?.index.get(object.id) && this.inputs.isShownGone(object);
  }

  /** The highest owner that went too. A volume comes back through its claim. */
  private topOf(object: Resource): Resource {
    let top = (object.type === VOLUME ? bindingOf(object, this.before.index).claim : undefined) ?? object;
    for (const { owner } of this.before.chainOf(top)) {
      if (!isPresent(owner) || !this.isShownGone(owner)) break;
      top = owner;
    }
    return top;
  }

  private partsOf(object: Resource): readonly Resource[] {
    const { index } = this.before;
    if (object.type === 'Namespace') return index.inNamespace(object.name);
    if (object.type === CRD) return index.ofType(typeDefinedBy(object));
    return this.before.childrenOf(object).filter(isPresent);
  }

  /** Nothing refers to the Services in front of a workload, but it is of no use without them. */
  private needsOf(object: Resource): Resource[] {
    const labels = getRecord(podTemplateOf(object), 'metadata', 'labels') as StringMap;
    const nearby = podTemplateOf(object) ? servicesByNamespace(this.before).get(object.namespace) : undefined;
    const services = (nearby ?? []).filter(({ name, body }) => {
      const matchLabels = getRecord(body, 'spec', 'selector');
      const selects = Object.keys(matchLabels).length > 0 && labelSelector({ matchLabels })(labels);
      return selects || name === getString(object.body, 'spec', 'serviceName');
    });
    const targets = this.before.dependenciesOf(object).map(({ target }) => target);
    // Volumes are planned with their claims, and a Pod can run on any Node.
    return [...targets.filter((each) => isPresent(each) && each.type !== VOLUME && each.type !== 'Node'), ...services];
  }
}
