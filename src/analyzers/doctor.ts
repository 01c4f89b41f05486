import type { Graph } from '../graph/graph.js';
import { installationsOf } from '../graph/installations.js';
import type { Input } from '../model/snapshot.js';
import { formatTime } from '../model/time.js';
import type { Finding } from './check/findings.js';
import { check } from './check/index.js';
import type { Policy, Verdict } from './check/policy.js';
import { handleOf } from './find.js';
import { gapsOf, type Gap } from './gaps.js';

export interface Capture {
  inputs: Input[];
  time: string | null;
  /** Events included. */
  objects: number;
  /** Whether any object was read back from a cluster. */
  live: boolean;
  /** Files that are not manifests. */
  passedOver: number;
  serverVersion: string | null;
  /** Each system that owns something or is installed, with how many objects it owns directly. */
  systems: { system: string; title: string; version: string | null; owns: number }[];
}

export interface Cause extends Finding {
  /** The arguments of the ownergraph command to run next, without the input. */
  next: string[];
}

export interface Diagnosis {
  capture: Capture;
  gaps: Gap[];
  /** Errors and warnings, most harmful first. */
  causes: Cause[];
  /** How many findings are only notes. */
  notes: number;
  /** How many are waived. */
  waived: number;
}

/** The command that says more about each rule's object. Of the others, `check` has all that is known. */
const NEXT: Readonly<Record<string, string | undefined>> = {
  'pending-destruction': 'explain',
  'stuck-deletion': 'explain',
  unhealthy: 'explain',
  'not-progressing': 'explain',
  'rival-owners': 'explain',
  'ineffective-pause': 'explain',
  paused: 'explain',
  'controller-down': 'timeline',
  'child-gone': 'tree',
  'owner-gone': 'impact',
  'missing-dependency': 'trace',
  'manual-edit': 'blame',
  'no-longer-listed': 'impact',
};

export function diagnose(graph: Graph, policy?: Policy): Diagnosis {
  return diagnosisOf(graph, check(graph, policy));
}

export function diagnosisOf(graph: Graph, { findings, waived }: Verdict): Diagnosis {
  const causes = findings
    .filter(({ severity }) => severity !== 'note')
    .map((finding) => {
      const nodes = [finding.object, ...finding.related].flatMap((id) => graph.index.get(id ?? '') ?? []);
      // What hangs says more than what it hangs on.
      const node =
        (finding.rule === 'stuck-deletion' ? nodes.find(({ deletedAt }) => deletedAt !== undefined) : undefined) ??
        nodes[0];
      const command = NEXT[finding.rule];
      return { ...finding, next: node && command ? [command, handleOf(node, graph)] : ['check'] };
    });
  return {
    capture: captureOf(graph),
    gaps: gapsOf(graph),
    causes,
    notes: findings.length - causes.length,
    waived: waived.length,
  };
}

function captureOf(graph: Graph): Capture {
  const { snapshot, index } = graph;
  const owns = new Map<string, number>();
  for (const node of index.objects) {
    const system = graph.ownerOf(node)?.system;
    if (system !== undefined && !node.derived) owns.set(system, (owns.get(system) ?? 0) + 1);
  }
  const present = new Set(
    index.types.flatMap((type) =>
      index
        .ofType(type)
        .slice(0, 1)
        .flatMap((node) => graph.roleOf(node)?.system ?? []),
    ),
  );
  const systems = graph.controllers
    .filter(
      ({ system, images = [] }) =>
        owns.has(system) || present.has(system) || images.some((image) => installationsOf(image, index).length > 0),
    )
    .map(({ system, title }) => ({
      system,
      title,
      version: index.version(system) ?? null,
      owns: owns.get(system) ?? 0,
    }));
  const time = index.time();
  return {
    inputs: [...snapshot.inputs],
    time: time === undefined ? null : formatTime(time),
    objects: snapshot.objects.length,
    live: snapshot.objects.some(({ live }) => live),
    passedOver: snapshot.passedOver,
    serverVersion: snapshot.serverVersion ?? null,
    systems,
  };
}
