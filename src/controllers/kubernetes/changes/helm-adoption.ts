// Helm refuses to install or upgrade a release if one of its new objects already exists without the release's own
// label and annotations. https://github.com/helm/helm/blob/main/pkg/action/validate.go
import type { Merge, Update, UpdateError } from '../../../graph/change-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getBoolean } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { isRedacted } from '../../../model/redaction.js';
import { isAtLeast } from '../../../model/version.js';
import { kubectlTarget, shellWord } from '../../../model/words.js';
import { RELEASE_NAME, RELEASE_NAMESPACE } from '../../shared/helm-releases.js';

const MANAGED_BY = 'app.kubernetes.io/managed-by';

interface Release {
  readonly name: string;
  readonly namespace: string;
}

export function refusedAdoption({ before, after, live }: Update, merge: Merge): UpdateError[] {
  if (before || !live || !merge.cluster || !isFromChart(after)) return [];
  const release = findRelease(after, merge, merge.cluster);
  const owner = releaseOn(live);
  if (!release || isRedacted(owner?.name)) return [];
  const isOwn = owner?.name === release.name && owner.namespace === release.namespace;
  if (isOwn && live.labels[MANAGED_BY] === 'Helm') return [];
  const state =
    owner && !isOwn
      ? `it already belongs to Helm release ${owner.namespace}/${owner.name}`
      : `it already exists without the label and annotations of Helm release ${release.namespace}/${release.name}`;
  const annotations = [`${RELEASE_NAME}=${release.name}`, `${RELEASE_NAMESPACE}=${release.namespace}`].map(shellWord);
  const target = kubectlTarget(live);
  return [
    {
      is: 'refused',
      path: ['metadata', 'name'],
      key: 'helm-ownership',
      message: `${state}, so Helm will not adopt it and the whole upgrade fails`,
      remedy: [
        {
          text: 'Give the object another name, or hand it to the release:',
          command: `kubectl annotate --overwrite ${target} ${annotations.join(' ')}`,
        },
        { text: 'And label it:', command: `kubectl label --overwrite ${target} ${MANAGED_BY}=Helm` },
      ],
    },
  ];
}

/** Helm does not check the ownership of what is in a chart's crds folder. */
function isFromChart({ renderedFrom, labels }: Resource): boolean {
  return renderedFrom === undefined ? labels[MANAGED_BY] === 'Helm' : renderedFrom.includes('templates/');
}

function releaseOn({ annotations }: Resource): Release | undefined {
  const [name, namespace] = [annotations[RELEASE_NAME], annotations[RELEASE_NAMESPACE]];
  return name && namespace ? { name, namespace } : undefined;
}

/** The release that will install the object, if Helm's ownership check applies to it. */
function findRelease(manifest: Resource, { before, after: manifests }: Merge, cluster: Graph): Release | undefined {
  const deployer = manifests.ownerOf(manifest)?.owner;
  if (!deployer || deployer.absence) return releaseOfOutput(before)(cluster);
  // Argo CD and kustomize only render a chart. Flux takes ownership by default from 2.5 (helm-controller 1.2) on.
  // https://github.com/fluxcd/helm-controller/blob/v1.2.0/CHANGELOG.md
  if (deployer.type !== 'HelmRelease.helm.toolkit.fluxcd.io') return undefined;
  const action = cluster.index.get(deployer.id) ? 'upgrade' : 'install';
  // The version of Flux is that of kustomize-controller, which was 1.5 in Flux 2.5.
  const version = cluster.index.version('flux');
  const isOld = version !== undefined && !isAtLeast(version, '1.5');
  if (!isOld && getBoolean(deployer.body, 'spec', action, 'disableTakeOwnership') !== true) return undefined;
  const run = manifests.index.repository?.runs.find((each) => each.deployer === deployer);
  const chart = run?.followedPaths[0]?.build.charts[0];
  return chart && { name: chart.releaseName, namespace: chart.namespace ?? deployer.namespace };
}

/** The output of `helm template` does not name its release, but the live copies of most of its objects do. */
const releaseOfOutput = memoized((manifests: Graph) =>
  memoized((cluster: Graph): Release | undefined => {
    const votes = new Map<string, { release: Release; count: number }>();
    for (const object of manifests.index.objects) {
      const live = cluster.index.find(object) ?? findOnlyNamesake(object, cluster);
      const release = live && releaseOn(live);
      if (!release) continue;
      const key = JSON.stringify(release);
      votes.set(key, { release, count: (votes.get(key)?.count ?? 0) + 1 });
    }
    return [...votes.values()].sort((a, b) => b.count - a.count)[0]?.release;
  }),
);

function findOnlyNamesake({ name, type }: Resource, cluster: Graph): Resource | undefined {
  const [only, other] = cluster.index.named(name).filter((each) => each.type === type);
  return other ? undefined : only;
}
