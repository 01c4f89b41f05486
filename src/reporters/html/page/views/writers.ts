// What blame says of an object: who holds each field, and what has drifted.
import type { ManagedFields } from '../../../../analyzers/report/object-details.js';
import { counted } from '../../../../model/words.js';
import { driftInWords } from '../../../explain.js';
import { h, joined, type Content } from '../dom.js';
import { table } from '../lists.js';
import { badge } from '../marks.js';
import { facts, inTerminal, proof, section, timeInWords } from '../parts.js';
import type { Subject } from './subject.js';

const WRITERS: Record<ManagedFields['writer'], string> = {
  person: 'a person’s tool',
  controller: 'controller',
  unknown: 'unknown writer',
};

export function writersTab({ store, details }: Subject): Content {
  const { id, mutation, drift, writers, noWriters, source } = details;
  const value = (shown: string | null, otherwise: string): Content =>
    shown === null ? h('span', 'aside', otherwise) : h('code', '', shown);
  const cause = `${mutation.cause}${mutation.manager === null ? '' : ` (manager: ${mutation.manager})`}.`;
  return [
    facts(
      ['Mutation cause', joined([cause, mutation.why, mutation.revert?.why], ' ')],
      ['Drift', [driftInWords(drift), proof(store, drift.evidence, id)]],
    ),
    drift.fields.length > 0 &&
      section(
        'Drifted fields',
        table('', ['Field', 'Applied', 'Live', 'Held by', 'Line'], drift.fields, (each) => [
          h('code', '', each.field),
          value(each.applied, drift.record === null ? 'not recorded' : 'not set'),
          value(each.live, 'removed'),
          each.manager,
          String(each.line),
        ]),
      ),
    noWriters === undefined &&
      section(
        'Who holds each field',
        h('p', 'aside', `Kubernetes keeps one time per writer, not per field. Lines are those of ${source.file}.`),
        writers.map((entry) => writer(entry, store.fieldsOf(entry), entry === writers[0])),
      ),
    inTerminal(store, 'blame', details),
  ];
}

function writer(
  { manager, operation, subresource, time, writer: kind, line, edits }: ManagedFields,
  fields: readonly string[],
  first: boolean,
): Content {
  const reverts = new Map(edits);
  const edited = reverts.size > 0;
  const about = [
    WRITERS[kind],
    subresource ? `${operation} of ${subresource}` : operation,
    time ? timeInWords(time) : 'no time recorded',
    counted(fields.length, 'field'),
    `line ${line}`,
  ];
  return h(
    'details',
    { class: 'writer', open: first || edited },
    h(
      'summary',
      '',
      h('strong', '', manager),
      ' ',
      edited && [badge('manual edit'), ' '],
      h('span', 'aside', about.join(' · ')),
    ),
    table('fields', [], fields, (field) => [
      [h('code', '', field), reverts.has(field) && h('div', '', reverts.get(field)?.why)],
    ]),
  );
}
