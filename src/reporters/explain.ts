import { stepsIn, type Advice } from '../model/remedy.js';
import type { Drift } from '../analyzers/history/drift.js';
import type { Owner } from '../analyzers/objects/entry.js';
import type { Explanation } from '../analyzers/objects/explain.js';
import type { CredentialDetail, DependencyDetail, HealthDetail } from '../analyzers/objects/details.js';
import type { CandidateRole } from '../graph/choose-owner.js';
import type { Section } from '../graph/description.js';
import type { Evidence } from '../model/evidence.js';
import { parseId, UNKNOWN } from '../model/id.js';
import { counted, listed, named } from '../model/words.js';
import { logHeading, logTailText } from './logs.js';
import { recentChangesText } from './recent-changes.js';
import {
  advice,
  cite,
  columns,
  command,
  labelled,
  paint,
  place,
  verdict,
  wrap,
  stateInWords,
  type Screen,
} from './text.js';

export const STANDINGS: Record<CandidateRole, string> = {
  owner: 'the owner',
  layer: 'an owner further up the chain',
  copied: 'not an owner: its label or annotation was copied here',
  'co-owner': 'another ownerReference',
  self: 'it manages itself',
  rival: 'a rival owner, with weaker evidence',
};

const LABEL_WIDTH = 10;
const VERDICT_WIDTH = 16;
const MOST_CAUSES = 5;

/** A sentence to wrap, or a function that lays out its own lines after the prefixes that it is given. */
type Part = string | ((first: string, rest: string) => string[]);

export function explainText(answer: Explanation, screen: Screen): string[] {
  const blocks = [
    ...ownershipBlocks(answer, screen),
    ...healthBlocks(answer, screen),
    ...pauseAndDeletionBlocks(answer, screen),
    ...findingBlocks(answer, screen),
    ...dependencyBlocks(answer, screen),
  ];
  return [
    paint(screen, 'bold', named(answer.id)),
    ...blocks.flatMap((block) => blockText(block, screen)),
    ...answer.sections.flatMap((section) => sectionText(section, screen)),
    '',
    ...verdictsText(answer, screen),
  ];
}

/** A label and what stands beside it. A block with no parts is left out. */
type Block = readonly [label: string, parts: readonly Part[]];

function blockText([label, parts]: Block, screen: Screen): string[] {
  const { first, rest } = labelled(screen, label, LABEL_WIDTH);
  return parts.flatMap((part, position) => {
    const prefix = position === 0 ? first : rest;
    return typeof part === 'string' ? wrap(screen, part, prefix, rest) : part(prefix, rest);
  });
}

function evidencePart(evidence: Evidence | undefined, subject: string, screen: Screen): Part[] {
  if (!evidence) return [];
  return [(_, rest) => wrap(screen, cite(evidence, subject), `${rest}  `).map((line) => paint(screen, 'dim', line))];
}

function advicePart(answer: Advice, screen: Screen): Part {
  return (first) => advice(screen, stepsIn(answer), first);
}

function ownershipBlocks(answer: Explanation, screen: Screen): Block[] {
  const { id, state, why = '', role, owner, capture } = answer;
  const proofOf = (evidence: Evidence | undefined): Part[] => evidencePart(evidence, id, screen);
  const claims = answer.claims.flatMap((claim) => [
    `${named(claim.id)} (${claim.system}): ${STANDINGS[claim.standing]}`,
    ...proofOf(claim.evidence[0]),
  ]);
  return [
    ['Id', [id]],
    ['Source', [state === 'present' ? place(answer.source) : `${stateInWords(screen, state)}: ${why}`]],
    ['Role', role ? [`${role.title} ${role.name}, with ${role.confidence} confidence`, ...proofOf(role.evidence)] : []],
    ['Owned by', owner ? [claimInWords(owner, screen), ...owner.evidence.flatMap(proofOf)] : []],
    ['Above', answer.chain.slice(1).map(named)],
    ['Capture', capture ? [(first) => command(screen, capture, first)] : []],
    ['Claims', claims],
  ];
}

function healthBlocks({ id, status, causes, log, changes }: Explanation, screen: Screen): Block[] {
  // The evidence would repeat the reason, so only its field and line are shown.
  const evidence = status.status === 'healthy' ? undefined : status.evidence && { ...status.evidence, says: '' };
  const beneath = causes.slice(0, MOST_CAUSES).map((cause) => {
    const state = cause.state === 'present' ? healthInWords(cause, screen) : stateInWords(screen, cause.state);
    return `${named(cause.id)} is ${state}`;
  });
  const more = causes.length > MOST_CAUSES ? [`and ${causes.length - MOST_CAUSES} more`] : [];
  const caution = 'before the failure, which does not prove that they caused it:';
  return [
    ['Health', [healthInWords(status, screen), ...evidencePart(evidence, id, screen)]],
    ['Beneath', [...beneath, ...more]],
    ['Log', log ? [logHeading(log, id), (_, rest) => logTailText(log, screen, rest)] : []],
    ['Changes', changes.length > 0 ? [caution, (_, rest) => recentChangesText(changes, screen, rest)] : []],
  ];
}

function findingBlocks({ id, findings = [], events = [], deletion }: Explanation, screen: Screen): Block[] {
  // A stuck deletion has a block of its own.
  const shown = findings.filter(({ message }) => !deletion?.blockers.some((each) => message.startsWith(each.message)));
  const parts = shown.slice(0, MOST_CAUSES).flatMap((finding) => {
    const { severity, rule, object, message, since, sinceEstimated, symptoms } = finding;
    const when = since === undefined ? '' : ` Since ${sinceEstimated ? 'about ' : ''}${since}.`;
    const own = symptoms.filter((symptom) => symptom.object === id).map((symptom) => symptom.message);
    const isAboutIt = object === id || own.length > 0;
    return [
      `${verdict(screen, severity)} ${rule}: ${message}${when}`,
      ...own,
      ...(isAboutIt ? [advicePart(finding, screen)] : []),
    ];
  });
  const more = shown.length > MOST_CAUSES ? [`and ${shown.length - MOST_CAUSES} more, which check lists`] : [];
  const happened = events.map(({ type, reason, message, count, first, last }): Part => {
    const what = paint(screen, type === 'Warning' ? 'yellow' : undefined, `${type} ${reason}`);
    const repeats = count > 1 ? ` (${counted(count, 'time')} since ${first})` : '';
    return (start, rest) => wrap(screen, `${last} ${what}: ${message}${repeats}`, start, `${rest}  `);
  });
  return [
    ['Findings', [...parts, ...more]],
    ['Events', happened],
  ];
}

function pauseAndDeletionBlocks({ id, pauses, deletion }: Explanation, screen: Screen): Block[] {
  const paused = pauses.flatMap((pause) => [
    `${pause.object === id ? 'It' : `Above it, ${named(pause.object)}`} ${pause.summary}. ${pause.effect}`,
    ...evidencePart(pause.evidence, id, screen),
    advicePart(pause, screen),
  ]);
  if (!deletion) return [['Pause', paused]];
  const { since, finalizers, blockers } = deletion;
  const waiting = `, with the ${finalizers.length === 1 ? 'finalizer' : 'finalizers'} ${listed(finalizers, 9)}`;
  const stuck = blockers.flatMap(({ message, losses, ...remedy }) => [
    message,
    ...(losses.length > 0 ? [paint(screen, 'red', `Once that clears, it DESTROYS ${listed(losses)}.`)] : []),
    advicePart(remedy, screen),
  ]);
  return [
    ['Pause', paused],
    ['Deleting', [`since ${since}${finalizers.length > 0 ? waiting : ''}`]],
    ['Stuck', stuck],
  ];
}

function dependencyBlocks({ dependencies, neededBy, credentials }: Explanation, screen: Screen): Block[] {
  const needs = dependencies.map((dependency) => dependencyInWords(dependency, screen));
  const secrets = credentials.map((credential) => credentialInWords(credential, screen));
  return [
    ['Needs', needs],
    ['Needed by', neededBy.length > 0 ? [listed(neededBy.map(named))] : []],
    ['Secret', secrets],
  ];
}

export function dependencyInWords({ id, role, state, health }: DependencyDetail, screen: Screen): string {
  const parts = [named(id), stateInWords(screen, state), health === 'degraded' && verdict(screen, health)];
  return `${role}: ${parts.filter(Boolean).join(', ')}`;
}

function claimInWords({ id, system, as, state, why, lapsed }: Owner, screen: Screen): string {
  const absence = state === 'present' ? '' : `. It is ${stateInWords(screen, state)}: ${why ?? ''}`;
  return `${named(id)} (${[system, as].filter(Boolean).join(', ')})${absence}${lapsed ? `. It is abandoned: ${lapsed}` : ''}`;
}

function healthInWords({ status, reason, message }: HealthDetail, screen: Screen): string {
  return `${verdict(screen, status)}: ${reason}${message ? `: ${message}` : ''}`;
}

export function credentialInWords({ state, secret, why }: CredentialDetail, screen: Screen): string {
  return `${secret ? `${named(secret)} is ` : ''}${state === 'not-needed' ? 'none needed' : verdict(screen, state)}: ${why}`;
}

function sectionText({ title, columns: header, rows, notes = [] }: Section, screen: Screen): string[] {
  return [
    '',
    ...wrap(screen, paint(screen, 'bold', title)),
    ...columns(screen, rows, '  ', header),
    ...notes.flatMap((note) => wrap(screen, note, '  ')),
  ];
}

function verdictsText(answer: Explanation, screen: Screen): string[] {
  const { owner, drift, mutation } = answer;
  const labelOf = (label: string): string => labelled(screen, label, VERDICT_WIDTH).first;
  const line = (label: string, text: string): string[] => wrap(screen, text, labelOf(label));
  const { cause, manager, why, revert, lastWriter } = mutation;
  const writer = lastWriter && [lastWriter.manager, lastWriter.time].filter(Boolean).join(' at ');
  return [
    ...line('Owner:', ownerInWords(answer, screen)),
    ...line('Drift:', driftInWords(drift)),
    ...driftText(drift, screen, ' '.repeat(VERDICT_WIDTH)),
    // This line is never wrapped, because people grep for it.
    `${labelOf('Mutation cause:')}${cause}${manager === null ? '' : ` (manager: ${manager})`}`,
    ...(cause === 'controller-drift' ? [] : line('', [why, revert?.why].filter(Boolean).join(' '))),
    ...(writer && !owner ? line('Last writer:', writer) : []),
  ];
}

/** `kro instance "web" (label:kro.run/instance-id)`. */
function ownerInWords({ id, owner, ownedBy }: Explanation, screen: Screen): string {
  if (!owner) return `None: ${ownedBy}`;
  const { name } = parseId(owner.id);
  const evidence =
    owner.evidence.find(({ field }) => /^metadata\.(labels|annotations)/.test(field)) ?? owner.evidence[0];
  const field = evidence?.field
    .replace(/^metadata\.(label|annotation)s(?:\["(.*)"\]|\.(.*))$/, '$1:$2$3')
    .replace(/^metadata\.|\[\d+\]$/g, '');
  const source = `${evidence?.object === id ? '' : 'its '}${field ?? ''}`;
  const gone = owner.state === 'gone' ? `, ${stateInWords(screen, owner.state)}` : '';
  return `${ownedBy}${name === UNKNOWN ? '' : ` "${name}"`} (${source})${gone}`;
}

export function driftInWords({ verdict: found, record, fields }: Drift): string {
  if (found === 'unknown')
    return `Unknown: ${record === null ? 'the input has no record of what was applied' : `values in ${record} were redacted`}`;
  if (found === 'none')
    return `None detected (${record ? `compared with ${record}` : 'judged by managedFields alone'})`;
  if (fields.length === 0) return 'None among these fields, but some in others';
  return `${counted(fields.length, 'field')} ${record ? `${fields.length === 1 ? 'differs' : 'differ'} from ${record}` : 'set by hand'}`;
}

export function driftText({ fields, record }: Drift, screen: Screen, indent: string): string[] {
  return fields.flatMap(({ field, applied, live }) => {
    const change = record === null ? `now ${live ?? 'unset'}` : `${applied ?? 'not set'} -> ${live ?? 'removed'}`;
    return wrap(
      screen,
      `${field}: ${change}`,
      indent.length + field.length >= screen.width ? '  ' : indent,
      `${indent}  `,
    );
  });
}
