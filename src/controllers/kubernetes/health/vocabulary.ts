// The words that operators use in their statuses. No API group is named here: these are the conventions that they share.

/** What a state or a reason says. `idle` is switched off or finished on purpose, and so neither good nor bad. */
export type Meaning = 'failure' | 'warning' | 'waiting' | 'idle' | 'success';

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** These mean a failure wherever they stand. */
const ERRORS = wordSet(`fail fails failed failing failure failures err error errors errored erroring fatal fault faulted
  faulty degraded unhealthy invalid broken crash crashed crashing crashloop backoff corrupt corrupted stalled stuck
  unrecoverable misconfigured aborted exception rejected rejection`);

/** These mean a failure in a state, or as the reason why an object is not ready, but also turn up in mere notices. */
const PROBLEMS = wordSet(`denied refused forbidden unauthorized unable cannot lost missing notfound unreachable timeout
  timedout exceeded exhausted insufficient unschedulable incompatible unsupported incorrect mismatch conflict conflicted
  conflicting expired orphan orphaned critical red down dead disconnected terminal recoverable problem bad violation
  noncompliant unresolved deadlock fallback`);

const WARNINGS = wordSet('warn warning warnings yellow');

const WAITING =
  wordSet(`pending waiting wait awaiting progressing progress inprogress creating provisioning initializing
  initialising init starting stopping restarting updating upgrading installing deploying reconciling syncing applying
  configuring scaling migrating restoring recovering bootstrapping processing preparing building issuing connecting
  retrying deleting terminating unavailable unready notready offline blocked`);

const IDLE = wordSet(`paused suspended stopped halted disabled hibernated hibernating hibernation inactive idle skipped
  ignored cancelled canceled unmanaged superseded detached standby`);

/** An object that works is described by these. As the last word of a condition's type, they make True the good value. */
const GOOD =
  wordSet(`ready available healthy synced synchronized reconciled valid validated accepted admitted programmed
  resolved succeeded success successful succeeding complete completed deployed installed applied configured provisioned
  established initialized bound connected reachable compliant`);

/** Good as a state. As a condition, False is often normal: `Running` is False once a job has finished. */
const GOOD_STATES = wordSet(
  'running active ok green online operational up exists created stable done finished attached enabled issued passed',
);

const NEGATIONS = wordSet('no not non without never');

/** After `not`, these say that a feature is unused, not that it is broken. */
const OPTIONAL = wordSet('required needed requested enabled applicable used in managed');

/** The lower-case words of `CamelCase`, `SNAKE_CASE` or a sentence. */
export function splitWords(text: string): string[] {
  return (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

/** Whether one of the words is in the set, and is not negated as in `NoErrors`. */
function states(words: readonly string[], set: ReadonlySet<string>): boolean {
  return words.some((word, position) => set.has(word) && !NEGATIONS.has(words[position - 1] ?? ''));
}

export function statesError(text: string | undefined): boolean {
  return states(splitWords(text ?? ''), ERRORS);
}

const PROBLEM_PHRASES =
  /\b(not (found|allowed|permitted|supported|authorized|exist|valid|compliant)|non compliant|timed out|back off|already exists|limit reached)\b/;

export function meaningOf(text: string | undefined): Meaning | undefined {
  const words = splitWords(text ?? '');
  // `ScaledDown` and `ShutDown` do not mean `Down`.
  const phrase = words.join(' ').replace(/\b(scal(e|ed|ing)|shut|shutting|powered) (down|to zero)\b/, 'stopped');
  const plain = phrase.split(' ');
  if (states(plain, ERRORS)) return 'failure';
  // An object that says `Removed` is switched off, but one that says `SecretRemoved` has lost something.
  if (states(plain, IDLE) || phrase === 'removed' || phrase === 'deleted') return 'idle';
  if (states(plain, PROBLEMS) || PROBLEM_PHRASES.test(phrase)) return 'failure';
  if (states(plain, WARNINGS)) return 'warning';
  if (states(plain, WAITING)) return 'waiting';
  const negated = plain.includes('not') ? (plain[plain.indexOf('not') + 1] ?? '') : undefined;
  if (negated !== undefined) return OPTIONAL.has(negated) ? 'idle' : 'waiting';
  return states(plain, GOOD) || states(plain, GOOD_STATES) ? 'success' : undefined;
}

/**
 * Which value of a condition is the bad one. `good`: False is, as with `Ready`. `error`: True is, as with
 * `InstallFailed`. `problem`: the same, but it may be a mere notice, as `VersionMismatch` is. `not-ready`: True is, as
 * with `NotReady`.
 */
export type Polarity = 'good' | 'error' | 'problem' | 'not-ready';

export function polarityOf(type: string): Polarity | undefined {
  const words = splitWords(type);
  const last = words.at(-1) ?? '';
  // The last word decides, so that `FailureDomainsReady` is not taken for a failure.
  if (GOOD.has(last)) return NEGATIONS.has(words.at(-2) ?? '') ? 'not-ready' : 'good';
  if (states(words, ERRORS)) return 'error';
  if (last === 'unavailable' || last === 'unready') return 'not-ready';
  if (states([words.at(-2) ?? '', last], PROBLEMS) || PROBLEM_PHRASES.test(words.join(' '))) return 'problem';
  return type === 'ResolvedRefs' || type.endsWith('UpToDate') ? 'good' : undefined;
}
