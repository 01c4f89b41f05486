import { once } from '../model/lazy.js';
import type { KubeObject } from '../model/object.js';
import { append, groupBy } from '../model/order.js';
import type { Placement } from './repository.js';
import { clusterKey, type TargetCluster } from './target-cluster.js';

/**
 * What builds can look up in a cluster, such as the ConfigMap that holds Flux's variables. It prefers what deployers
 * have placed there so far, then manifests that no deployer has to apply, then a capture.
 */
export class ClusterContents {
  private readonly byId = new Map<string, KubeObject>();
  private readonly byType = new Map<string, KubeObject[]>();
  private readonly standaloneByName = once(() =>
    groupBy(this.standalone, ({ object }) => `${object.type}/${object.name}`),
  );
  private readonly standaloneByType = once(() => groupBy(this.standalone, ({ object }) => object.type));
  private readonly standaloneByPlace = once(
    () =>
      new Map(
        this.standalone.map(({ object, targetCluster }) => [
          `${clusterKey(targetCluster)}\n${object.type}/${object.name}`,
          object,
        ]),
      ),
  );
  private readonly capturedById = once(() => new Map(this.captured.map((object) => [object.id, object])));
  private readonly capturedByType = once(() => groupBy(this.captured, ({ type }) => type));

  constructor(
    private readonly standalone: readonly Placement[],
    private readonly captured: readonly KubeObject[],
  ) {}

  add(cluster: TargetCluster, object: KubeObject): void {
    this.byId.set(`${clusterKey(cluster)}\n${object.id}`, object);
    append(this.byType, `${clusterKey(cluster)}\n${object.type}`, object);
  }

  find(cluster: TargetCluster, type: string, namespace: string, name: string): KubeObject | undefined {
    const id = `${type}/${namespace}/${name}`;
    const placed = this.byId.get(`${clusterKey(cluster)}\n${id}`);
    if (placed) return placed;
    const namesakes = this.standaloneByName().get(`${type}/${name}`) ?? [];
    if (namesakes.length === 0) return this.findCaptured(id);
    // With a namesake for each cluster, only one from the same overlay or folder is surely the right one.
    return namesakes.length === 1
      ? namesakes[0]?.object
      : this.standaloneByPlace().get(`${clusterKey(cluster)}\n${type}/${name}`);
  }

  findCaptured(id: string): KubeObject | undefined {
    return this.capturedById().get(id);
  }

  /** The objects of a type that pass the test, from the first of the three sources that has any. */
  list(cluster: TargetCluster, type: string, test: (object: KubeObject) => boolean): readonly KubeObject[] {
    const placed = this.byType.get(`${clusterKey(cluster)}\n${type}`)?.filter(test) ?? [];
    const manifests =
      placed.length > 0 ? placed : (this.standaloneByType().get(type) ?? []).map(({ object }) => object).filter(test);
    return manifests.length > 0 ? manifests : (this.capturedByType().get(type)?.filter(test) ?? []);
  }
}
