import { causes } from '../../../graph/causes.js';
import {
  containerStatusesOf,
  describeExit,
  type ContainerExit,
  type ContainerStatus,
} from '../../../graph/containers.js';
import { describeWarning, explainingWarningOf } from '../../../graph/events.js';
import type { Graph } from '../../../graph/graph.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { DAY, formatDuration, groupByTime, MINUTE, parseTime } from '../../../model/time.js';
import { counted, kubectlTarget, nameOf, shellWord } from '../../../model/words.js';
import { BACK_OFF_RESET, findLoopStart, runTimeOf } from '../health/crash-loop.js';
import { causeOfRestart, findRestartAround, isLost } from '../health/node-restarts.js';

const REPEATED = 3;
/** With fewer restarts than this, a container that has since settled, or that runs for hours each time, is left alone. */
const MANY = 10;
const RECENT = 60 * MINUTE;
/** Containers that had run for long and end within this time of each other have lost the same thing. */
const TOGETHER = 5000;

export const containerRestarts: Rule = {
  id: 'container-restarts',
  severity: 'warning',
  about: 'failure',
  nextCommand: 'explain',
  summary: 'A container keeps restarting, although it is running now',
  description:
    'It has restarted at least three times, most recently within an hour of the capture. Between two crashes its Pod can be Ready, so nothing else shows the fault.',
  remedy: 'Read the log of its previous run. If it ran out of memory, raise its memory limit or find the leak.',
  *check(graph) {
    const restarting = graph.index.ofType('Pod').flatMap((pod): Restarting[] => {
      if (getString(pod.body, 'status', 'phase') !== 'Running' || pod.deletedAt !== undefined) return [];
      const container = containerStatusesOf(pod).find((each) => keepsRestarting(each, pod, graph.index));
      const exit = container?.previousExit;
      // A container that is in back-off right now is reported by `unhealthy`.
      return container && exit && graph.healthOf(pod).status !== 'degraded' ? [{ pod, container, exit }] : [];
    });
    // Every controller that holds a lease exits when the API server is away for a moment.
    const sudden = restarting.filter(({ exit }) => (runTimeOf(exit) ?? 0) > BACK_OFF_RESET);
    const rounds = groupByTime(sudden, ({ exit }) => parseTime(exit.finishedAt) ?? 0, TOGETHER);
    const roundOf = new Map(rounds.flatMap((round) => (round.length < 3 ? [] : round.map((each) => [each, round]))));
    for (const each of restarting) yield reportRestarts(each, roundOf.get(each), graph);
  },
};

interface Restarting {
  readonly pod: Resource;
  readonly container: ContainerStatus;
  readonly exit: ContainerExit;
}

function reportRestarts({ pod, container, exit }: Restarting, round: Restarting[] | undefined, graph: Graph): Report {
  const ago = formatDuration(graph.index.ageOf(parseTime(exit.finishedAt)) ?? 0);
  const owner = graph.ownerOf(pod)?.owner;
  const warning = explainingWarningOf(pod, graph.index);
  // A container that exits while its Node is starting has usually not found what it connects to yet.
  const restart = findRestartAround(pod, exit.finishedAt, graph.index);
  const sentences = [
    `Container ${container.name} of ${nameOf(pod)} has restarted ${counted(container.restarts, 'time')}.`,
    `It last exited ${ago} before the capture, with ${describeExit(exit)}.`,
    round && `The containers of ${counted(round.length - 1, 'other Pod')} exited at the same moment.`,
    warning && `Its latest warning is ${describeWarning(warning, graph)}.`,
  ];
  const readLog = {
    text: 'Read the log of its previous run:',
    command: `kubectl logs ${kubectlTarget(pod)} -c ${shellWord(container.name)} --previous`,
  };
  return {
    object: pod,
    path: [...container.path, 'restartCount'],
    message: sentences.filter(Boolean).join(' '),
    remedy: exit.reason === 'OOMKilled' ? [{ text: 'Raise its memory limit, or find the leak.' }, readLog] : readLog,
    ...findLoopStart(pod, container, graph.index),
    cause: [
      causes.health(pod),
      ...(owner ? [causes.replicas(owner, pod)] : []),
      ...(restart ? [causeOfRestart(restart)] : []),
      ...(round ? [`exits at ${round[0]?.exit.finishedAt ?? ''}`] : []),
    ],
    symptom: restart !== undefined,
    key: container.name,
  };
}

function keepsRestarting({ restarts, exit, previousExit }: ContainerStatus, pod: Resource, index: Index): boolean {
  if (restarts < REPEATED || !previousExit || exit?.code === 0 || isLost(previousExit)) return false;
  const sinceExit = index.ageOf(parseTime(previousExit.finishedAt));
  if (sinceExit === undefined || sinceExit > RECENT) return false;
  const lastRun = runTimeOf(previousExit) ?? Infinity;
  // It ended with its Node, or it failed while the Node was starting and has run well since.
  const restart = findRestartAround(pod, previousExit.finishedAt, index);
  const endedWithNode = restart?.pods.has(pod) === true || lastRun > BACK_OFF_RESET;
  if (restart && (endedWithNode || sinceExit > Math.max(2 * MINUTE, 3 * lastRun))) return false;
  // A container often crashes a few times while what it connects to is starting, and then settles.
  if (lastRun < RECENT) return restarts >= MANY || sinceExit <= Math.max(BACK_OFF_RESET, 3 * lastRun);
  // The count covers the Pod's whole life, so a few restarts in months are no pattern.
  const podAge = index.ageOf(parseTime(getString(pod.body, 'metadata', 'creationTimestamp'))) ?? 0;
  return restarts >= podAge / DAY && (restarts >= MANY || previousExit.reason === 'OOMKilled');
}
