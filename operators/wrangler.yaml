# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: wrangler
title: Rancher's wrangler
source:
  - { url: https://github.com/rancher/wrangler, version: "8238115" }
  - { url: https://github.com/k3s-io/helm-controller, version: 21a911f }
notes:
  - This reads the `objectset.rio.cattle.io` annotations. Whether an owner deletes its objects depends on its controller, and is known only for a HelmChart.
resources:
  - match: "*"
    owner:
      kind: "{metadata.annotations[objectset.rio.cattle.io/owner-gvk]}"
      name: "{metadata.annotations[objectset.rio.cattle.io/owner-name]}"
      namespace: "{metadata.annotations[objectset.rio.cattle.io/owner-namespace] |}"
      # Rancher also writes these to downstream clusters, where the owner never is.
      mayBeGone: true
  - match: HelmChart.helm.cattle.io
    unless: { annotation: helmcharts.helm.cattle.io/unmanaged }
    owns: &release
      kind: Release.helm.sh
      name: "{name}"
      namespace: "{spec.targetNamespace | namespace}"
    finalizer: wrangler.cattle.io/on-helm-chart-remove
    deletes: *release
