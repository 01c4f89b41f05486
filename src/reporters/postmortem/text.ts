import type { ChainLink, Incident, IncidentRequest, Postmortem } from '../../analyzers/postmortem/answer.js';
import { counted, named, shellWord } from '../../model/words.js';
import { drawBranches, type TreeLine } from '../branches.js';
import { command, labelled, paint, place, wrap, type Screen, type Style } from '../text.js';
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

const STYLES: Record<Incident['severity'], Style> = { 'data-lost': 'red', 'data-at-risk': 'yellow', deleted: 'bold' };
const LABEL_WIDTH = 13;
const MOST_IN_FULL = 3;
const MOST_LISTED = 25;
const MOST_ROWS = 8;

/** `captures` are the flags that name the captures, if there is one from before to restore from. */
export function* postmortemText(answer: Postmortem, screen: Screen, all = false, captures?: string): Iterable<string> {
  const { incidents, gaps } = answer;
  yield* wrap(screen, paint(screen, 'bold', verdictOf(answer)));
  const inFull = all ? incidents.length : MOST_IN_FULL;
  for (const [position, incident] of incidents.slice(0, all ? undefined : MOST_LISTED).entries()) {
    const { severity, summary, requests, lost } = incident;
    const label = `${position + 1}. ${paint(screen, STYLES[severity], SEVERITY_WORDS[severity].toUpperCase())}: `;
    if (position <= inFull) yield '';
    if (position < inFull) yield* [...wrap(screen, summary, label, '   '), ...incidentText(incident, screen, all)];
    else {
      const facts = [
        ...(requests[0]?.time ? [timeOf(requests[0])] : []),
        ...(lost.length > 0 ? [`${lost.length} destroyed`] : []),
      ];
      yield* wrap(screen, `${summary}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}`, label, '    ');
    }
  }
  const unlisted = all ? 0 : incidents.length - MOST_LISTED;
  if (unlisted > 0) yield `... and ${counted(unlisted, 'more incident')}.`;
  const notes = [
    ...(incidents.length > inFull ? ['To see another incident in full, name one of its objects, or add --all.'] : []),
    ...describeRoutine(answer),
    ...gaps,
  ];
  for (const note of notes) yield* ['', ...wrap(screen, note)];
  const [worst] = incidents;
  const tops = worst?.chain.filter(({ id, via, minor }) => via === null && !minor && worst.deleted.includes(id)) ?? [];
  if (tops.length === 0 || tops.length > MOST_LISTED || captures === undefined) return;
  yield* ['', 'To bring back what the first incident deleted:'];
  yield* command(
    screen,
    `ownergraph restore ${tops.map(({ id }) => shellWord(id)).join(' ')} ${captures} --out restore`,
    '  ',
  );
}

function incidentText(incident: Incident, screen: Screen, all: boolean): string[] {
  const { requests, dismissed, deployer, losses, survivors, chain } = incident;
  const row = (label: string, text: string): string[] => {
    const { first, rest } = labelled(screen, label, LABEL_WIDTH);
    return wrap(screen, text, `   ${first}`, `   ${rest}`);
  };
  const some = <T>(items: readonly T[], toLines: (item: T) => string[]): string[] => {
    const more = all ? 0 : items.length - MOST_ROWS;
    return [
      ...items.slice(0, all ? undefined : MOST_ROWS).flatMap(toLines),
      ...(more > 0 ? row('', `and ${more} more`) : []),
    ];
  };
  const requestText = (request: IncidentRequest): string[] => {
    const { role, what, userAgent, sourceIP, source } = request;
    if (!source || (role === 'same-command' && !all)) return [];
    const client = [userAgent?.split(' ')[0], sourceIP && `from ${sourceIP}`].filter(Boolean).join(' ');
    const doubt = role === 'repeated' ? '; the log does not show which of the requests took effect' : '';
    return row(
      ROLE_WORDS[role],
      `${timeOf(request)} UTC: ${whoSent(request)} ${what}${doubt} (${client && `${client}, `}${place(source)})`,
    );
  };
  const { shown, folded } = all ? { shown: chain, folded: undefined } : foldMinor(chain);
  const cut = all ? 0 : shown.length - MOST_LISTED;
  const margin = ' '.repeat(3 + LABEL_WIDTH);
  const tree = drawBranches(
    { ...screen, width: screen.width - margin.length },
    toTree(cut > 0 ? shown.slice(0, MOST_LISTED) : shown),
  );
  const rest = [...(cut > 0 ? [counted(cut, 'more object')] : []), ...(folded === undefined ? [] : [folded])];
  return [
    ...some(
      requests.filter(({ role }) => all || role !== 'same-command'),
      requestText,
    ),
    ...(deployer ? row('Deployer', describeDeployer(deployer)) : []),
    ...some(losses, (loss) =>
      row(LOSS_WORDS[loss.state], `${loss.what}, because ${loss.because}. ${describeBackups(loss)}`),
    ),
    ...some(survivors, ({ id, because, breaks }) => row(breaks ? 'Broken' : 'Survives', `${named(id)}: ${because}`)),
    ...tree.map(
      (line, position) => (position === 0 ? `   ${labelled(screen, 'Went', LABEL_WIDTH).first}` : margin) + line,
    ),
    ...(rest.length > 0 ? row('', `and ${rest.join(', ')}`) : []),
    ...some(dismissed, (request) =>
      row(
        'Not a cause',
        `${timeOf(request).slice(11)}, the request of ${whoSent(request)} for ${named(request.target)}: ${request.because}`,
      ),
    ),
  ];
}

function toTree(chain: readonly ChainLink[]): TreeLine[] {
  const roots: TreeLine[] = [];
  const childrenOf = new Map<string | null, TreeLine[]>();
  for (const link of chain) {
    const children: TreeLine[] = [];
    (childrenOf.get(link.via) ?? roots).push({ name: named(link.id), note: noteOf(link), children });
    childrenOf.set(link.id, children);
  }
  return roots;
}
