// What a capture lacks, and the command that would get it.
import type { Graph } from '../../graph/graph.js';
import { lacksStatuses } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { parseType, UNKNOWN } from '../../model/id.js';
import { hasWriters } from '../../model/managed-fields.js';
import { unique } from '../../model/order.js';
import { counted, listed, shellWord } from '../../model/words.js';

const CAPTURE_EVERYTHING =
  'kubectl get "$(kubectl api-resources --verbs=list -o name | paste -sd, -)" -A -o yaml --show-managed-fields > cluster.yaml';

export interface Gap {
  /** What is lacking, in a word or two. */
  lacks: string;
  /** The same as a sentence, with what follows from it. */
  what: string;
  command?: string;
}

/** Returns undefined if none of the absent objects can be fetched from a cluster. */
export function commandToCapture(absent: readonly Resource[], { index }: Graph): string | undefined {
  const resources = unique(
    absent.flatMap(({ live, absence }) => {
      if (!live || absence?.storedAs === undefined) return [];
      const { kind, group } = parseType(absence.storedAs);
      return [index.kinds.get(absence.storedAs)?.plural ?? kind.toLowerCase(), group].filter(Boolean).join('.');
    }),
  );
  if (resources.length === 0) return undefined;
  if (resources.some((each) => each.includes(UNKNOWN)) || resources.length > 4) return CAPTURE_EVERYTHING;
  return `kubectl get ${shellWord(resources.sort().join(','))} -A -o yaml --show-managed-fields`;
}

export function gapsOf(graph: Graph): Gap[] {
  const { index, snapshot } = graph;
  const live = index.objects.filter((object) => object.live && !object.derived);
  if (live.length === 0)
    return [
      {
        lacks: 'live state',
        what: 'These are manifests, which have no status or managedFields.',
        command: CAPTURE_EVERYTHING,
      },
    ];
  const owners = unique(
    live
      .flatMap((object) => (graph.whySystemGenerated(object) ? undefined : graph.ownerOf(object)?.owner) ?? [])
      .filter(({ absence }) => absence?.state === 'not-captured'),
  );
  const kinds = unique(owners.map(({ kind }) => (kind === UNKNOWN ? 'unknown kinds' : kind))).sort();
  const gaps: Gap[] = [];
  if (lacksStatuses(index))
    gaps.push({ lacks: 'statuses', what: 'No object has a status, as in some backups.', command: CAPTURE_EVERYTHING });
  if (!snapshot.coverage.everyKind)
    gaps.push({
      lacks: 'some kinds',
      what: 'This capture does not list every kind, so an absent object may still exist.',
      command: CAPTURE_EVERYTHING,
    });
  if (owners.length > 0)
    gaps.push({
      lacks: counted(owners.length, 'owner'),
      what: `${counted(owners.length, 'owner is', 'owners are')} not in the capture (${listed(kinds)}).`,
      command: commandToCapture(owners, graph),
    });
  if (!live.some(hasWriters)) {
    gaps.push({
      lacks: 'managedFields',
      what: 'No object has managedFields, so who changed what is unknown.',
      command: CAPTURE_EVERYTHING,
    });
  }
  if (index.events.length === 0)
    gaps.push({
      lacks: 'Events',
      what: 'There are no Events, which often say why something fails.',
      command: 'kubectl get events -A -o yaml',
    });
  return gaps;
}
