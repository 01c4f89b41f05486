import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { json, run, SAMPLE } from '../../support/cli.js';

it('prints the same object as YAML and as JSON, without managedFields', async () => {
  const args = ['get', 'sts/wiki', '-f', SAMPLE];
  const object = await json(args);
  expect(object.spec.template.spec.containers[0].image).toMatch(/^example\.org\//);
  expect(object.metadata).not.toHaveProperty('managedFields');
  expect(parse((await run(args)).stdout, { version: '1.1' })).toEqual(object);
});

it('keeps managedFields when asked to', async () => {
  const { metadata } = await json(['get', 'sts/wiki', '-f', SAMPLE, '--show-managed-fields']);
  expect(metadata.managedFields.map(({ manager }) => manager)).toContain('kubectl-set');
});

it('says that an object is gone, instead of printing an empty one', async () => {
  const { status, stderr } = await run(['get', 'secret/partner-credentials', '-f', SAMPLE]);
  expect(status).toBe(2);
  expect(stderr).toContain('Secret crossplane-system/partner-credentials is gone');
});
