// How `doctor`, `map`, `risks` and `check` print their answer for several clusters.
import type { Verdict } from '../analyzers/check/policy.js';
import type { Diagnosis } from '../analyzers/diagnosis/doctor.js';
import type { OwnershipMap } from '../analyzers/ownership/map.js';
import type { Risks } from '../analyzers/risks/answer.js';
import {
  joinDiagnoses,
  joinEnvelopes,
  joinMaps,
  joinRisks,
  joinVerdicts,
  type ClusterAnswer,
  type FleetVerdict,
} from '../library/fleet.js';
import { findingsTable, findingsText } from '../reporters/findings.js';
import { headingMarkdown, headingText, summaryMarkdown, summaryText, type ClusterPart } from '../reporters/fleet.js';
import { jsonLines, toDocument } from '../reporters/json.js';
import { mapCsv, mapMarkdown, mapWide } from '../reporters/map.js';
import { withinComment } from '../reporters/markdown.js';
import { risksCsv, risksText } from '../reporters/risks.js';
import { cleaned, type Screen } from '../reporters/text.js';
import type { Context } from './context.js';
import { conclude } from './gate.js';
import { sarifLinesFor } from './sarif.js';
import type { GateOptions, OutputOptions } from './options.js';
import { respond, type Renderers } from './output.js';

export function respondFleetMap(
  context: Context,
  clusters: readonly ClusterAnswer<OwnershipMap>[],
  options: OutputOptions,
  render: (map: OwnershipMap, screen: Screen) => Iterable<string>,
): Promise<void> {
  const fleet = joinMaps(clusters);
  const header = ['Objects', 'With an owner'];
  const parts = fleet.clusters.map(({ name, objects, owned }) => ({ name, summary: [String(objects), String(owned)] }));
  return respondFleet(context, options, fleet, clusters, {
    table: (_, screen) =>
      [...eachText(clusters, screen, render), '', ...summaryText(header, cleaned(parts), screen)].slice(1),
    wide: mapWide,
    csv: mapCsv,
    markdown: () => [
      ...summaryMarkdown(header, parts),
      ...clusters.flatMap(({ name, answer }) => [...headingMarkdown(name), ...mapMarkdown(answer)]),
    ],
  });
}

export async function respondFleetCheck(
  context: Context,
  clusters: readonly ClusterAnswer<Verdict>[],
  options: OutputOptions & GateOptions,
): Promise<void> {
  const fleet = joinVerdicts(clusters);
  await conclude(context, fleet, options);
  const header = ['Errors', 'Warnings', 'Notes'];
  const partsOf = (answer: FleetVerdict): ClusterPart[] =>
    answer.clusters.map(({ name, errors, warnings, notes }) => ({
      name,
      summary: [errors, warnings, notes].map(String),
    }));
  const failing = clusters.filter(({ answer }) => answer.findings.length > 0);
  return respondFleet(context, options, fleet, clusters, {
    table: (answer, screen) =>
      [...eachText(clusters, screen, findingsText), '', ...summaryText(header, partsOf(answer), screen)].slice(1),
    markdown: (answer) =>
      withinComment([
        ...summaryMarkdown(header, partsOf(answer)),
        ...failing.flatMap(({ name, answer: { findings } }) => [
          ...headingMarkdown(name),
          ...findingsTable(findings).slice(1),
        ]),
      ]),
    sarif: ({ findings }) =>
      sarifLinesFor(
        findings.map((finding) => ({ ...finding, message: `Cluster ${finding.cluster}: ${finding.message}` })),
        joinEnvelopes(clusters).provenance,
      ),
  });
}

/** The summary comes first, so that the clusters which need attention are on the first screen. */
export function respondFleetDoctor(
  context: Context,
  clusters: readonly ClusterAnswer<Diagnosis>[],
  options: OutputOptions,
  render: (diagnosis: Diagnosis, screen: Screen, path: string) => Iterable<string>,
): Promise<void> {
  return respondFleet(context, options, joinDiagnoses(clusters), clusters, {
    table(fleet, screen) {
      const parts = fleet.clusters.map(({ name, errors, warnings }) => ({
        name,
        summary: [errors, warnings].map(String),
      }));
      return [...summaryText(['Errors', 'Warnings'], parts, screen), ...eachText(clusters, screen, render)];
    },
  });
}

export function respondFleetRisks(
  context: Context,
  clusters: readonly ClusterAnswer<Risks>[],
  options: OutputOptions & { readonly all?: boolean },
): Promise<void> {
  return respondFleet(context, options, joinRisks(clusters), clusters, {
    table(fleet, screen) {
      const parts = fleet.clusters.map(({ name, risks, unprotected, withoutBackup }) => ({
        name,
        summary: [risks, unprotected, withoutBackup].map(String),
      }));
      return [
        ...summaryText(['Data', 'Can be destroyed', 'Of those, no backup'], parts, screen),
        ...eachText(clusters, screen, (answer) => risksText(answer, screen, options.all)),
      ];
    },
    csv: risksCsv,
  });
}

function eachText<Answer>(
  clusters: readonly ClusterAnswer<Answer>[],
  screen: Screen,
  render: (answer: Answer, screen: Screen, path: string) => Iterable<string>,
): string[] {
  return cleaned(clusters).flatMap(({ name, path, answer }) => [
    ...headingText(name, screen),
    ...render(answer, screen, path),
  ]);
}

/** Each cluster's answer was masked while its graph was in memory. */
function respondFleet<Fleet extends object>(
  context: Context,
  options: OutputOptions,
  fleet: Fleet,
  clusters: readonly ClusterAnswer<unknown>[],
  renderers: Renderers<Fleet>,
): Promise<void> {
  return options.output === 'json'
    ? context.write(jsonLines(toDocument(fleet, joinEnvelopes(clusters))))
    : respond(context, options, fleet, [], renderers);
}
