// Custom resources that are deleted only because their CRD, XRD or package is. Nobody asked for that, so it is a loss.
import type { Removal } from '../../graph/deletion-facts.js';
import { runCascade, type Simulation } from './cascade.js';
import type { DeletionSpec, Id, Request, SimulationOptions } from './model.js';

/** Runs the deletion again as if definitions left their objects alone, to see which of them would go anyway. */
export function findDeletedWithDefinition(
  { model, states }: Simulation,
  requests: readonly Request[],
  options: SimulationOptions,
): Id[] {
  const defined = [...states.values()]
    .flatMap(({ id, phase }) => (phase === 'refused' ? [] : removalsOf(model.specOf(id))))
    .flatMap(({ object, withDefinition }) => (withDefinition && !model.specOf(object).minor ? object : []));
  if (defined.length === 0) return [];
  const specOf = (id: Id): DeletionSpec => withoutDefined(model.specOf(id));
  const anyway = runCascade({ specOf }, requests, { ...options, unblocked: true }).states;
  return defined.filter((id) => !anyway.has(id) && !model.specOf(id).terminating);
}

function removalsOf({ finalizers = [], deletedAfter = [] }: DeletionSpec): Removal<Id>[] {
  return [...finalizers.flatMap(({ steps = [] }) => steps.flat()), ...deletedAfter];
}

function withoutDefined(spec: DeletionSpec): DeletionSpec {
  const isOther = ({ withDefinition }: Removal<Id>): boolean => !withDefinition;
  return {
    ...spec,
    finalizers: spec.finalizers?.map((each) => ({ ...each, steps: each.steps?.map((step) => step.filter(isOther)) })),
    deletedAfter: spec.deletedAfter?.filter(isOther),
  };
}
