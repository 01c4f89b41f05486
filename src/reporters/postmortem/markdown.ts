// A post-mortem to paste into an incident document.
import type { Incident, Postmortem } from '../../analyzers/postmortem/answer.js';
import { capitalized, named } from '../../model/words.js';
import { code, escaped, table } from '../markdown.js';
import { place } from '../text.js';
import {
  describeBackups,
  describeDeployer,
  describeRoutine,
  foldMinor,
  LOSS_WORDS,
  noteOf,
  ROLE_WORDS,
} from './words.js';
import { SEVERITY_WORDS, timeOf, verdictOf, whoSent } from './words.js';

export function* postmortemMarkdown(answer: Postmortem): Iterable<string> {
  yield* ['## Post-mortem', '', `**${escaped(verdictOf(answer))}**`];
  for (const [position, incident] of answer.incidents.entries()) {
    yield* ['', `### ${position + 1}. ${SEVERITY_WORDS[incident.severity]}: ${escaped(incident.summary)}`];
    yield* incidentMarkdown(incident);
  }
  yield* section(
    '### What this leaves out',
    [...describeRoutine(answer), ...answer.gaps].map((note) => `- ${escaped(note)}`),
  );
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', title, '', ...lines];
}

function incidentMarkdown({ requests, dismissed, deployer, losses, survivors, chain }: Incident): string[] {
  const requestRows = [
    ...requests.map((request) => ({ request, role: ROLE_WORDS[request.role] })),
    ...dismissed.map((request) => ({ request, role: `Not a cause: ${request.because}` })),
  ].map(({ request, role }) => [
    timeOf(request),
    code(whoSent(request)),
    escaped(request.what),
    role,
    request.source ? `${code(request.auditID ?? '')} at ${code(place(request.source))}` : 'not in a log',
  ]);
  const { shown, folded } = foldMinor(chain);
  const chainRows = shown.map((link) => [
    code(named(link.id)),
    link.via === null ? '' : code(named(link.via)),
    escaped(noteOf(link)),
  ]);
  return [
    '',
    ...table(['Time (UTC)', 'User', 'Request', 'Role', 'Audit event'], requestRows),
    ...(deployer ? ['', `Deployer: ${escaped(describeDeployer(deployer))}.`] : []),
    ...section(
      '**Data**',
      losses.map(
        (loss) =>
          `- ${LOSS_WORDS[loss.state]}: ${escaped(`${loss.what}, because ${loss.because}. ${describeBackups(loss)}`)}`,
      ),
    ),
    ...section(
      '**What survives**',
      survivors.map(({ id, because }) => `- ${code(named(id))}: ${escaped(capitalized(because))}.`),
    ),
    ...section('**What went**', table(['Object', 'Went with', 'Why'], chainRows)),
    ...(folded === undefined ? [] : ['', `And ${escaped(folded)}.`]),
  ];
}
