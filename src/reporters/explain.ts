import { stepsIn, type Advice } from '../model/remedy.js';
import type { Drift } from '../analyzers/drift.js';
import type { Owner } from '../analyzers/entry.js';
import type { Explanation } from '../analyzers/explain.js';
import type { CredentialDetail, HealthDetail } from '../analyzers/facts.js';
import type { Standing } from '../graph/choose-owner.js';
import type { Section } from '../graph/controller.js';
import type { Evidence } from '../model/evidence.js';
import { parseId, UNKNOWN } from '../model/id.js';
import { counted, listed, named } from '../model/words.js';
import { logHeading, logTailText } from './logs.js';
import { stateInWords } from './map.js';
import { recentChangesText } from './recent-changes.js';
import { advice, cite, columns, command, labelled, paint, place, verdict, wrap, type Screen } from './text.js';

export const STANDINGS: Record<Standing, string> = {
  owner: 'the owner',
  layer: 'a layer further up',
  copied: 'only a copied marker',
  'co-owner': 'another ownerReference',
  self: 'it manages itself',
  rival: 'a rival, which lost on evidence',
};

type Part = (first: string, rest: string) => string[];

export function explainText(answer: Explanation, screen: Screen): string[] {
  const { id, owner, role } = answer;
  const say =
    (source: string): Part =>
    (first, rest) =>
      wrap(screen, source, first, rest);
  const aside =
    (source: string): Part =>
    (_, rest) =>
      wrap(screen, source, `${rest}  `).map((line) => paint(screen, 'dim', line));
  const prove = (evidence: Evidence | undefined): Part[] => (evidence ? [aside(cite(evidence, id))] : []);
  const advise =
    (answer: Advice): Part =>
    (first) =>
      advice(screen, stepsIn(answer), first);
  const block = (label: string, parts: readonly Part[]): string[] => {
    const { first, rest } = labelled(screen, label, 10);
    return parts.flatMap((part, position) => part(position === 0 ? first : rest, rest));
  };
  const { deletion, capture } = answer;
  return [
    paint(screen, 'bold', named(id)),
    ...block('Id', [say(id)]),
    ...block('Source', [
      say(
        answer.state === 'present'
          ? place(answer.source)
          : `${stateInWords(screen, answer.state)}: ${answer.why ?? ''}`,
      ),
    ]),
    ...block(
      'Role',
      role ? [say(`${role.title} ${role.name}, with ${role.confidence} confidence`), ...prove(role.evidence)] : [],
    ),
    ...block('Owned by', owner ? [say(claimInWords(owner, screen)), ...owner.evidence.flatMap(prove)] : []),
    ...block(
      'Above',
      answer.chain.slice(1).map((link) => say(named(link))),
    ),
    ...block('Capture', capture ? [(first) => command(screen, capture, first)] : []),
    ...block(
      'Claims',
      answer.claims.flatMap((claim) => [
        say(`${named(claim.id)} (${claim.system}): ${STANDINGS[claim.standing]}`),
        ...prove(claim.evidence[0]),
      ]),
    ),
    ...block('Health', [
      say(healthInWords(answer.status, screen)),
      ...(answer.status.status === 'healthy'
        ? []
        : prove(answer.status.evidence && { ...answer.status.evidence, says: '' })),
    ]),
    ...block(
      'Beneath',
      answer.causes
        .slice(0, 5)
        .map((cause) =>
          say(
            `${named(cause.id)} is ${cause.reason === 'gone' ? verdict(screen, 'gone') : healthInWords(cause, screen)}`,
          ),
        ),
    ),
    ...block('', answer.causes.length > 5 ? [say(`and ${answer.causes.length - 5} more`)] : []),
    ...block(
      'Log',
      answer.log ? [say(logHeading(answer.log, id)), (_, rest) => logTailText(answer.log, screen, rest)] : [],
    ),
    ...block(
      'Changes',
      answer.changes.length > 0
        ? [
            say('before the failure, which does not prove that they caused it:'),
            (_, rest) => recentChangesText(answer.changes, screen, rest),
          ]
        : [],
    ),
    ...block(
      'Pause',
      answer.pauses.flatMap((pause) => [
        say(`${pause.object === id ? 'It' : `Above it, ${named(pause.object)}`} ${pause.summary}. ${pause.effect}`),
        ...prove(pause.evidence),
        advise(pause),
      ]),
    ),
    ...block(
      'Deleting',
      deletion
        ? [
            say(
              `since ${deletion.since}${deletion.finalizers.length > 0 ? `, with ${listed(deletion.finalizers, 9)}` : ''}`,
            ),
          ]
        : [],
    ),
    ...block(
      'Stuck',
      (deletion?.blockers ?? []).flatMap(({ message, losses, ...remedy }) => [
        say(message),
        ...(losses.length > 0 ? [say(paint(screen, 'red', `Once that clears, it DESTROYS ${listed(losses)}.`))] : []),
        advise(remedy),
      ]),
    ),
    ...block(
      'Needs',
      answer.dependencies.map((each) =>
        say(
          `${each.role}: ${[named(each.id), stateInWords(screen, each.state), each.health === 'degraded' ? verdict(screen, each.health) : ''].filter(Boolean).join(', ')}`,
        ),
      ),
    ),
    ...block('Needed by', answer.neededBy.length > 0 ? [say(listed(answer.neededBy.map(named)))] : []),
    ...block(
      'Secret',
      answer.credentials.map((each) => say(credentialInWords(each, screen))),
    ),
    ...answer.sections.flatMap((section) => sectionText(section, screen)),
    '',
    ...verdicts(answer, screen),
  ];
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

function verdicts({ owner, ownedBy, drift, mutation, id }: Explanation, screen: Screen): string[] {
  const line = (label: string, source: string): string[] => wrap(screen, source, labelled(screen, label, 16).first);
  const { lastWriter } = mutation;
  const name = owner && parseId(owner.id).name;
  const grounds =
    owner?.evidence.find(({ field }) => /^metadata\.(labels|annotations)/.test(field)) ?? owner?.evidence[0];
  const how = grounds?.field
    .replace(/^metadata\.(label|annotation)s(?:\["(.*)"\]|\.(.*))$/, '$1:$2$3')
    .replace(/^metadata\.|\[\d+\]$/g, '');
  const state = owner?.state === 'gone' ? stateInWords(screen, owner.state) : '';
  const who = owner
    ? `${ownedBy}${name === UNKNOWN ? '' : ` "${name ?? ''}"`} (${grounds?.object === id ? '' : 'its '}${how ?? ''})${state ? `, ${state}` : ''}`
    : `None: ${ownedBy}`;
  return [
    ...line('Owner:', who),
    ...line('Drift:', driftInWords(drift)),
    ...driftText(drift, screen, ' '.repeat(16)),
    // Never wrapped: people search for this line.
    `${labelled(screen, 'Mutation cause:', 16).first}${mutation.cause}${mutation.manager === null ? '' : ` (manager: ${mutation.manager})`}`,
    ...(mutation.cause === 'controller-drift'
      ? []
      : line('', [mutation.why, mutation.revert?.why].filter(Boolean).join(' '))),
    ...(lastWriter && !owner
      ? line('Last writer:', [lastWriter.manager, lastWriter.time].filter(Boolean).join(' at '))
      : []),
  ];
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
