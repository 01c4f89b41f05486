// crust-gather keeps no record of its filters, so it proves nothing.
import { getString } from '../../model/json.js';
import { parseTime } from '../../model/time.js';
import { holdsLiveObject, rootBefore, type Format } from './format.js';

const STAMP = /(?<=^|\/)collected\.timestamp$/;
const CORE_OBJECT = /(?<=^|\/)(?:cluster|namespaces\/[^/]+)\/v1\/[a-z]+\/[^/]+\.yaml$/;

export const crustGather: Format = {
  name: 'crust-gather',

  rootOf: (file) => rootBefore(file, STAMP) ?? (holdsLiveObject(file) ? rootBefore(file, CORE_OBJECT) : undefined),

  read({ files }) {
    for (const file of files.values()) {
      if (file.objects[0]?.annotations['crust-gather.io/deleted'] === undefined) continue;
      file.objects.length = 0;
      file.problems.isKubernetesInput = true;
      file.problems.note(1, {
        code: 'object-left-out',
        message: 'this object was left out: it was deleted while crust-gather was recording',
      });
    }
    // The stamp is a JSON string such as "2026-08-03 12:30:45.123456789 UTC".
    const stamp = files.get('collected.timestamp')?.text?.replaceAll('"', '').trim();
    return {
      capturedAt: parseTime(stamp?.replace(/ (\S+) UTC$/, 'T$1Z')),
      serverVersion: getString(files.get('version.yaml')?.others[0], 'gitVersion'),
    };
  },
};
