// The deletion model of a whole input. Each object is looked at in the model of its own cluster.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import { modelFinderOf } from '../cluster/input-models.js';
import { GraphDeletionModel } from './graph-model.js';
import type { DeletionModel, DeletionSpec, Id } from './model.js';

/** `onReference` is called with each object that a spec names. */
export function createSpecMaker(
  input: Graph,
  onReference: (object: Resource) => void,
): (object: Resource) => DeletionSpec {
  const findModel = modelFinderOf(input);
  const converterOf = memoized((graph: Graph) => new GraphDeletionModel(graph, onReference));
  return (object) => converterOf(findModel(object)).createSpec(object);
}

/** Where several manifests declare an id, the simulation follows a target, or else the one that it reaches first. */
export function deletionModelFor(input: Graph, targets: readonly Resource[]): DeletionModel {
  const objects = new Map(targets.map((object) => [object.id, object]));
  const specs = new Map<Id, DeletionSpec>();
  const createSpec = createSpecMaker(input, (object) => {
    if (!objects.has(object.id) && !(object.absence && input.index.get(object.id))) objects.set(object.id, object);
  });
  return {
    specOf(id) {
      const object = objects.get(id) ?? input.index.get(id);
      const spec = specs.get(id) ?? (object ? createSpec(object) : { notCaptured: true });
      specs.set(id, spec);
      return spec;
    },
  };
}
