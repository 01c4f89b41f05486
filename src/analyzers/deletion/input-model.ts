// The deletion model of a whole input. Each object is looked at in the model of its own cluster.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import { modelFinderOf } from '../cluster/input-models.js';
import { GraphDeletionModel, type ModelOptions } from './graph-model.js';
import type { DeletionModel, DeletionSpec, Id } from './model.js';

export function createSpecMaker(
  input: Graph,
  onReference: ModelOptions['onReference'],
  lossesOnly = false,
): (object: Resource) => DeletionSpec {
  const findModel = modelFinderOf(input);
  const converterOf = memoized((graph: Graph) => new GraphDeletionModel(graph, { onReference, lossesOnly }));
  return (object) => converterOf(findModel(object)).createSpec(object);
}

/** Where several manifests declare an id, the simulation follows a target, or else the one that it reaches first. */
export function deletionModelFor(input: Graph, targets: readonly Resource[], lossesOnly = false): DeletionModel {
  const objects = new Map(targets.map((object) => [object.id, object]));
  const specs = new Map<Id, DeletionSpec>();
  const onReference = (object: Resource): void => {
    if (!objects.has(object.id) && !(object.absence && input.index.get(object.id))) objects.set(object.id, object);
  };
  const createSpec = createSpecMaker(input, onReference, lossesOnly);
  return {
    specOf(id) {
      const object = objects.get(id) ?? input.index.get(id);
      const spec = specs.get(id) ?? (object ? createSpec(object) : { notCaptured: true });
      specs.set(id, spec);
      return spec;
    },
  };
}
