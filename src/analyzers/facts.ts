// Health, pauses, needs and origins as plain data, for the answers that show them.
import type { Credential, Origin } from '../graph/controller.js';
import { toEvidence, type Evidence } from '../graph/evidence.js';
import type { Need, Pause } from '../graph/facts.js';
import type { Graph } from '../graph/graph.js';
import type { HealthStatus } from '../graph/health.js';
import { stateOf, type Node, type State } from '../graph/node.js';
import { withoutUrlSecrets } from '../graph/secrets.js';

export interface HealthDetail {
  status: HealthStatus;
  reason: string;
  message?: string;
  since?: string;
  evidence?: Evidence;
}

export function healthDetailOf(node: Node, graph: Graph): HealthDetail {
  const { status, reason, message, since, proof } = graph.healthOf(node);
  const said = message && status !== 'healthy' ? graph.quote(message, 400) : undefined;
  return { status, reason, message: said, since, evidence: proof && toEvidence(proof) };
}

export type PauseDetail = Pick<Pause, 'system' | 'state' | 'summary' | 'effect' | 'remedy'> & {
  object: string;
  evidence: Evidence;
};

export function toPauseDetail(pause: Pause): PauseDetail {
  const { object, system, state, summary, effect, warning, proof } = pause;
  const remedy = warning ?? pause.remedy;
  return { object: object.id, system, state, summary, effect, remedy, evidence: toEvidence(proof) };
}

export interface Dependency {
  id: string;
  role: string;
  weight: Need['weight'];
  state: State;
  health: HealthStatus;
  evidence: Evidence;
}

export function toDependency({ target, role, weight, proof }: Need, graph: Graph): Dependency {
  return {
    id: target.id,
    role,
    weight,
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

export function credentialsOf(node: Node, graph: Graph): CredentialDetail[] {
  return graph
    .ask((controller) => controller.credentials?.(node, graph))
    .map(({ state, secret, why, proof }) => ({ state, secret: secret?.id ?? null, why, evidence: toEvidence(proof) }));
}

export type OriginDetail = Omit<Origin, 'proof'> & { evidence: Evidence };

export function originsOf(node: Node, graph: Graph): OriginDetail[] {
  return graph
    .ask((controller) => controller.origins?.(node, graph))
    .map(({ proof, url, ...rest }) => ({ ...rest, url: url && withoutUrlSecrets(url), evidence: toEvidence(proof) }));
}
