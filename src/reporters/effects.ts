// What a deletion or a merge does to live objects.
import { guessPlural } from '../model/kinds.js';
import { stepsIn, type Advice, type RemedyStep } from '../model/remedy.js';
import type { Impact } from '../analyzers/deletion/impact.js';
import type { Effect, Outcome, PossibleLoss } from '../analyzers/deletion/simulate.js';
import { parseId } from '../model/id.js';
import { groupBy, unique } from '../model/order.js';
import { counted, listed, named } from '../model/words.js';
import { drawBranches, type TreeLine } from './branches.js';
import { code, escaped, table, withCommands, withinComment } from './markdown.js';
import { advice, paint, place, verdict, wrap, type Screen } from './text.js';

const DEEPEST = 100;
const FEWEST_FOLDED = 4;
const MOST_NAMED = 12;
const LATER = 'Deleted later, when the obstacle clears or the controller returns';

type PartialOutcome = Pick<Outcome, 'effects' | 'caveats'> & Partial<Outcome>;

/** Words that follow a subject: `removes 8 objects and destroys 2 external resources`. */
export function outcomeInWords({ effects }: Pick<Outcome, 'effects'>): string {
  const amount = (test: (effect: Effect) => unknown): number => effects.filter(test).length;
  const of = (kind: Effect['effect']): number => amount(({ effect }) => effect === kind);
  const [external, volumes] = [amount(({ loss }) => loss === 'external'), amount(({ loss }) => loss === 'volume')];
  const [breaks, removed] = [amount(({ breaks: broken }) => broken), of('deleted') + of('recreated')];
  const custom = amount(({ withDefinition, loss }) => withDefinition && !loss);
  const destroyed = [
    external > 0 && counted(external, 'external resource'),
    volumes > 0 && counted(volumes, 'volume'),
    custom > 0 && counted(custom, 'custom resource'),
  ].filter((part) => typeof part === 'string');
  const parts = [
    removed > 0 &&
      `removes ${counted(removed, 'object')}${of('recreated') > 0 ? ` (${counted(of('recreated'), 'comes back', 'come back')})` : ''}`,
    destroyed.length > 0 && `DESTROYS ${listed(destroyed)}`,
    of('stuck') > 0 && `leaves ${counted(of('stuck'), 'object')} stuck in Terminating`,
    of('refused') > 0 &&
      (removed + of('stuck') === 0 ? 'is refused' : `is refused for ${counted(of('refused'), 'object')}`),
    of('kept') > breaks && `leaves ${counted(of('kept') - breaks, 'object')} behind`,
    breaks > 0 && `breaks ${counted(breaks, 'object')}`,
  ].filter((part) => typeof part === 'string');
  return parts.length === 0 ? 'deletes nothing' : listed(parts, 9);
}

export function headline(impact: Impact): string {
  const { targets, effects, deferred, later, unknown } = impact;
  const when = effects.some(({ effect }) => effect === 'stuck')
    ? 'Once that clears, it DESTROYS'
    : 'When its controller returns, that may DESTROY';
  return [
    ...(unknown.length > 0 ? [`A LOSS CANNOT BE RULED OUT: ${summarizeUnknown(unknown)}.`] : []),
    `Deleting ${listed(targets.map(named))} ${outcomeInWords(impact)}.`,
    ...(deferred.length > 0 ? [`${when} ${listed(deferred.map(({ lost }) => lost))}.`] : []),
    ...(later.length > 0 ? [`${counted(later.length, 'more object is', 'more objects are')} deleted later.`] : []),
  ].join(' ');
}

function summarizeUnknown(unknown: readonly PossibleLoss[]): string {
  // Where the finalizer itself is all the evidence, nothing describes it. Any other reason says more.
  const undescribed = unknown.filter(({ evidence }) => evidence?.field.startsWith('metadata.finalizers'));
  const finalizers = unique(undescribed.flatMap(({ finalizer }) => finalizer ?? []));
  if (finalizers.length === 0) return unknown[0]?.because ?? '';
  return `this deletion runs ${finalizers.length > 1 ? 'the finalizers' : 'the finalizer'} ${listed(finalizers)}, and what ${finalizers.length > 1 ? 'they destroy' : 'it destroys'} is not known`;
}

/** One sentence for each reason, with the objects that it applies to and what to do. */
export function describeUnknown(unknown: readonly PossibleLoss[]): { sentence: string; steps: RemedyStep[] }[] {
  return [...groupBy(unknown, ({ because }) => because)].map(([because, alike]) => {
    const evidence = alike[0]?.evidence;
    const sentence = `${listed(alike.map(({ id }) => named(id)))}: ${because}${evidence ? ` (${place(evidence)})` : ''}.`;
    return { sentence, steps: stepsIn(alike) };
  });
}

export function impactText(impact: Impact, screen: Screen, all = false): string[] {
  return [...wrap(screen, paint(screen, 'bold', headline(impact))), ...effectsText(impact, screen, all)];
}

/** What cannot be undone, then the tree, then what to do. Each part starts with a blank line. */
export function effectsText(
  { effects, deferred = [], later = [], unknown = [], caveats }: PartialOutcome,
  screen: Screen,
  all = false,
): string[] {
  const part = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', paint(screen, 'bold', title), ...lines];
  const losses = effects.filter(({ loss }) => loss);
  const remedies = (among: readonly Partial<Advice>[]): string[] =>
    stepsIn(among).flatMap((step) => advice(screen, [step], '  - '));
  return [
    ...part(
      'May destroy more than is listed',
      describeUnknown(unknown).flatMap(({ sentence, steps }) => [
        ...wrap(screen, sentence, '  - '),
        ...advice(screen, steps, '    '),
      ]),
    ),
    ...part(
      'Cannot be undone',
      losses.flatMap((each) =>
        wrap(screen, lossInWords(each), `  ${paint(screen, 'red', each.loss?.toUpperCase().padEnd(8) ?? '')}  `),
      ),
    ),
    ...part(
      'Destroyed later',
      deferred.flatMap(({ lost }) => wrap(screen, lost, '  - ')),
    ),
    ...part(LATER, later.length === 0 ? [] : wrap(screen, listed(later.map(named), all ? Infinity : MOST_NAMED), '  ')),
    ...(effects.length > 0 ? ['', ...drawBranches(screen, treeLinesOf(effects, screen, all))] : []),
    ...part('To keep what matters, first', remedies([...losses, ...deferred])),
    ...part('To let the deletion finish', remedies(effects.filter(({ loss }) => !loss))),
    ...part(
      'What the input cannot tell',
      caveats.flatMap((caveat) => wrap(screen, caveat, '  - ')),
    ),
  ];
}

function lossInWords({ lost = '', effect, lostBecause = '', evidence }: Effect): string {
  const again = effect === 'recreated' ? ' It comes back empty.' : '';
  return `${lost}: ${lostBecause}${evidence ? ` (${place(evidence)})` : ''}.${again}`;
}

/** Effects under the one that they came through. */
export function byVia(effects: readonly Effect[]): Map<string | null, Effect[]> {
  const ids = new Set(effects.map(({ id }) => id));
  return groupBy(effects, ({ via, id }) => (via !== null && via !== id && ids.has(via) ? via : null));
}

function treeLinesOf(effects: readonly Effect[], screen: Screen, all: boolean): TreeLine[] {
  const children = byVia(effects);
  const below = (effect: Effect): Effect[] => {
    const found = new Set([effect]);
    for (const { id } of found) for (const child of children.get(id) ?? []) found.add(child);
    return [...found];
  };
  const isRoutine = ({ minor, effect, loss }: Effect): boolean =>
    minor === true && !loss && (effect === 'deleted' || effect === 'recreated');
  const lineOf = (effect: Effect, depth: number): TreeLine => {
    const own = children.get(effect.id) ?? [];
    const folded = new Set(
      own.filter((child) => depth >= DEEPEST || (!all && isRoutine(child) && below(child).every(isRoutine))),
    );
    const kinds = countByKind([...folded].flatMap(below));
    const { word, why } = describe(effect);
    const shown = `${verdict(screen, word)}: ${why}`;
    const details = kinds.length > 0 ? [paint(screen, 'dim', `with ${listed(kinds, 9)}`)] : [];
    return {
      name: named(effect.id),
      note: shown,
      details,
      children: siblings(
        own.filter((child) => !folded.has(child)),
        depth + 1,
      ),
    };
  };
  // Siblings with the same effect and reason are listed under one line.
  const siblings = (among: readonly Effect[], depth: number): TreeLine[] => {
    const key = (each: Effect): unknown =>
      all || each.loss || children.has(each.id) ? each : `${describe(each).word}: ${each.because}`;
    return [...groupBy(among, key).values()].flatMap((alike) => {
      const [first] = alike;
      if (!first || alike.length < FEWEST_FOLDED) return alike.map((each) => lineOf(each, depth));
      const note = `${verdict(screen, describe(first).word)}: ${first.because}`;
      const details =
        alike.length > MOST_NAMED
          ? [`${listed(countByKind(alike), Infinity)}. --all names them.`]
          : alike.map(({ id }) => named(id));
      return { name: counted(alike.length, 'object'), note, details, children: [] };
    });
  };
  return (children.get(null) ?? []).map((root) => lineOf(root, 0));
}

export function countByKind(effects: readonly Effect[]): string[] {
  return [...groupBy(effects, ({ id }) => parseId(id).kind)].map(([kind, alike]) =>
    counted(alike.length, kind, kind === 'Endpoints' ? kind : pluralOfKind(kind)),
  );
}

/** `NetworkPolicies`: the plural of the resource, with the capitals of the kind. */
function pluralOfKind(kind: string): string {
  return kind.slice(0, -1) + guessPlural(kind).slice(kind.length - 1);
}

export function describe({ effect, because, breaks, loss, evidence, notCaptured, inferred }: Effect): {
  word: string;
  why: string;
} {
  const decisive = effect === 'kept' || effect === 'stuck' || effect === 'refused';
  const why = [
    loss && `${loss.toUpperCase()} LOSS,`,
    because,
    decisive && evidence && `(${place(evidence)})`,
    inferred ? '(inferred)' : notCaptured && '(not captured)',
  ];
  return { word: breaks ? 'kept, but BREAKS' : effect, why: why.filter(Boolean).join(' ') };
}

export function impactMarkdown(impact: Impact): string[] {
  return withinComment([`**${escaped(headline(impact))}**`, ...effectsMarkdown(impact)]);
}

export function effectsMarkdown({
  effects,
  deferred = [],
  later = [],
  unknown = [],
  caveats,
}: PartialOutcome): string[] {
  const part = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', `### ${title}`, '', ...lines];
  const bullets = (items: readonly string[]): string[] =>
    items.map((item) => `- ${escaped(item.replaceAll('\n', ' '))}`);
  const shown = effects.filter(({ minor, effect, via }) => !minor || via === null || effect === 'stuck');
  const rows = shown.map((each) => [
    code(each.id),
    describe(each).word,
    escaped(describe(each).why),
    each.via === null ? '' : code(each.via),
  ]);
  const listedIds = new Set(shown);
  const kinds = countByKind(effects.filter((each) => !listedIds.has(each)));
  const folded = kinds.length > 0 ? ['', `And ${escaped(listed(kinds, 9))}.`] : [];
  const steps = stepsIn([...effects.filter(({ loss }) => loss), ...deferred, ...effects]);
  return [
    ...part(
      'May destroy more than is listed',
      describeUnknown(unknown).map((each) => `- ${escaped(each.sentence)} ${withCommands(each.steps)}`),
    ),
    ...part('Cannot be undone', bullets(effects.filter(({ loss }) => loss).map(lossInWords))),
    ...part('Destroyed later', bullets(deferred.map(({ lost }) => lost))),
    ...part(LATER, bullets(later.map(named))),
    ...part(
      'What to do, in this order',
      steps.map((step) => `- ${withCommands([step])}`),
    ),
    ...part('What the input cannot tell', bullets(caveats)),
    ...part(
      'Effects',
      rows.length === 0 ? [] : [...table(['Object', 'Effect', 'Because', 'Through'], rows), ...folded],
    ),
  ];
}
