// Opens the inputs of a post-mortem, and finds the objects that the user named in whichever of them has them.
import { LookupError } from '../analyzers/objects/find.js';
import type { Postmortem } from '../analyzers/postmortem/answer.js';
import { relateCaptures } from '../analyzers/postmortem/captures.js';
import { postmortemOf } from '../analyzers/postmortem/postmortem.js';
import type { Resource } from '../graph/resource.js';
import { Failure } from '../model/failure.js';
import { listed } from '../model/words.js';
import { open, type OpenOptions, type Paths } from './open.js';
import { OwnerGraph, type ObjectQuery } from './owner-graph.js';

/** Each is a path, several paths, or an input that is already open. At least one is needed. */
export interface PostmortemInputs {
  /** A capture from before the deletion, such as a dump or an etcd snapshot. */
  readonly before?: Paths | OwnerGraph;
  /** A capture of the same cluster from afterwards. */
  readonly after?: Paths | OwnerGraph;
  readonly audit?: Paths | OwnerGraph;
}

export interface PostmortemOptions extends Omit<OpenOptions, 'cluster'> {
  /** Tells only the incidents that touched these objects. */
  readonly objects?: readonly ObjectQuery[];
  /** Without `objects`, tells only the incidents that touched this namespace. */
  readonly namespace?: string;
}

export type OpenedInputs = Partial<Record<keyof PostmortemInputs, OwnerGraph>>;

/** What was deleted, by whom, and what went with it. */
export async function postmortem(inputs: PostmortemInputs, options: PostmortemOptions = {}): Promise<Postmortem> {
  const { before, after, audit } = await openPostmortemInputs(inputs, options);
  const [first, ...others] = [before, after, audit].filter((input) => input !== undefined);
  if (!first) throw new Failure('no input: give at least one of --before, --after and --audit');
  const objects = (options.objects ?? []).map((object) => findInAny(object, first, others));
  const answer = postmortemOf(
    { before: before?.graph, after: after?.graph, audit: audit?.graph },
    objects,
    options.namespace,
  );
  return first.mask(answer, ...others);
}

export async function openPostmortemInputs(inputs: PostmortemInputs, options: OpenOptions): Promise<OpenedInputs> {
  const openOne = async (input: PostmortemInputs['before'], more: OpenOptions = {}): Promise<OwnerGraph | undefined> =>
    input === undefined || input instanceof OwnerGraph ? input : open(input, { ...options, ...more });
  // `at` is the time of the capture from afterwards.
  const before = await openOne(inputs.before, { at: undefined });
  const after = await openOne(inputs.after);
  // The log names resources by their plurals, and a capture tells their kinds.
  const audit = await openOne(inputs.audit, { cluster: before ?? after, mayBeEmpty: true, mayBeOnlyAudit: true });

  for (const capture of [before, after]) {
    if (capture && !capture.graph.index.objects.some(({ live }) => live))
      throw new Failure(`${pathsOf(capture)} is not a capture of a cluster: it holds no object that a server returned`);
  }
  if (audit && !audit.graph.snapshot.audit) throw new Failure(`no audit event could be read from ${pathsOf(audit)}`);
  if (before && after) refuseUnrelated(before, after);
  return { before, after, audit };
}

/** Either mistake would show every new object as deleted. */
function refuseUnrelated(before: OwnerGraph, after: OwnerGraph): void {
  const relation = relateCaptures(before.graph, after.graph);
  if (relation === 'different-clusters')
    throw new Failure(`${pathsOf(before)} and ${pathsOf(after)} are captures of different clusters`);
  if (relation === 'reversed')
    throw new Failure(`${pathsOf(before)} is newer than ${pathsOf(after)}; swap --before and --after`);
}

function pathsOf({ graph }: OwnerGraph): string {
  return listed(graph.snapshot.inputs.map(({ path }) => path));
}

function findInAny(object: ObjectQuery, first: OwnerGraph, [next, ...rest]: readonly OwnerGraph[]): Resource {
  try {
    return first.resource(object);
  } catch (error) {
    if (!(error instanceof LookupError) || !next) throw error;
    try {
      return findInAny(object, next, rest);
    } catch (other) {
      // The first input is the fullest, so it makes the best suggestions.
      throw other instanceof LookupError && error.candidates.length > 0 ? error : other;
    }
  }
}
