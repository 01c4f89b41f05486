// The bundles of `talosctl support`. Of Kubernetes they hold only the Nodes and the Pods of kube-system, without kinds.
// https://github.com/siderolabs/go-talos-support/blob/0f784bd58b32/support/collectors/kubernetes.go
import { rootBefore, wholeListing, type Format } from './format.js';

const LISTS = [
  { path: 'kubernetesResources/nodes.yaml', kind: 'Node', namespace: '' },
  { path: 'kubernetesResources/systemPods.yaml', kind: 'Pod', namespace: 'kube-system' },
];

export const talos: Format = {
  name: 'talos-support',

  rootOf: (file) => rootBefore(file, /(?<=^|\/)kubernetesResources\/(?:nodes|systemPods)\.yaml$/),

  read({ files }, coverage) {
    for (const { path, kind, namespace } of LISTS) {
      const file = files.get(path);
      file?.assumeType({ apiVersion: 'v1', kind });
      if (file && wholeListing(file)) coverage.addListing(kind, namespace, file.file);
    }
    return {};
  },
};
