// The bundles of support-bundle-kit, which Harvester and Longhorn use. A kind with no objects has no file, and neither has
// one that could not be listed, so only a file proves anything.
// https://github.com/rancher/support-bundle-kit/blob/1efdd22c2251/pkg/manager/cluster.go
import { getString, type Json } from '../../model/json.js';
import { parseTime } from '../../model/time.js';
import { holdsLiveObject, rootBefore, wholeListing, type Format } from './format.js';

const LIST_PATH = /(?<=^|\/)yamls\/(?:cluster|namespaced\/([^/]+))\/(?:[^/]+\/)?v\d[^/]*\/[^/]+\.yaml$/;

export const supportBundleKit: Format = {
  name: 'support-bundle-kit',

  rootOf: (file) => (holdsLiveObject(file) ? rootBefore(file, LIST_PATH) : undefined),

  read({ files }, coverage) {
    for (const [path, file] of files) {
      const list = LIST_PATH.exec(path);
      if (!list) continue;
      for (const { body } of file.objects) restoreNulls(body);
      const type = wholeListing(file)?.objects[0]?.type;
      if (type !== undefined) coverage.addListing(type, list[1] ?? '', file.file);
    }
    const metadata = files.get('metadata.yaml')?.others[0];
    return {
      capturedAt: parseTime(getString(metadata, 'bundlecreatedat')),
      serverVersion: getString(metadata, 'kubernetesversion'),
    };
  },
};

/** The collector writes the text `null` for every null and every empty string. It would be read as a name or a time. */
function restoreNulls(value: Json | undefined): void {
  if (typeof value !== 'object' || value === null) return;
  const fields = value as Record<string, Json | undefined>;
  for (const key of Object.keys(fields)) {
    if (fields[key] === 'null') fields[key] = /(Time|Timestamp)$/.test(key) ? null : '';
    else restoreNulls(fields[key]);
  }
}
