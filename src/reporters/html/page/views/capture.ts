// What the report was made from, what that lacks, and how to make it again.
import { parseType } from '../../../../model/id.js';
import { groupBy } from '../../../../model/order.js';
import { counted } from '../../../../model/words.js';
import { describeSystem } from '../../../diagnosis-words.js';
import { h, joined, type Content } from '../dom.js';
import { table } from '../lists.js';
import {
  amount,
  bullets,
  commandLine,
  facts,
  heading,
  section,
  shell,
  timeInWords,
  where,
  type View,
} from '../parts.js';
import { hrefOf, type Params, type Route } from '../route.js';
import type { Store } from '../store.js';

export function captureView(store: Store, { params }: Route): View {
  if (params.only === 'not-understood') {
    const title = 'What was not understood';
    return {
      title,
      content: [heading(title, 'No cause can be found in these, so look at them yourself.'), notUnderstood(store)],
    };
  }
  const { diagnosis, diagnostics, events, overrides, waived } = store.block('summary');
  const { inputs, time, objects, passedOver, serverVersion, systems } = diagnosis.capture;
  const { version, config } = store.block('provenance');
  const hash = (sha256: string | undefined): Content => (sha256 ? h('code', 'hash', sha256) : 'not recorded');
  return {
    title: 'Capture',
    content: [
      heading('Capture', 'What this report was made from, what that lacks, and how to make it again.'),
      facts(
        ['Capture time', time ? `${timeInWords(time)}. Every age counts from then.` : 'The input records none.'],
        ['Objects', `${amount(objects)}, including ${counted(events, 'Event')}`],
        ['Skipped', passedOver > 0 && `${counted(passedOver, 'file')} with no objects, such as logs`],
        ['API server', serverVersion],
        ['Systems', joined(systems.map(describeSystem), ', ')],
        ['Made by', `ownergraph ${version}`],
        ['Config', config ? [`${config.path}, SHA-256 `, hash(config.sha256)] : 'None'],
        [
          'Rules changed',
          joined(
            overrides.map(([rule, severity]) => `${rule}: ${severity}`),
            ', ',
          ),
        ],
        ['Waived', waived.length > 0 && h('a', { href: hrefOf('causes') }, counted(waived.length, 'finding'))],
      ),
      section(
        'Inputs',
        table('inputs', ['Path', 'Format', 'Bytes', 'SHA-256'], inputs, ({ path, format, bytes, sha256 }) => [
          path,
          format,
          amount(bytes),
          hash(sha256),
        ]),
        inputs.some(({ directory }) => directory) &&
          h(
            'p',
            'aside',
            'A folder’s hash is that of a list of the files that were read: hash, two spaces and path on each line.',
          ),
      ),
      section('What was not captured', gaps(store)),
      notUnderstood(store),
      diagnostics.length > 0 &&
        section(
          'What could not be read as it was',
          table('', ['Where', 'Outcome', 'Why'], diagnostics, (each) => [
            where(each),
            each.severity === 'error' ? 'not read' : 'read',
            each.message,
          ]),
        ),
      section(
        'Make it again',
        h('p', '', `With ownergraph ${version} and the same files under the same paths, this gives the same bytes:`),
        commandLine(store, 'report'),
        h(
          'p',
          'aside',
          'This file names objects, labels and fields, and quotes messages. It holds no Secret value and no whole object, and it makes no request.',
        ),
      ),
    ],
  };
}

function gaps(store: Store): Content {
  const found = store.block('summary').diagnosis.gaps;
  const unseen = store.items.filter(({ row }) => row.absent === 'not-captured').length;
  const link = h('a', { href: hrefOf('objects', { state: 'not captured' }) }, counted(unseen, 'object'));
  return [
    found.length === 0 &&
      h('p', '', 'No gap is known: the input is a dump of every kind, with managedFields and Events.'),
    [...groupBy(found, ({ command }) => command)].map(([command, alike]) => [
      bullets(alike.map(({ what }) => what)),
      command && shell(command),
    ]),
    unseen > 0 && h('p', '', 'Referred to, but not in the input: ', link, '. Whether they exist is unknown.'),
  ];
}

function notUnderstood(store: Store): Content {
  const { unreadStatuses = [], undescribedFinalizers = [] } = store.block('summary').diagnosis;
  const list = (count: number, params: Params): Content => h('a', { href: hrefOf('objects', params) }, amount(count));
  return [
    unreadStatuses.length > 0 &&
      section(
        'Statuses that could not be read',
        table('', ['Kind', 'Objects'], unreadStatuses, ({ type, objects }) => [
          type,
          list(objects, { state: 'status not read', kind: parseType(type).kind }),
        ]),
      ),
    undescribedFinalizers.length > 0 &&
      section(
        'Finalizers that no operator definition describes',
        table('', ['API group', 'Finalizers', 'Objects'], undescribedFinalizers, ({ group, finalizers, objects }) => [
          group || 'core',
          joined(
            finalizers.map((name) => h('a', { href: hrefOf('objects', { q: name }) }, name)),
            ', ',
          ),
          amount(objects),
        ]),
      ),
    unreadStatuses.length + undescribedFinalizers.length > 0 &&
      h('p', 'aside', 'An operator definition in the config says how to read a status, and what a finalizer destroys.'),
  ];
}
