import type { Graph } from '../../graph/graph.js';
import { health, neverReconciled, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { labelProof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { readRuntimeHealth } from '../shared/crossplane-runtime.js';
import { findDefinition, readServedKind, serves } from './definitions.js';
import { DEFINITION_NAME, isRuntimeKind, VERSION } from './names.js';
import { isRemote } from './remote.js';

export function readCompositionHealth(composition: Resource, graph: Graph): Health | undefined {
  return findUnservedVersion(composition, graph) ?? neverReconciled(composition);
}

/** Each controller selects its Compositions by the version label, so without the right one nothing reconciles it. */
export function findUnservedVersion(composition: Resource, graph: Graph): Health | undefined {
  const definition = findDefinition(composition, graph);
  if (!composition.live || !composition.labels[DEFINITION_NAME] || !definition || isRemote(definition))
    return undefined;
  const version = composition.labels[VERSION];
  if (version !== undefined && (readServedKind(definition) !== composition.kind || serves(definition, composition)))
    return undefined;
  const reason =
    version === undefined
      ? `no controller selects it without the label ${VERSION}`
      : `no controller serves its version, ${version}`;
  return { status: 'degraded', reason, proof: labelProof(composition, VERSION), own: true };
}

export function readTargetHealth(target: Resource): Health | undefined {
  const path = ['status', 'connectionStatus'];
  const state = getString(target.body, ...path);
  if (state === undefined) return undefined;
  const message = getString(target.body, 'status', 'conditions', 0, 'message');
  return state === 'Down'
    ? health('degraded', 'the connection is Down', target, path, { own: true, message })
    : health('healthy', `the connection is ${state}`, target, path);
}

export function readProviderHealth(object: Resource, { index }: Graph): Health | undefined {
  return isRuntimeKind(object) ? readRuntimeHealth(object, 'krateo.io', index) : undefined;
}
