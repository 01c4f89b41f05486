import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listOperators } from '../../src/library/operators.js';
import { readConfig } from '../../src/library/stored.js';
import { folderWith } from '../support/cli.js';

function read(files: Record<string, string>) {
  return readConfig(join(folderWith(files), 'config.yaml'));
}

describe('operators in the config', () => {
  it('are read inline, and from files, folders and globs beside the config', () => {
    const config = read({
      'config.yaml': 'operators:\n- name: inline\n- one.yaml\n- folder\n- glob/*.yml',
      'one.yaml': '---\nname: first\n---\nname: second\n---\n',
      'folder/a.json': '{ "name": "json" }',
      'folder/README.md': 'Not a definition.',
      'glob/a.yml': '\uFEFFname: windows\r\n',
    });
    expect(config.operators?.map(({ name }) => name)).toEqual(['inline', 'first', 'second', 'json', 'windows']);
  });

  it('are listed with where they come from', () => {
    const config = read({
      'config.yaml':
        'operators: [mine.yaml]\nowners: [{ name: sites, labels: [{ key: site }] }]\nversions: { ack: "1.3" }',
      'mine.yaml': 'name: ack',
    });
    const listed = listOperators(config);
    expect(listed.filter(({ origin }) => origin !== 'built-in')).toMatchObject([
      { name: 'ack', origin: 'config', file: expect.stringMatching(/mine\.yaml$/), replacesBuiltIn: true },
      { name: 'sites', origin: 'owners', file: null },
    ]);
    expect(listed.filter(({ name }) => name === 'ack')).toHaveLength(1);
  });

  it.each([
    [
      'operators:\n- name: x\n  resources:\n  - match: A.b\n    destroy: {}',
      'config.yaml:5: operators[0].resources[0].destroy is not a known key',
    ],
    ['operators:\n- absent.yaml', 'config.yaml:2: operators[0] names no file'],
    ['operators:\n- name: x\n- name: x', 'config.yaml:3: operators[1] defines x a second time'],
    ['operators:\n- 7', 'config.yaml:2: operators[0] must be a map'],
    ['operators: mine.yaml', 'config.yaml:1: operators must be a list'],
    ['harmlessFinalizers: a', 'config.yaml:1: harmlessFinalizers must be a list'],
    ['ignore: []\n---\nignore: []', 'config.yaml:3: a second YAML document'],
  ])('name the line of the mistake in %j', (text, message) => {
    expect(() => read({ 'config.yaml': text })).toThrow(message);
  });

  it.each([
    ['name: a\n---\nname: b\nimage: c', 'mine.yaml:4: image is not a known key'],
    [
      'name: a\nresources:\n- match: *.example.org',
      'mine.yaml:3: not valid YAML (a value that starts with * needs quotes)',
    ],
    ['title: No name', 'mine.yaml:1: the definition needs the key name'],
    ['# Nothing yet.', 'mine.yaml:1: holds no operator definition'],
  ])('name the file and line of the mistake in %j', (text, message) => {
    expect(() => read({ 'config.yaml': 'operators: [mine.yaml]', 'mine.yaml': text })).toThrow(message);
  });
});

it('accepts an owner with the name of a built-in operator', () => {
  expect(read({ 'config.yaml': 'owners: [{ name: fleet, labels: [{ key: a }] }]' }).owners).toHaveLength(1);
});
