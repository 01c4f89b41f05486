// The models of the clusters in one input, for deleting its objects by hand.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { memoized, once } from '../../model/lazy.js';
import { clusterModel } from './cluster-model.js';
import { Clusters, type Cluster } from './clusters.js';
import { placeInput } from './placed-objects.js';

/**
 * Returns the model in which an object is deleted. For a deployer, that is the cluster that it applies to. A live object
 * and a manifest that nothing applies are judged with the whole input.
 */
export const modelFinderOf = memoized((input: Graph): ((object: Resource) => Graph) => {
  const { objects } = input.index;
  const capture = objects.some(({ live }) => live) ? input : undefined;
  const whole = once(() => {
    const manifests = new Map(objects.flatMap((object) => (object.live ? [] : [[object, object] as const])));
    return clusterModel({ input, manifests, capture });
  });
  if (capture) return whole;
  const clusters = new Clusters(input, placeInput(input).copies);
  const modelOf = memoized((cluster: Cluster) => clusters.modelOf(cluster).graph);
  const findModel = (object: Resource): Graph => {
    if (object.inferred) return findModel(object.inferred.creator);
    const [run] = clusters.runsOf(object);
    if (run && !run.dormant) return modelOf(clusters.destinationOf(run));
    const copy = clusters.copyOf(object);
    return copy && clusters.isApplied(copy) ? modelOf(clusters.clusterOf(copy)) : whole();
  };
  return findModel;
});
