// Answers for the captures of several clusters. Only one graph is in memory at a time.
import { ownVersion } from '../model/own-version.js';
import type { Finding } from '../analyzers/check/findings.js';
import type { Policy, Verdict } from '../analyzers/check/policy.js';
import type { DeployerSummary } from '../analyzers/ownership/deployer-shares.js';
import type { Diagnosis } from '../analyzers/diagnosis/doctor.js';
import type { Entry } from '../analyzers/objects/entry.js';
import type { OwnershipMap } from '../analyzers/ownership/map.js';
import { compareRisks, type Risk, type Risks } from '../analyzers/risks/index.js';
import { loadCaptures } from '../loaders/load.js';
import type { Envelope } from '../reporters/json.js';
import { envelopeOf } from './envelope.js';
import { openCluster, openSnapshot, settingsOf, type OpenOptions, type Paths } from './open.js';
import type { OwnerGraph } from './owner-graph.js';

export interface ClusterAnswer<Answer> extends Omit<Envelope, 'schemaVersion'> {
  /** The cluster's name, which is taken from the path of its capture. */
  name: string;
  path: string;
  answer: Answer;
}

/** Either the one cluster's input with its answer, or the answer of each cluster. */
export type Answers<Answer> = { input: OwnerGraph; answer: Answer } | { clusters: ClusterAnswer<Answer>[] };

/** Opens each cluster among the paths in turn, and asks it the question. The name is undefined when there is only one. */
export async function askEachCluster<Answer>(
  paths: Paths,
  options: OpenOptions,
  ask: (input: OwnerGraph, name: string | undefined) => Answer | Promise<Answer>,
): Promise<Answers<Answer>> {
  const settings = settingsOf(options);
  const cluster = await openCluster(options.cluster, settings);
  const clusters: ClusterAnswer<Answer>[] = [];
  for await (const { name, path, snapshot, alone } of loadCaptures(paths, settings)) {
    const input = openSnapshot(snapshot, paths, alone ? settings : { ...settings, mayBeEmpty: true }, cluster);
    if (alone) return { input, answer: await ask(input, undefined) };
    // V8 stores a substring as a pointer into the whole text, so without a copy the answer would keep the capture alive.
    clusters.push(structuredClone({ name, path, answer: await ask(input, name), ...envelopeOf([input]) }));
  }
  return { clusters };
}

/** With several clusters, each item of an answer says which cluster it is in. */
export interface InCluster {
  cluster: string;
}

interface ClusterName {
  name: string;
  path: string;
}

export interface FleetMap {
  objects: (InCluster & Entry)[];
  hidden: number;
  clusters: (ClusterName & { objects: number; owned: number; summary?: DeployerSummary })[];
}

export interface FleetVerdict extends Verdict {
  findings: (InCluster & Finding)[];
  waived: (InCluster & Verdict['waived'][number])[];
  known: (InCluster & Finding)[];
  clusters: (ClusterName & { errors: number; warnings: number; notes: number })[];
}

export interface FleetDiagnosis {
  causes: (InCluster & Diagnosis['causes'][number])[];
  clusters: (ClusterName & { errors: number; warnings: number } & Omit<Diagnosis, 'causes'>)[];
}

export interface FleetRisks {
  /** In one order for all clusters, so that the worst come first. */
  risks: (InCluster & Risk)[];
  unknown: (InCluster & Risks['unknown'][number])[];
  clusters: (ClusterName & { risks: number; unprotected: number; withoutBackup: number; caveats: string[] })[];
}

export function joinRisks(clusters: readonly ClusterAnswer<Risks>[]): FleetRisks {
  return {
    risks: withCluster(clusters, ({ risks }) => risks).sort(compareRisks),
    unknown: withCluster(clusters, ({ unknown }) => unknown),
    clusters: clusters.map(({ name, path, answer: { risks, caveats } }) => {
      const unprotected = risks.filter(({ destroyedBy }) => destroyedBy.length > 0);
      const withoutBackup = unprotected.filter(({ backedUp }) => backedUp !== 'yes').length;
      return { name, path, risks: risks.length, unprotected: unprotected.length, withoutBackup, caveats };
    }),
  };
}

export function joinMaps(clusters: readonly ClusterAnswer<OwnershipMap>[]): FleetMap {
  return {
    objects: withCluster(clusters, ({ objects }) => objects),
    hidden: clusters.reduce((sum, { answer }) => sum + answer.hidden, 0),
    clusters: clusters.map(({ name, path, answer: { objects, summary } }) => ({
      name,
      path,
      objects: objects.length,
      owned: objects.filter(({ owner }) => owner).length,
      summary,
    })),
  };
}

export function joinVerdicts(clusters: readonly ClusterAnswer<Verdict>[]): FleetVerdict {
  return {
    findings: withCluster(clusters, ({ findings }) => findings),
    waived: withCluster(clusters, ({ waived }) => waived),
    known: withCluster(clusters, ({ known }) => known),
    clusters: clusters.map(({ name, path, answer: { findings } }) => ({
      name,
      path,
      errors: countSeverity(findings, 'error'),
      warnings: countSeverity(findings, 'warning'),
      notes: countSeverity(findings, 'note'),
    })),
  };
}

export function joinDiagnoses(clusters: readonly ClusterAnswer<Diagnosis>[]): FleetDiagnosis {
  return {
    causes: withCluster(clusters, ({ causes }) => causes),
    clusters: clusters.map(({ name, path, answer: { causes, ...rest } }) => ({
      name,
      path,
      errors: countSeverity(causes, 'error'),
      warnings: countSeverity(causes, 'warning'),
      ...rest,
    })),
  };
}

export function joinEnvelopes(clusters: readonly ClusterAnswer<unknown>[]): Omit<Envelope, 'schemaVersion'> {
  const inputs = clusters.flatMap(({ provenance }) => provenance.inputs);
  return {
    provenance: { toolVersion: ownVersion(), inputs },
    diagnostics: clusters.flatMap(({ diagnostics }) => diagnostics),
  };
}

/**
 * `check` for one cluster of several. The cluster's name is added to each fingerprint, so that a finding which a
 * baseline accepts in one cluster is still reported in another. A baseline that was written for a single cluster
 * names none, and applies to all.
 */
export function checkCluster(input: OwnerGraph, name: string | undefined, policy: Policy): Verdict {
  const verdict = input.check(policy);
  if (name === undefined) return verdict;
  const qualify = <T extends Finding>(finding: T): T => ({ ...finding, fingerprint: `${finding.fingerprint}@${name}` });
  const accepted = new Set(policy.baseline?.findings.map(({ fingerprint }) => fingerprint));
  const findings = verdict.findings.map(qualify);
  return {
    findings: findings.filter(({ fingerprint }) => !accepted.has(fingerprint)),
    waived: verdict.waived.map(qualify),
    known: [...verdict.known.map(qualify), ...findings.filter(({ fingerprint }) => accepted.has(fingerprint))],
  };
}

function withCluster<Answer, Item>(
  clusters: readonly ClusterAnswer<Answer>[],
  itemsOf: (answer: Answer) => Item[],
): (InCluster & Item)[] {
  return clusters.flatMap(({ name, answer }) => itemsOf(answer).map((item) => ({ cluster: name, ...item })));
}

function countSeverity(findings: readonly Pick<Finding, 'severity'>[], wanted: Finding['severity']): number {
  return findings.filter(({ severity }) => severity === wanted).length;
}
