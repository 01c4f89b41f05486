// Asks the controllers what each added or changed object causes.
import type { Consequence, Drop, EditLoss, Overwrite, Update, UpdateError } from '../../graph/change-facts.js';
import type { Reason } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { DeployerRun } from '../../manifests/repository.js';
import type { Path } from '../../model/json.js';
import { append } from '../../model/order.js';
import { stepsOf } from '../../model/remedy.js';
import { nameOf } from '../../model/words.js';
import type { Raised } from '../check/raised.js';
import type { Cluster } from '../cluster/clusters.js';
import type { PlacedObject } from '../cluster/placed-objects.js';
import type { Builds } from './builds.js';
import type { Difference } from './changes.js';
import type { Comparison } from './comparison.js';
import type { PruneRequest } from './pruning/request.js';
import {
  breakingDefinition,
  ineffectiveChange,
  mergeDestroysData,
  mergeOverwrites,
  mergeRisksData,
  refusedUpdate,
} from './rules.js';

export class Consequences {
  /** The KUDO plan that a change starts, or null for none. */
  readonly plans = new Map<Difference, string | null>();
  readonly raised: Raised[] = [];
  /** The objects that are deleted because another one changes, or because they cannot be updated in place. */
  readonly requests: PruneRequest[] = [];
  readonly refused = new Map<DeployerRun, Resource[]>();
  readonly caveats: string[] = [];

  constructor(
    private readonly comparison: Comparison,
    builds: Builds,
  ) {
    const { graph } = comparison.next;
    const idle = new Set<DeployerRun>();
    for (const run of comparison.old.repository?.runs ?? []) {
      const next = comparison.runAfterMerge(run);
      const { chart } = builds.changeOf(run);
      if (next && chart?.is === 'ignored') idle.add(next);
      if (next && chart?.is === 'reinstall') this.addReinstall(run.deployer, next.deployer, chart.because);
    }
    for (const difference of comparison.differences) {
      const { after: copy, change, fields } = difference;
      if (!copy || (change === 'moved' && fields.length === 0) || copy.runs.some((run) => idle.has(run))) continue;
      const edit = { ...comparison.editOf(difference), after: copy.object };
      const merge = comparison.mergeFor(difference.before ?? copy);
      const cluster = comparison.clusters.clusterOf(difference.before ?? copy);
      if (this.isUnused(copy, edit) || this.addReplacement(edit, copy, cluster)) continue;
      if (isNeverUpdated(edit, copy, graph, merge.cluster)) continue;
      for (const consequence of graph.ask(edit.after, 'onUpdate', (hook) => hook(edit, merge))) {
        if (consequence.is === 'starts') this.plans.set(difference, consequence.plan);
        // Between two captures the change has already been made, so there is nothing left to predict.
        else if (!copy.object.live) this.add(consequence, edit, copy, cluster);
      }
    }
  }

  /** A manifest that no deployer applies cannot be refused, unless the capture shows that someone did apply it. */
  private isUnused({ runs, placement }: PlacedObject, { live }: Update): boolean {
    if (live) return false;
    if (runs.length > 0) return runs.every(({ dormant }) => dormant);
    return placement?.unlisted === true && this.comparison.folderDeployers.length > 0;
  }

  /** Returns whether the deployer deletes the object and creates it again, in which case no update is tried. */
  private addReplacement(edit: Update, copy: PlacedObject, cluster: Cluster): boolean {
    const { before, after, live } = edit;
    const object = live ?? before;
    const via = live && this.comparison.captured.graph?.ownerOf(live)?.owner;
    const deployer = copy.runs[0]?.deployer ?? via;
    if (!object || !deployer || after.live) return false;
    const reason = this.comparison.next.graph.askDeployers((system) => system.replacing?.(edit, deployer));
    if (!reason) return false;
    const path = reason.proof?.path;
    this.requests.push({ ...reason, outcome: 'deleted', object, cluster, via, origin: after, path, returns: true });
    return true;
  }

  private add(
    consequence: Exclude<Consequence, { is: 'starts' }>,
    edit: Update,
    copy: PlacedObject,
    cluster: Cluster,
  ): void {
    const { before, after, live } = edit;
    const liveOwner = live && this.comparison.captured.graph?.ownerOf(live)?.owner;
    const deployer = copy.runs[0]?.deployer ?? liveOwner;
    if (consequence.is === 'caveat') this.caveats.push(consequence.text);
    else if (consequence.is === 'drop') this.addDrop(consequence, after, deployer, cluster);
    else if (consequence.is === 'loses') this.addLoss(consequence, after);
    else if (consequence.is === 'overwrites') this.addOverwrite(consequence, after);
    else if (consequence.is === 'reinstall') {
      if (before) this.addReinstall(before, after, consequence.because, consequence.path);
    } else {
      const object = live ?? before;
      const forced = consequence.is === 'immutable' && deployer ? this.findForcing(edit, deployer) : undefined;
      if (!forced || !object) this.addError(consequence, copy);
      else {
        const { path } = consequence;
        this.requests.push({
          ...forced,
          outcome: 'deleted',
          object,
          cluster,
          via: liveOwner,
          origin: after,
          path,
          returns: true,
        });
      }
    }
  }

  private addReinstall(object: Resource, origin: Resource, because: string, path?: Path): void {
    const { clusters } = this.comparison;
    for (const cluster of clusters.runsOf(object).map((run) => clusters.destinationOf(run)))
      this.requests.push({
        object,
        cluster,
        origin,
        path,
        outcome: 'deleted',
        because,
        via: undefined,
        uninstalls: true,
      });
  }

  private addDrop(drop: Drop, origin: Resource, deployer: Resource | undefined, cluster: Cluster): void {
    const { graph } = this.comparison.captured;
    const recreatedBy = drop.returns ? drop.via : undefined;
    const request = {
      ...drop,
      cluster,
      origin,
      recreatedBy,
      path: drop.proof?.object === origin ? drop.proof.path : undefined,
    };
    const running = deployer && graph?.index.get(deployer.id);
    if (drop.outcome === 'deleted' && running && graph?.pauseOf(running))
      this.requests.push({
        ...request,
        outcome: 'maybe',
        because: `${drop.because}, once ${nameOf(running)} is resumed`,
      });
    else this.requests.push(request);
  }

  private addLoss({ what, because, proof, remedy, isCertain }: EditLoss, object: Resource): void {
    const report = {
      object,
      path: proof?.path,
      message: `The merge ${isCertain ? 'destroys' : 'may destroy'} ${what}: ${because}.`,
      remedy: [{ text: 'If the loss is intended, pass --accept-loss.' }, ...stepsOf(remedy)],
      key: what,
    };
    this.raised.push({
      rule: isCertain ? mergeDestroysData : mergeRisksData,
      graph: this.comparison.next.graph,
      report,
    });
  }

  private addOverwrite({ object: target, because, proof, remedy }: Overwrite, object: Resource): void {
    const message = `The merge overwrites ${nameOf(target)}, which exists already: ${because}.`;
    const report = { object, path: proof?.path, message, related: [target], remedy, key: target.id };
    this.raised.push({ rule: mergeOverwrites, graph: this.comparison.next.graph, report });
  }

  /** Argo CD also reads its force option from the live object. */
  private findForcing({ after, live }: Update, deployer: Resource): Reason | undefined {
    return this.comparison.next.graph.askDeployers(
      (system) => system.forcing?.(after, deployer) ?? (live && system.forcing?.(live, deployer)),
    );
  }

  private addError({ is, message, ...details }: UpdateError, { object, runs }: PlacedObject): void {
    const { graph } = this.comparison.next;
    if (is === 'breaking' || is === 'ineffective') {
      const rule = is === 'breaking' ? breakingDefinition : ineffectiveChange;
      this.raised.push({ rule, graph, report: { ...details, object, message: `${nameOf(object)}: ${message}.` } });
      return;
    }
    const report = { ...details, object, message: `The change to ${nameOf(object)} will be refused: ${message}.` };
    this.raised.push({ rule: refusedUpdate, graph, report });
    if ((details.severity ?? 'error') === 'error') for (const run of runs) append(this.refused, run, object);
  }
}

function isNeverUpdated({ before, after, live }: Update, copy: PlacedObject, graph: Graph, cluster?: Graph): boolean {
  if (!before && !live) return false;
  if (graph.isHook(after)) return true;
  const { runs } = copy;
  const ignored = runs.length > 0 && runs.every(({ delivery }) => delivery.reconcilePolicy(after).reverts === 'never');
  return ignored && (!live || cluster?.ownerOf(live)?.reconcilePolicy?.reverts === 'never');
}
