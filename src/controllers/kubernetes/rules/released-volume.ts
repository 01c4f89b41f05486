import { STUCK_AFTER } from '../../../graph/causes.js';
import { recentWarningOf } from '../../../graph/events.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { parseTime } from '../../../model/time.js';
import { kubectlTarget, nameOf } from '../../../model/words.js';
import { claimRefOf, reclaimPolicyOf } from '../volume-binding.js';

export const releasedVolume: Rule = {
  id: 'released-volume',
  severity: 'warning',
  nextCommand: 'explain',
  summary: 'A PersistentVolume has lost its claim and still holds data',
  description:
    'Its claim was deleted, and the volume was kept. No new claim can bind to it, so a workload that was recreated starts with an empty volume, while the old data is still stored and paid for.',
  remedy: 'Bind the volume to a claim again, or delete it together with the storage behind it.',
  *check(graph) {
    for (const volume of graph.index.ofType('PersistentVolume')) {
      if (getString(volume.body, 'status', 'phase') !== 'Released' || volume.deletedAt !== undefined) continue;
      const report = reportReleased(volume, graph);
      if (report) yield report;
    }
  },
};

function reportReleased(volume: Resource, graph: Graph): Report | undefined {
  const { index } = graph;
  const since = getString(volume.body, 'status', 'lastPhaseTransitionTime');
  const policy = reclaimPolicyOf(volume);
  const warning = recentWarningOf(volume, index);
  // Under any other policy, Released is a short stage on the way to deletion.
  if (policy !== 'Retain' && !warning && (index.ageOf(parseTime(since)) ?? 0) < STUCK_AFTER) return undefined;

  const ref = claimRefOf(volume);
  const successor = index.find(ref);
  const sentences = [
    `${nameOf(volume)} is Released, and still holds the data of ${ref.name === '' ? 'its claim' : nameOf(ref)}, which was deleted.`,
    successor && 'The claim that now has that name does not use it.',
    policy !== 'Retain' && `Its reclaim policy is ${policy}, but its provisioner has not carried that out.`,
    warning && `Its latest warning is ${warning.reason}: ${graph.quote(warning.message)}.`,
  ];
  const keep = policy === 'Retain' ? '' : 'set its reclaim policy to Retain, ';
  return {
    object: volume,
    path: ['status', 'phase'],
    message: sentences.filter(Boolean).join(' '),
    related: ref.name === '' ? [] : [index.resolve(ref, volume)],
    since,
    remedy: [
      {
        text: `To use the data again, ${keep}name the volume in a claim's spec.volumeName, and free it:`,
        command: `kubectl patch ${kubectlTarget(volume)} --type json -p '[{"op":"remove","path":"/spec/claimRef/uid"}]'`,
      },
      { text: 'If the data is not needed, delete the volume and the storage behind it.' },
    ],
  };
}
