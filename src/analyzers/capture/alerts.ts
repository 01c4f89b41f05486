// The alerts that were firing when the capture was made. They are the cluster's own view, so they are shown and not judged.
import type { Graph } from '../../graph/graph.js';
import { compareText, groupBy } from '../../model/order.js';
import type { FiringAlert } from '../../model/snapshot.js';

export interface Alert extends FiringAlert {
  /** How many alerts of this name, severity and namespace are firing. The other fields are those of the earliest. */
  count: number;
}

const SEVERITIES = ['info', 'warning', 'critical'];

/** Most severe first. An alert of severity `none`, such as Watchdog, always fires and is left out. */
export function alertsOf(graph: Graph, namespace?: string): Alert[] {
  const rankOf = ({ severity }: FiringAlert): number => SEVERITIES.indexOf(severity ?? '');
  const firing = (graph.snapshot.alerts ?? [])
    .filter((alert) => alert.severity !== 'none' && (namespace === undefined || alert.namespace === namespace))
    .sort(
      (a, b) =>
        rankOf(b) - rankOf(a) ||
        compareText(`${a.since ?? ''} ${a.name} ${a.message}`, `${b.since ?? ''} ${b.name} ${b.message}`),
    );
  const alike = groupBy(firing, (alert) => JSON.stringify([alert.name, alert.severity, alert.namespace]));
  return [...alike.values()].flatMap((all) =>
    all.slice(0, 1).map((first) => ({ ...first, message: graph.quote(first.message, 300), count: all.length })),
  );
}
