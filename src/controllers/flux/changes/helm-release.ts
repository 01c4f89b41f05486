// What helm-controller does about a changed HelmRelease or chart. If the release name, either namespace or the chart's
// name changes, it uninstalls the release and installs a new one.
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/action/verify.go
import { isDeepStrictEqual } from 'node:util';
import { drop, type Consequence, type Drop, type Merge, type Update } from '../../../graph/change-facts.js';
import { caveat, type Reason } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import type { ChartRelease } from '../../../manifests/delivery.js';
import { proof } from '../../../model/evidence.js';
import { getBoolean, getString, type Path } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { changesField } from '../../shared/applying.js';
import { planUninstall } from '../../shared/helm-actions.js';
import { chartsOf, isRendered } from '../../shared/deployer-builds.js';
import { RELEASE } from '../../shared/helm-releases.js';
import { sourceOf } from '../dependencies.js';
import { propagationOf, upgradeHooksOf } from '../helm-actions.js';
import { HELM_CHART, HELM_RELEASE, OCI_REPOSITORY } from '../names.js';
import { releaseNameOf } from '../ownership.js';

const CHART_TEMPLATE = ['spec', 'chart', 'spec'];
const UPGRADE_FIELDS: readonly Path[] = [
  [...CHART_TEMPLATE, 'chart'],
  [...CHART_TEMPLATE, 'version'],
  [...CHART_TEMPLATE, 'valuesFiles'],
  ...['chartRef', 'values', 'valuesFrom', 'postRenderers', 'commonMetadata'].map((key) => ['spec', key]),
];

/** A change that makes Flux uninstall the release. */
interface Retarget {
  /** The changed field, in the manifest that the merge changes. */
  readonly path: Path;
  readonly what: string;
  /** False if it is not known whether the chart really has another name. */
  readonly certain: boolean;
}

export function onHelmReleaseUpdate(edit: Update, merge: Merge): Consequence[] {
  const { before, after, live } = edit;
  const old = live ?? before;
  if (!old) return [];
  const retarget = findMovedRelease(old, after) ?? findRenamedChart(edit, merge);
  if (retarget) return uninstall(edit, after, retarget, merge);
  if (!live || !UPGRADE_FIELDS.some((path) => changesField(edit, path))) return [];
  const unrendered = isRendered(after, merge.after)
    ? []
    : [caveat(`The chart of ${nameOf(after)} is not rendered, so what its upgrade drops is not known.`)];
  return [...unrendered, ...replacedHooks(edit, merge)];
}

/** An OCIRepository or HelmChart that now points at another chart reinstalls every release that uses it. */
export function onChartSourceUpdate(edit: Update, merge: Merge): Consequence[] {
  const old = edit.before ?? edit.live;
  const [was, is] = [old && chartNameIn(old), chartNameIn(edit.after)];
  if (was === undefined || is === undefined || was === is) return [];
  const path = edit.after.type === OCI_REPOSITORY ? ['spec', 'url'] : ['spec', 'chart'];
  const retarget = { path, what: `chart name (${was} to ${is})`, certain: false };
  return merge.after
    .dependenciesOn(edit.after)
    .filter(({ object, role }) => role === 'source' && object.type === HELM_RELEASE && reinstallsRenamedChart(object))
    .flatMap(({ object: after }) => {
      const live = merge.cluster?.index.get(after.id);
      const user = { before: undefined, after, live };
      if (live) return uninstall(user, edit.after, retarget, merge);
      const message = `if the new chart has another name, Flux uninstalls ${nameOf(after)} and installs it again`;
      return { is: 'ineffective', path, message, key: after.id, remedy: "Back up the release's data first." };
    });
}

/** For a chart in the repository itself, whose files change while the HelmRelease may not. */
export function onChartChange(
  helmRelease: Resource,
  before: ChartRelease,
  after: ChartRelease,
): (Reason & { readonly is: 'ignored' | 'reinstall' }) | undefined {
  if (helmRelease.type !== HELM_RELEASE || before.folder === undefined || after.folder === undefined) return undefined;
  if (before.name !== after.name) {
    const because = `Flux uninstalls the release, as its chart is renamed from ${before.name} to ${after.name}`;
    return reinstallsRenamedChart(helmRelease) ? { is: 'reinstall', because } : undefined;
  }
  const path = [...CHART_TEMPLATE, 'reconcileStrategy'];
  const followsCommits = getString(helmRelease.body, ...path) === 'Revision';
  if (followsCommits || before.version !== after.version || !isDeepStrictEqual(before.values, after.values))
    return undefined;
  return {
    is: 'ignored',
    because: 'Flux does not upgrade the release until the version in Chart.yaml changes',
    proof: proof(helmRelease, path, 'is not Revision'),
  };
}

function findMovedRelease(old: Resource, next: Resource): Retarget | undefined {
  const targetOf = (helmRelease: Resource): Record<string, string> => ({
    targetNamespace: getString(helmRelease.body, 'spec', 'targetNamespace') ?? helmRelease.namespace,
    releaseName: releaseNameOf(helmRelease),
    storageNamespace: getString(helmRelease.body, 'spec', 'storageNamespace') ?? helmRelease.namespace,
  });
  const [was, is] = [targetOf(old), targetOf(next)];
  const field = Object.keys(is).find((key) => was[key] !== is[key]);
  return field === undefined ? undefined : { path: ['spec', field], what: field, certain: true };
}

function reinstallsRenamedChart({ body }: Resource): boolean {
  return getString(body, 'spec', 'upgrade', 'chartNameChangeStrategy') !== 'InPlaceUpdate';
}

function findRenamedChart(edit: Update, merge: Merge): Retarget | undefined {
  const { before, after, live } = edit;
  const path = [
    [...CHART_TEMPLATE, 'chart'],
    ['spec', 'chartRef'],
  ].find((each) => changesField(edit, each));
  if (!path || !reinstallsRenamedChart(after)) return undefined;
  const is = chartNameOf(after, merge.after);
  const written = before
    ? chartNameOf(before, merge.before)
    : live && merge.cluster && chartNameOf(live, merge.cluster);
  const installed = getString(live?.body, 'status', 'history', 0, 'chartName');
  const was = installed === undefined ? written : { name: installed, certain: true };
  if (!was || !is || is.name === was.name || is.name === written?.name) return undefined;
  return { path, what: `chart name (${was.name} to ${is.name})`, certain: was.certain && is.certain };
}

/** Only Chart.yaml and a Helm repository's index give a chart's name for certain. A folder or an OCI URL suggests it. */
function chartNameOf(helmRelease: Resource, graph: Graph): { name: string; certain: boolean } | undefined {
  const local = chartsOf(helmRelease, graph).find(({ folder }) => folder !== undefined);
  if (local) return { name: local.name, certain: true };
  const source = sourceOf(helmRelease, graph)?.target;
  const chart = lastSegment(getString(helmRelease.body, ...CHART_TEMPLATE, 'chart'));
  if (chart !== undefined) return { name: chart, certain: source?.kind === 'HelmRepository' };
  const name = source && chartNameIn(source);
  return name === undefined ? undefined : { name, certain: false };
}

function chartNameIn({ type, body }: Resource): string | undefined {
  return lastSegment(getString(body, 'spec', type === HELM_CHART ? 'chart' : 'url'));
}

function lastSegment(path: string | undefined): string | undefined {
  return path?.split('/').findLast(Boolean);
}

function uninstall({ after, live }: Update, changed: Resource, retarget: Retarget, merge: Merge): Consequence[] {
  const { cluster } = merge;
  const { path, what, certain } = retarget;
  const because = `Flux uninstalls it, as its ${what} ${certain ? 'changes' : 'seems to change'}`;
  const release = live && cluster && releaseOf(live, cluster);
  if (!live || !cluster || !release) {
    const message = `a new ${what} does not move the release: Flux uninstalls it and installs another`;
    const remedy = "Leave the field as it is, or back up the release's data first.";
    const warning: Consequence = { is: 'ineffective', path, message, remedy };
    return certain ? [warning, { is: 'reinstall', path, because }] : [warning];
  }
  const outcome = certain && !isSuspended(after) ? 'deleted' : 'maybe';
  const says = proof(changed, path, 'changes');
  const cascade = propagationOf(after);
  // With only a new storage namespace, the same chart creates the same objects again. Otherwise only a rendered chart
  // shows which of them come back.
  const isSameRelease = path.at(-1) === 'storageNamespace';
  const objects = planUninstall(release, cluster).removals.map(({ object }) => ({
    ...drop(object, release, { outcome, because, proof: says, cascade }),
    returns: isSameRelease || merge.after.index.get(object.id) !== undefined,
  }));
  return [...objects, { ...drop(release, live, { outcome, because, proof: says }), returns: isSameRelease }];
}

function replacedHooks({ after, live }: Update, merge: Merge): Drop[] {
  const { cluster } = merge;
  const release = live && cluster && releaseOf(live, cluster);
  if (!live || !cluster || !release || isSuspended(after)) return [];
  return upgradeHooksOf(after, release, cluster.index)
    .filter(({ object }) => !isRendered(after, merge.after) || merge.after.index.get(object.id))
    .map(({ object, because, proof: says }) => ({
      ...drop(object, live, { outcome: 'deleted', because, proof: says }),
      returns: true,
    }));
}

function isSuspended({ body }: Resource): boolean {
  return getBoolean(body, 'spec', 'suspend') === true;
}

/** A release whose records were not captured still counts if the annotations of its objects show what it holds. */
function releaseOf(helmRelease: Resource, graph: Graph): Resource | undefined {
  return graph
    .childrenOf(helmRelease)
    .find((child) => child.type === RELEASE && (!child.absence || graph.childCandidatesOf(child).length > 0));
}
