import { concealBody } from '../analyzers/masking/conceal.js';
import { commandToCapture } from '../analyzers/capture/gaps.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { Failure } from '../model/failure.js';
import { getRecord, type JsonObject } from '../model/json.js';
import { nameOf } from '../model/words.js';

export interface GetOptions {
  /** Keep `metadata.managedFields`, which kubectl also leaves out by default. */
  readonly showManagedFields?: boolean;
}

/** The object as the input has it, without its Secret data and Helm values. */
export function getObject(graph: Graph, object: Resource, { showManagedFields }: GetOptions = {}): JsonObject {
  requirePresent(graph, object);
  if (object.derived) throw new Failure(`${nameOf(object)} is not an API object; explain shows what is known about it`);
  const { apiVersion, kind } = object;
  const body = concealBody(graph, object);
  const { managedFields, ...metadata } = getRecord(body, 'metadata');
  // The caller may change what it gets, and that must not reach the graph.
  return structuredClone({
    apiVersion,
    kind,
    ...body,
    metadata: showManagedFields && managedFields ? { ...metadata, managedFields } : metadata,
  });
}

export function requirePresent(graph: Graph, object: Resource): void {
  if (object.absence) {
    const state = object.absence.state === 'gone' ? 'is gone' : 'was not captured';
    const command = object.absence.state === 'gone' ? undefined : commandToCapture([object], graph);
    throw new Failure(`${nameOf(object)} ${state}: ${object.absence.why}`, command === undefined ? [] : [command]);
  }
}
