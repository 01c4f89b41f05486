import type { Origin, Section } from '../../graph/description.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { isSwitchedOn } from '../shared/pause-switch.js';
import { conditionOf } from '../../model/conditions.js';
import { getField, getString, type Json } from '../../model/json.js';
import { unique } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { RELEASE } from '../shared/helm-releases.js';
import { findDefinition, readCompositionVersion } from './definitions.js';
import { COMPOSITION_ID, DEFINITION, isComposition, isRuntimeKind, system } from './names.js';
import { readInjectedValues, findRelease } from './ownership.js';
import { GRACEFUL, IMMEDIATE, findPauseStage, type Stage } from './pauses.js';

/** Each injected value, its label, and what the Composition itself says it should be. */
const INJECTED: readonly [string, string, (composition: Resource) => string | undefined][] = [
  ['compositionId', 'composition-id', ({ uid }) => uid],
  ['compositionName', 'composition-name', ({ name }) => name],
  ['compositionNamespace', 'composition-namespace', ({ namespace }) => namespace],
  ['compositionKind', 'composition-kind', ({ kind }) => kind],
  ['compositionGroup', 'composition-group', ({ group }) => group],
  ['compositionResource', 'composition-resource', () => undefined],
  ['compositionInstalledVersion', 'composition-installed-version', readCompositionVersion],
  ['krateoNamespace', 'krateo-namespace', () => undefined],
  ['gracefullyPaused', '', () => undefined],
];

const STAGES: Record<Stage, string> = {
  requested: 'requested, but not seen in the release',
  injected: 'injected into the release, but not active',
  ignored: 'injected, but the chart ignores it, so it never becomes active',
  active: 'active',
  resuming: 'no longer requested, and resuming',
};

export function buildSections(object: Resource, graph: Graph): Section[] {
  const above = graph
    .chainOf(object)
    .slice(0, 2)
    .find((link) => link.system === system && link.owner.type !== DEFINITION)?.owner;
  const asChild =
    above && object.labels[COMPOSITION_ID]
      ? [...injectedTable(above, [object], graph), ...pauseTable(above, [object], graph)]
      : [];
  const composition = isComposition(object) ? object : object.type === RELEASE ? above : undefined;
  if (!composition) return asChild;
  const members = graph
    .childCandidatesOf(composition)
    .flatMap(({ child, strength }) => (strength !== 'hint' && child.labels[COMPOSITION_ID] ? child : []));
  return [...asChild, ...injectedTable(composition, members, graph), ...pauseTable(composition, members, graph)];
}

function written(value: Json | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : undefined;
}

function injectedTable(composition: Resource, members: readonly Resource[], graph: Graph): Section[] {
  const release =
    graph.childrenOf(composition).find(({ type }) => type === RELEASE) ?? findRelease(composition, graph.index);
  const values = readInjectedValues(release);
  const notes =
    Object.keys(values).length === 0
      ? ['The release record is not in the input, so the injected values are unknown.']
      : [];
  const rows = INJECTED.flatMap(([name, label, readExpected]) => {
    const value = written(getField(values, name));
    const labels = unique(members.flatMap((member) => member.labels[`krateo.io/${label}`] ?? [])).sort();
    if (value === undefined && labels.length === 0) return [];
    const expected = isPresent(composition) ? readExpected(composition) : undefined;
    // The documents spell the version as the chart's, 1.2.0, and the controller as the API's, v1-2-0.
    const plain = (each: string): string =>
      name.endsWith('Version') ? each.replace(/^v/, '').replaceAll('.', '-') : each;
    const versions = [value, ...labels, expected].flatMap((each) => (each === undefined ? [] : plain(each)));
    const agree = unique(versions).length <= 1;
    if (!agree)
      notes.push(
        `${name} disagrees: the release has ${value ?? 'none'}, the labels ${labels.join(' and ') || 'none'}${expected ? `, and ${nameOf(composition)} ${expected}` : ''}.`,
      );
    return [
      [name, value ?? '', labels.length === 0 ? '' : agree && value !== undefined ? 'the same' : labels.join(', ')],
    ];
  });
  return rows.length === 0
    ? []
    : [
        {
          title: `Injected for ${nameOf(composition)}`,
          columns: ['global.*', 'Value', 'krateo.io/* label'],
          rows,
          notes,
        },
      ];
}

function pauseTable(composition: Resource, members: readonly Resource[], graph: Graph): Section[] {
  const stage = findPauseStage(composition, graph.index);
  if (!stage) return [];
  const rows = members.map((member) => [nameOf(member), describePauseOf(member)]);
  return [
    {
      title: `Graceful pause of ${nameOf(composition)}: ${STAGES[stage]}`,
      columns: ['Child', 'Did the pause reach it?'],
      rows,
    },
  ];
}

export function isMissedByPause(child: Resource): boolean {
  return isRuntimeKind(child) && !isSwitchedOn(child, IMMEDIATE) && !isSwitchedOn(child, GRACEFUL);
}

function describePauseOf(child: Resource): string {
  if (!isRuntimeKind(child)) return 'does not apply to this kind';
  if (isMissedByPause(child))
    return child.annotations[IMMEDIATE.key] === 'false'
      ? 'no: its template sets the annotation, but it is still "false"'
      : 'no: it keeps reconciling';
  if (isComposition(child))
    return isSwitchedOn(child, GRACEFUL) ? 'yes, and it is passed on' : 'yes, but only to this level';
  return conditionOf(child, 'Synced')?.reason === 'ReconcilePaused' ? 'yes, acknowledged' : 'yes, not yet acknowledged';
}

export function findDefinitionChart(definition: Resource): Origin[] {
  const path = ['spec', 'chart'];
  const [url, chart, ref] = ['url', 'repo', 'version'].map((key) => getString(definition.body, ...path, key));
  return [{ type: 'chart', url, chart, ref, proof: proof(definition, path, 'names the chart') }];
}

export function findCompositionChart(composition: Resource, graph: Graph): Origin[] {
  const definition = findDefinition(composition, graph);
  if (definition && isPresent(definition)) return findDefinitionChart(definition);
  const path = ['status', 'helmChartUrl'];
  const url = getString(composition.body, ...path);
  const ref = getString(composition.body, 'status', 'helmChartVersion');
  return url === undefined ? [] : [{ type: 'chart', url, ref, proof: proof(composition, path, 'names the chart') }];
}
