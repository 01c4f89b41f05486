// Health, pauses, dependencies and origins as plain data, for the answers that show them.
import { toAdvice, type Advice } from '../../model/remedy.js';
import type { Credential, Origin } from '../../graph/description.js';
import { toEvidence, type Evidence } from '../../model/evidence.js';
import type { Dependency, Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { HealthStatus } from '../../graph/health.js';
import { stateOf, type Resource, type State } from '../../graph/resource.js';
import { MASK } from '../../model/credentials.js';

export interface HealthDetail {
  status: HealthStatus;
  reason: string;
  message?: string;
  since?: string;
  /** Present when that time is worked out from a count of restarts, because nothing records it. */
  sinceEstimated?: boolean;
  evidence?: Evidence;
}

export function healthDetailOf(object: Resource, graph: Graph): HealthDetail {
  const { status, reason, message, since, sinceEstimated, proof } = graph.healthOf(object);
  const quoted = message && status !== 'healthy' ? graph.quote(message, 400) : undefined;
  return { status, reason, message: quoted, since, sinceEstimated, evidence: proof && toEvidence(proof) };
}

export type PauseDetail = Pick<Pause, 'system' | 'state' | 'summary' | 'effect'> &
  Advice & {
    object: string;
    evidence: Evidence;
  };

export function toPauseDetail(pause: Pause): PauseDetail {
  const { object, system, state, summary, effect, warning, proof } = pause;
  const remedy = warning ?? pause.remedy;
  return { object: object.id, system, state, summary, effect, ...toAdvice(remedy), evidence: toEvidence(proof) };
}

export interface DependencyDetail {
  id: string;
  role: string;
  /** `vital`: the object is not reconciled without it. `used`: the object fails when it next reads it. `optional`: neither. */
  weight: 'vital' | 'used' | 'optional';
  state: State;
  health: HealthStatus;
  evidence: Evidence;
}

export function toDependency({ target, role, weight, proof }: Dependency, graph: Graph): DependencyDetail {
  return {
    id: target.id,
    role,
    weight: weight === 'required' ? 'vital' : weight,
    state: stateOf(target),
    health: graph.healthOf(target).status,
    evidence: toEvidence(proof),
  };
}

export interface CredentialDetail {
  state: Credential['state'];
  secret: string | null;
  why: string;
  evidence: Evidence;
}

export function credentialsOf(object: Resource, graph: Graph): CredentialDetail[] {
  return graph
    .describe(object, 'credentials')
    .map(({ state, secret, why, proof }) => ({ state, secret: secret?.id ?? null, why, evidence: toEvidence(proof) }));
}

export type OriginDetail = Omit<Origin, 'proof'> & { evidence: Evidence };

export function originsOf(object: Resource, graph: Graph): OriginDetail[] {
  return graph
    .describe(object, 'origins')
    .map(({ proof, url, ...rest }) =>
      Object.assign(rest, { url: url && withoutUserAndQuery(url), evidence: toEvidence(proof) }),
    );
}

/** In the address of a repository, these two parts are nearly always credentials, and never say which one it is. */
function withoutUserAndQuery(url: string): string {
  return url.replace(/:\/\/(?!git@)[^/]+@/, `://${MASK}@`).replace(/\?.*/s, `?${MASK}`);
}
