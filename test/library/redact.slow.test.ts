import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { open } from '../../src/index.js';
import { folderWith, hasShared, SHARED } from '../support/cli.js';

const CAPTURES = [
  'captures/healthy/cluster.yaml.gz',
  'captures/healthy/partial/cluster-info-dump.tar.gz',
  'captures/healthy/partial/inspect.tar.gz',
  'captures/incident/cluster.yaml.gz',
  'clusters/krateo/healthy/cluster.yaml.gz',
  'clusters/newer/healthy/cluster.yaml.gz',
  'clusters/newer/incident/cluster.yaml.gz',
  'clusters/older/healthy/cluster.yaml.gz',
  'clusters/operators/incident/cluster.yaml.gz',
  'clusters/operators/settings/cluster.yaml.gz',
];

/** The file's text, with all that is in base64 or in a Helm record decoded. */
function decoded(file: string) {
  const decode = (text: string) => {
    const bytes = Buffer.from(text, 'base64');
    if (text.startsWith('H4sI')) return gunzipSync(bytes).toString();
    return text.startsWith('SDRzSU') ? decode(bytes.toString()) : bytes.toString('latin1');
  };
  const text = readFileSync(file, 'utf8');
  return text + (text.match(/[A-Za-z\d+/]{12,}=*/g) ?? []).map(decode).join('\n');
}

function answersOf(input) {
  const { index } = input.graph;
  const targets = index.objects.filter(
    ({ type, finalizers, derived }) => type === 'Namespace' || derived || finalizers.length > 0,
  );
  return {
    time: index.time(),
    objects: input
      .objects()
      .map(({ id, owner, health, paused }) => [id, owner?.id, owner?.state, health, paused].join()),
    findings: input.check().findings.map(({ rule, severity, object }) => [rule, severity, object].join()),
    deletions: targets.flatMap(({ id }) =>
      input.impact(id).effects.map((each) => [id, each.id, each.effect, each.loss].join()),
    ),
  };
}

async function expectSafeCopy(path: string) {
  const original = await open(path);
  const file = join(folderWith(), 'redacted.json');
  await original.redact(file);
  expect(/.{0,80}CANARY-.{0,40}/.exec(decoded(file))?.[0]).toBeUndefined();
  expect(answersOf(await open(file))).toEqual(answersOf(original));
}

describe('a redacted copy holds no secret, and gives the same answers', () => {
  it.each(['samples/incident.yaml', 'samples/must-gather', 'samples/support-bundle'])('%s', expectSafeCopy);
  it.skipIf(!hasShared).each(CAPTURES)('%s', (path) => expectSafeCopy(join(SHARED, path)));
});
