// What explain and trace say of an object.
import { changesBefore } from './changes.js';
import { stepsIn } from '../../../../model/remedy.js';
import type { HealthDetail } from '../../../../analyzers/objects/details.js';
import type { Section } from '../../../../graph/description.js';
import { capitalized, listed } from '../../../../model/words.js';
import { h, joined, type Content } from '../dom.js';
import { table } from '../lists.js';
import { badge } from '../marks.js';
import { advice, amount, facts, idLink, inTerminal, linked, proof, section, timeInWords } from '../parts.js';
import { hrefOf, paramsOf } from '../route.js';
import { chainSections } from './chain.js';
import { findingCard } from './findings.js';
import type { Subject } from './subject.js';

const MOST_FINDINGS = 5;

export function explainTab(subject: Subject): Content {
  const { store, item, details } = subject;
  const labels = (item.row.labels ?? []).flatMap((position) => store.block('catalog').labels[position] ?? []);
  const chips = labels.map((label) =>
    h('li', '', h('a', { href: hrefOf('objects', { q: label }) }, h('code', '', label))),
  );
  return [
    state(subject),
    findings(subject),
    chainSections(subject),
    needs(subject),
    details.sections.map(controllerSection),
    chips.length > 0 && section('Labels', h('ul', 'inline', chips)),
    !item.row.absent && inTerminal(store, 'explain', details),
  ];
}

function state({ store, item, details }: Subject): Content {
  const { id, owner, ownedBy, role, status, causes, moreCauses, pauses, deletion, mutation, absence } = details;
  const health = (detail: HealthDetail): Content => [
    badge(detail.status),
    ` ${detail.reason}${detail.message ? `: ${detail.message}` : ''}`,
  ];
  const entry = (...content: Content[]): HTMLElement => h('div', 'entry', content);
  const finalizers = deletion && (deletion.finalizers.length > 0 ? listed(deletion.finalizers, 9) : 'no finalizer');
  const seeWriters = h('a', { href: hrefOf('blame', paramsOf(item)) }, 'See the writers');
  return facts(
    ['Absent', absence && `${capitalized(absence)}.`],
    [
      'Owner',
      owner
        ? [
            idLink(store, owner.id, item.parent),
            ` (${ownedBy}) `,
            owner.state !== 'present' && badge(owner.state.replace('-', ' ')),
          ]
        : absence
          ? 'Unknown'
          : `None: ${ownedBy}`,
    ],
    [
      'Role',
      role && [
        `${store.titleOf(role.system)} ${role.name}, with ${role.confidence} confidence`,
        proof(store, role.evidence, id),
      ],
    ],
    ['Health', !absence && [health(status), proof(store, status.evidence, id)]],
    [
      'Failing below',
      [
        ...causes.map((cause) =>
          entry(
            idLink(store, cause.id),
            ' ',
            cause.reason === 'gone' ? badge('gone') : health(cause),
            proof(store, cause.evidence, cause.id),
          ),
        ),
        moreCauses > 0 && entry(`and ${amount(moreCauses)} more`),
      ],
    ],
    ['Changed before', changesBefore(store, details.changes)],
    [
      'Pause',
      pauses.map(({ object, summary, effect, evidence, ...remedy }) =>
        entry(
          object === id ? 'It' : ['Above it, ', idLink(store, object)],
          ` ${summary}. ${effect}`,
          proof(store, evidence, object),
          advice(store, stepsIn(remedy)),
        ),
      ),
    ],
    ['Deleting', deletion && `Since ${timeInWords(deletion.since)}, with ${finalizers ?? ''}`],
    [
      'Stuck',
      deletion?.blockers.map(({ object, message, losses, ...remedy }) =>
        entry(
          linked(store, message, store.copiesOf(object)),
          losses.length > 0 &&
            h('p', '', h('strong', '', linked(store, `Once that clears, it destroys ${listed(losses)}.`))),
          advice(store, stepsIn(remedy)),
        ),
      ),
    ],
    [
      'Edited',
      mutation.cause === 'manual-edit' &&
        joined(
          [badge('manual edit'), `by ${mutation.manager ?? ''}.`, mutation.why, mutation.revert?.why, seeWriters],
          ' ',
        ),
    ],
  );
}

function findings({ store, item, details: { id } }: Subject): Content {
  const { diagnosis, notes, waived } = store.block('summary');
  const all = [...diagnosis.causes, ...notes, ...waived];
  const withId = [...all.filter(({ object }) => object === id), ...all.filter(({ related }) => related.includes(id))];
  const found = withId.filter((finding) => store.meantBy(finding, id).includes(item));
  const rest = found.length - MOST_FINDINGS;
  const cards = found.slice(0, MOST_FINDINGS).map((each) => findingCard(store, each, undefined, false));
  const more = rest > 0 && h('p', '', h('a', { href: hrefOf('causes') }, `And ${amount(rest)} more`));
  return found.length > 0 && section('Findings that involve it', h('div', 'findings', cards), more);
}

function needs({ store, details: { id, dependencies, credentials } }: Subject): Content {
  const rows: Content[][] = [
    ...dependencies.map((each) => [
      each.role,
      [idLink(store, each.id), proof(store, each.evidence, id)],
      badge(each.health === 'unknown' ? each.state.replace('-', ' ') : each.health),
    ]),
    ...credentials.map((each) => [
      'credentials',
      [each.secret && [idLink(store, each.secret), ': '], each.why, proof(store, each.evidence, id)],
      badge(each.state.replace('-', ' ')),
    ]),
  ];
  return (
    rows.length > 0 &&
    section(
      'What it needs',
      table('', ['As its', 'Object', 'State'], rows, (row) => row),
    )
  );
}

function controllerSection({ title, columns = [], rows, notes = [] }: Section): Content {
  return section(
    title,
    rows.length > 0 && table('', columns, rows, (row) => row),
    notes.map((note) => h('p', 'aside', note)),
  );
}
