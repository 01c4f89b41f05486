// The firing alerts in an answer of Prometheus's `/api/v1/rules` or `/api/v1/alerts`, as a must-gather saves it.
// https://prometheus.io/docs/prometheus/latest/querying/api/#rules
import { getList, getRecord, getString } from '../../model/json.js';
import type { FiringAlert } from '../../model/snapshot.js';
import { formatTime, parseTime } from '../../model/time.js';
import type { FileContents } from '../contents.js';

export function readAlerts(files: Iterable<FileContents>): FiringAlert[] {
  // Each replica of Prometheus has a file, with the same alerts.
  const byLabels = new Map<string, FiringAlert>();
  for (const { file, others } of files) {
    const [answer] = others;
    const rules = getList(answer, 'data', 'groups').flatMap((group) => getList(group, 'rules'));
    for (const alert of [...getList(answer, 'data', 'alerts'), ...rules.flatMap((rule) => getList(rule, 'alerts'))]) {
      const name = getString(alert, 'labels', 'alertname');
      if (name === undefined || getString(alert, 'state') !== 'firing') continue;
      const since = parseTime(getString(alert, 'activeAt'));
      byLabels.set(JSON.stringify(getRecord(alert, 'labels')), {
        name,
        severity: getString(alert, 'labels', 'severity') ?? null,
        namespace: getString(alert, 'labels', 'namespace') ?? null,
        since: since === undefined ? null : formatTime(since),
        message:
          ['description', 'message', 'summary'].map((key) => getString(alert, 'annotations', key)).find(Boolean) ?? '',
        file,
      });
    }
  }
  return [...byLabels.values()];
}
