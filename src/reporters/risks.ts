// The data in a cluster, with the deletions that would destroy it.
import type { Risk, Risks } from '../analyzers/risks/answer.js';
import { groupBy } from '../model/order.js';
import { capitalized, counted, listed, named } from '../model/words.js';
import { csvLine } from './csv.js';
import { paint, place, wrap, type Screen } from './text.js';

/** How many entries of each group, and how many deletions of each entry, are shown without `--all`. */
const MOST_SHOWN = 10;
const MOST_DELETIONS = 4;

export function summarizeRisks({ risks, unknown }: Risks): string {
  const doubt =
    unknown.length > 0 ? ` ${counted(new Set(unknown.map(({ id }) => id)).size, 'object')} may destroy more.` : '';
  if (risks.length === 0) return `The input shows no volume, database or external resource.${doubt}`;
  const exposed = risks.filter(({ destroyedBy }) => destroyedBy.length > 0);
  const amounts = [...groupBy(risks, ({ type }) => type)]
    .sort(([a], [b]) => Number(a === 'external') - Number(b === 'external'))
    .map(([type, alike]) => counted(alike.length, type === 'volume' ? 'volume' : 'external resource'));
  if (exposed.length === 0) return `No single deletion destroys the ${listed(amounts)} in the input.${doubt}`;
  const unsaved = exposed.filter(({ backedUp }) => backedUp !== 'yes').length;
  return `Of ${listed(amounts)}, a single deletion can destroy ${exposed.length}. The input shows no backup for ${unsaved} of those.${doubt}`;
}

/** The heading that the risk is listed under. */
export function groupOfRisk({ destroyedBy, backedUp }: Risk): string {
  if (destroyedBy.length === 0) return 'Safe from any single deletion';
  if (backedUp === 'yes') return 'Can be destroyed, and has a backup';
  return backedUp === 'no' ? 'Can be destroyed, and was never backed up' : 'Can be destroyed, and has no known backup';
}

export function describeBackup({ backup, backedUp }: Risk): string {
  if (!backup) return backedUp === 'no' ? 'none' : 'not known';
  const doubt = backup.confirmed ? '' : ', which selects the claim but does not show that the data was copied';
  return `${named(backup.id)}${backup.time === null ? '' : ` of ${backup.time}`}${doubt}`;
}

export function risksText(answer: Risks, screen: Screen, all = false): string[] {
  const part = (title: string, entries: readonly string[][]): string[] => {
    const shown = all ? entries : entries.slice(0, MOST_SHOWN);
    const more =
      entries.length > shown.length ? [`  And ${entries.length - shown.length} more. --all lists them.`] : [];
    return entries.length === 0 ? [] : ['', paint(screen, 'bold', title), ...shown.flat(), ...more];
  };
  const doubts = [...groupBy(answer.unknown, ({ because }) => because)].map(([because, alike]) =>
    wrap(
      screen,
      `${listed(
        alike.map(({ id }) => named(id)),
        all ? Infinity : 3,
      )}: ${because}.`,
      '  - ',
    ),
  );
  return [
    ...wrap(screen, paint(screen, 'bold', summarizeRisks(answer))),
    ...[...groupBy(answer.risks, groupOfRisk)].flatMap(([title, risks]) =>
      part(
        title,
        risks.map((risk) => riskText(risk, screen, all)),
      ),
    ),
    ...part('May destroy what the input does not show', doubts),
    ...part(
      'What the input cannot tell',
      answer.caveats.map((caveat) => wrap(screen, caveat, '  - ')),
    ),
  ];
}

function riskText(risk: Risk, screen: Screen, all: boolean): string[] {
  const { what, size, owner, destroyedBy, protections, backup } = risk;
  const field = (label: string, text: string): string[] => wrap(screen, `${label} ${text}.`, '    ', '      ');
  const title = `${capitalized(what)}${size === null ? '' : ` (${size})`}${owner === null ? '' : `, used by ${named(owner)}`}`;
  return [
    ...wrap(screen, title, '  '),
    ...(destroyedBy.length > 0
      ? field(
          'Destroyed by deleting',
          listed(destroyedBy.map(named), all ? Infinity : MOST_DELETIONS).replace(/ and (?!.* and )/, ' or '),
        )
      : []),
    ...protections.flatMap(({ from, because, evidence }) =>
      field('Survives deleting', `${named(from)}: ${because}${evidence ? ` (${place(evidence)})` : ''}`),
    ),
    ...(backup ? field('Its newest backup is', describeBackup(risk)) : []),
  ];
}

export function risksCsv({
  risks,
  clusters,
}: {
  risks: (Risk & { cluster?: string })[];
  clusters?: unknown;
}): string[] {
  const line = (cluster: string | undefined, cells: readonly (string | null | undefined)[]): string =>
    csvLine([...(clusters ? [cluster] : []), ...cells]);
  const header = 'id,type,what,volume,size,owner,protected,destroyed_by,protections,backed_up,backup,backup_time';
  return [
    line('cluster', header.split(',')),
    ...risks.map(({ cluster, id, type, what, volume, size, owner, destroyedBy, protections, backedUp, backup }) => {
      const reasons = protections.map(({ from, because }) => `${from}: ${because}`).join(' | ');
      const exposure = [String(destroyedBy.length === 0), destroyedBy.join(' '), reasons];
      return line(cluster, [id, type, what, volume, size, owner, ...exposure, backedUp, backup?.id, backup?.time]);
    }),
  ];
}
