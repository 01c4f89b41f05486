import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RecordCutter } from '../../../src/loaders/audit/records.js';
import { load } from '../../../src/loaders/load.js';
import { formatAuditTime, isAccepted } from '../../../src/model/audit.js';
import type { Snapshot } from '../../../src/model/snapshot.js';
import { event, lines } from '../../support/audit.js';
import { folder, ids, json, manifest, pipe, tar, told, yaml } from '../support.js';

const DB = 'StatefulSet.apps/shop/db';
const EVENTS = [event(1, 'alice', `delete ${DB}`, { code: 403 }), event(2, 'bob', `delete ${DB}`)];
const TOLD = ['alice delete apps/statefulsets/shop/db 403', 'bob delete apps/statefulsets/shop/db 200'];

const writesIn = ({ audit }: Snapshot) =>
  audit?.targets().flatMap((key) => audit.writesTo(key).map((write) => ({ key, ...write })));
const summary = (snapshot: Snapshot) =>
  writesIn(snapshot)?.map(({ client, verb, key, code }) => `${client.user} ${verb} ${key} ${code}`);

const texts = EVENTS.map((each) => JSON.stringify(each));
const cloudWatch = texts.map((message) => ({ logStreamName: 'kube-apiserver-audit-1', timestamp: 1, message }));
const eventHub = texts.map((log) => ({ category: 'kube-audit', properties: { log, stream: 'stdout' } }));
const otherCategory = { category: 'kube-apiserver', properties: { log: 'I0301 12:00:00 started {' } };
const aksRows = EVENTS.map((each) => ({
  AuditId: each.auditID,
  Stage: each.stage,
  Verb: each.verb,
  RequestReceivedTime: each.requestReceivedTimestamp.replace('Z', '0Z'),
  User: JSON.stringify(each.user),
  ObjectRef: JSON.stringify(each.objectRef),
  ResponseStatus: each.responseStatus,
  RequestObject: 'skipped-too-big-size-object',
}));
const gke = (user: string, payload: object = {}, more: object = {}) => ({
  insertId: user,
  timestamp: `2026-03-01T12:00:0${user === 'alice' ? 1 : 2}.000001Z`,
  operation: { id: user, first: true, last: true },
  protoPayload: {
    serviceName: 'k8s.io',
    methodName: 'io.k8s.apps.v1.statefulsets.delete',
    resourceName: 'apps/v1/namespaces/shop/statefulsets/db',
    authenticationInfo: { principalEmail: user },
    ...payload,
  },
  ...more,
});
const gkeEntries = [gke('alice', { status: { code: 7 } }), gke('bob')];

describe('the forms of an audit log', () => {
  it.each<[string, string | Uint8Array]>([
    ['JSON lines', lines(EVENTS)],
    ['no last line break', lines(EVENTS).trimEnd()],
    ['gzip', gzipSync(lines(EVENTS))],
    ['Windows line ends and a byte order mark', `\ufeff${lines(EVENTS).replaceAll('\n', '\r\n')}`],
    ['UTF-16, as PowerShell redirects', Buffer.from(`\ufeff${lines(EVENTS)}`, 'utf16le')],
    ["jq's indented output", EVENTS.map(json).join('')],
    [
      'numbers as text, and a zone with no colon',
      lines(EVENTS)
        .replace(/"code":(\d+)/g, '"code":"$1"')
        .replaceAll('Z"', '+0000"'),
    ],
    ['an array on one line', JSON.stringify(EVENTS)],
    [
      "a webhook's EventList",
      JSON.stringify({ kind: 'EventList', apiVersion: 'audit.k8s.io/v1', metadata: {}, items: EVENTS }),
    ],
    ['EKS: filter-log-events', json({ events: cloudWatch, searchedLogStreams: [{ logStreamName: 'a' }] })],
    [
      'EKS: subscriptions, back to back',
      cloudWatch
        .map((each) => JSON.stringify({ messageType: 'DATA_MESSAGE', subscriptionFilters: ['all'], logEvents: [each] }))
        .join(''),
    ],
    ['EKS: an export to S3', texts.map((text) => `2026-03-01T12:00:00.000Z ${text}\n`).join('')],
    ['EKS: Logs Insights', json(EVENTS.map((each) => ({ '@timestamp': '2026-03-01', '@message': each })))],
    ['GKE: gcloud logging read, newest first', json(gkeEntries.toReversed())],
    ['GKE: a sink', lines(gkeEntries)],
    ['AKS: Event Hub', lines([{ records: [otherCategory, eventHub[0]] }, { records: [eventHub[1]] }])],
    ['AKS: a storage account', lines([otherCategory, ...eventHub])],
    ['AKS: AzureDiagnostics', json(texts.map((text) => ({ Category: 'kube-audit', log_s: text })))],
    ['AKS: the table AKSAudit', json(aksRows)],
  ])('%s', async (_, bytes) => {
    const snapshot = await pipe(bytes);
    expect([summary(snapshot), told(snapshot)]).toEqual([TOLD, []]);
  });

  it("reads GKE's namespaces, subresources and dry runs", async () => {
    const snapshot = await pipe(
      lines([
        gke('a', { resourceName: 'core/v1/namespaces/shop' }),
        gke('b', {
          resourceName: 'core/v1/namespaces/shop/finalize',
          methodName: 'io.k8s.core.v1.namespaces.finalize.update',
        }),
        gke('c', {}, { labels: { 'command.gke.io/dryRun': 'true' } }),
        gke('d', {}, { operation: { id: 'd', first: true } }),
        gke('e', { serviceName: 'container.googleapis.com' }),
      ]),
    );
    expect(writesIn(snapshot)?.map((write) => [write.key, write.subresource, isAccepted(write)])).toEqual([
      ['/namespaces//shop', '', true],
      ['/namespaces//shop', 'finalize', true],
      ['apps/statefulsets/shop/db', '', false],
    ]);
  });

  it('merges the rotated files of a must-gather, counts a request once, and leaves container logs alone', async () => {
    const files = {
      'audit_logs/kube-apiserver/master-0-audit-2026-03-01T11-00-00.000.log.gz': gzipSync(lines([EVENTS[1]])),
      'audit_logs/kube-apiserver/master-1-audit.log.1': lines(EVENTS),
      'audit_logs/kube-apiserver.audit_logs_listing': 'master-0 audit.log\n',
      'namespaces/audit/pods/a/a/a/logs/current.log': manifest('printed'),
      'namespaces/shop/pods/a/a/a/logs/current.log': lines([event(3, 'eve', `delete ${DB}`)]),
      'shop.yaml': manifest('settings'),
    };
    for (const path of [folder(files), `${folder({ 'bundle.tar': tar(files) })}/bundle.tar`]) {
      const snapshot = await load(path);
      expect([summary(snapshot), ids(snapshot), told(snapshot)]).toEqual([TOLD, ['ConfigMap/settings'], []]);
    }
  });

  it.each([yaml, json])('does not take a manifest that quotes an event for a log', async (format) => {
    const snapshot = await pipe(
      format({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { log: texts[0] } }),
    );
    expect([ids(snapshot), snapshot.audit]).toEqual([['ConfigMap/a'], undefined]);
  });
});

describe('what is kept', () => {
  it('is only the answers to writes', async () => {
    const others = [
      event(3, 'eve', `get ${DB}`),
      event(3, 'eve', `delete ${DB}`, { stage: 'RequestReceived' }),
      event(3, 'eve', `update ${DB} status`),
      event(3, 'eve', 'update Lease.coordination.k8s.io/shop/leader'),
    ];
    expect(summary(await pipe(lines([...others, ...EVENTS])))).toEqual(TOLD);
  });

  it('has the id, the line and the time to the microsecond', async () => {
    const exact = {
      auditID: '9976af83-a31a-4e33-8a16-539bb9779fdc',
      requestReceivedTimestamp: '2026-12-31T12:10:11.041869Z',
    };
    const [, write] = writesIn(await pipe(lines([EVENTS[0], { ...EVENTS[1], ...exact }])))!;
    expect([write.auditID, formatAuditTime(write.time), write.source.line]).toEqual([...Object.values(exact), 2]);
  });

  it('holds no value from a body', async () => {
    const body = {
      metadata: { uid: 'u', annotations: { note: 'CANARY-1' } },
      stringData: { password: 'CANARY-2' },
      data: { pin: 4711 },
    };
    const requests = ['create', 'patch', 'delete'].map((verb) =>
      event(1, verb, `${verb} Secret/shop/db`, { requestObject: body, responseObject: body }),
    );
    const jsonPatch = event(2, 'bob', 'patch Secret/shop/db', {
      requestObject: [{ op: 'add', path: '/data/a~1b', value: 'CANARY-3' }],
    });
    const writes = writesIn(await pipe(lines([...requests, jsonPatch])))!;
    expect(JSON.stringify(writes)).not.toMatch(/CANARY|4711/);
    expect(writes.at(-1)?.fields).toEqual([{ path: ['data', 'a/b'] }]);
  });
});

describe('a damaged log', () => {
  const cut = JSON.stringify(event(3, 'eve', `delete ${DB}`));

  it('loses only the line that is cut, wherever that is and whatever follows it', async () => {
    for (let length = 1; length < cut.length; length += 7) {
      for (const separator of ['\n', '']) {
        const snapshot = await pipe(`${texts[0]}\n${cut.slice(0, length)}${separator}${texts[1]}\n`);
        expect(summary(snapshot), cut.slice(0, length)).toEqual(TOLD);
        expect(told(snapshot)).toEqual([expect.stringMatching(/^note <stdin>:2 left out 1 audit event/)]);
      }
    }
  });

  it('counts an event whose time cannot be read', async () => {
    const snapshot = await pipe(lines([...EVENTS, { ...EVENTS[1], requestReceivedTimestamp: '03/01/2026 12:00' }]));
    expect([summary(snapshot), snapshot.diagnostics.map(({ line }) => line)]).toEqual([TOLD, [3]]);
  });

  it('may start in the middle of a line, as after tail -c', async () => {
    expect(summary(await pipe(`${cut.slice(200)}\n${lines(EVENTS)}`))).toEqual(TOLD);
  });

  it('counts an event that CloudWatch shortened', async () => {
    const snapshot = await pipe(json({ events: [...cloudWatch, { message: `${cut.slice(0, 150)}[Truncated...]` }] }));
    expect([summary(snapshot), snapshot.diagnostics.map(({ code }) => code)]).toEqual([TOLD, ['truncated']]);
  });

  it('keeps what came before the end of a truncated gzip file, and says so', async () => {
    const packed = gzipSync(lines(EVENTS));
    const snapshot = await pipe(packed.subarray(0, -6));
    expect([summary(snapshot), told(snapshot)]).toEqual([TOLD, ['error <stdin>:1 the gzip data is truncated']]);
  });
});

it('cuts the same records out of a text, whatever the size of its pieces', () => {
  const records = Array.from({ length: 30 }, (_, number) => ({ number, text: '"}{\\\n'.repeat(number * 9) }));
  const forms = [lines(records), json({ events: records }), JSON.stringify(records)];
  fc.assert(
    fc.property(fc.constantFrom(...forms), fc.integer({ min: 20, max: 9000 }), (text, size) => {
      const found: unknown[] = [];
      const cutter = new RecordCutter(
        { record: (value) => found.push(value), damaged: (line) => found.push(line), skips: () => false },
        1e6,
      );
      for (let start = 0; start < text.length; start += size)
        cutter.write(text.slice(start, start + size), start + size >= text.length);
      expect(found).toEqual(records);
    }),
    { seed: 1, numRuns: 40 },
  );
});
