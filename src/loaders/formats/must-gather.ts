// OpenShift must-gather and `oc adm inspect`. Only a typed list at its usual path proves that a kind was listed.
import { parseTime } from '../../model/time.js';
import { readAlerts } from './alerts.js';
import { builtInType, holdsLiveObject, rootBefore, wholeListing, type Format } from './format.js';

const LIST_PATH = /(?<=^|\/)(?:namespaces\/([^/]+)|cluster-scoped-resources)\/(?!pods\/)[^/]+\/([^/]+)\.yaml$/;
const OBJECT_PATH = /(?<=^|\/)(?:namespaces\/[^/]+|cluster-scoped-resources)\/[^/]+\/([^/]+)\/[^/]+\.yaml$/;
const STAMP = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)\S* ([+-]\d\d)(\d\d)/gm;

export const mustGather: Format = {
  name: 'must-gather',

  // A repository may have a folder called `namespaces` too, so the content must come from a server.
  rootOf(file) {
    if (holdsLiveObject(file) && file.listings.length === 0) return rootBefore(file, OBJECT_PATH);
    const [listing] = file.listings;
    return listing?.type !== undefined && listing.objects.every(({ live }) => live)
      ? rootBefore(file, LIST_PATH)
      : undefined;
  },

  read({ root, files, all }, coverage) {
    for (const [path, file] of files) {
      const list = LIST_PATH.exec(path);
      if (file.fragments.length > 0) file.assumeType(builtInType(list?.[2] ?? OBJECT_PATH.exec(path)?.[1] ?? ''));
      const type = list?.index === 0 ? wholeListing(file)?.type : undefined;
      if (type !== undefined) coverage.addListing(type, list?.[1] ?? '', file.file);
    }
    const stamp = files.get('timestamp') ?? all.find(({ file }) => file === root.replace(/[^/]+\/$/, 'timestamp'));
    const times = [...(stamp?.text ?? '').matchAll(STAMP)].flatMap(
      ([, day, time, hours, minutes]) => parseTime(`${day ?? ''}T${time ?? ''}${hours ?? ''}:${minutes ?? ''}`) ?? [],
    );
    const alerts = readAlerts([...files].flatMap(([path, file]) => (path.startsWith('monitoring/') ? file : [])));
    return { capturedAt: times.sort((a, b) => a - b).at(-1), alerts };
  },
};
