import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { open } from '../../src/index.js';

const FOLDER = 'test/fixtures/recorded';
const recorded = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8'));

it.each(recorded('verdicts'))('check agrees with the real controller: $file $verdict', async ({ file, verdict }) => {
  const severities = (await open(`${FOLDER}/${file}`)).check().findings.map(({ severity }) => severity);
  if (verdict === 'silent') expect(severities.filter((severity) => severity !== 'note')).not.toEqual([]);
  else expect(severities.includes('error')).toBe(verdict !== 'works');
});

it.each(recorded('kudo-updates'))("diff agrees with KUDO's webhook: $name", async ({ name, plan, refused }) => {
  const before = await open(`${FOLDER}/kudo-updates/${name}.before.yaml`);
  const { changes, findings } = before.diff(await open(`${FOLDER}/kudo-updates/${name}.after.yaml`));
  expect(findings.some(({ severity }) => severity === 'error')).toBe(Boolean(refused));
  if (!refused) expect(changes.find(({ id }) => id.startsWith('Instance.kudo.dev/'))?.plan ?? null).toBe(plan);
});
