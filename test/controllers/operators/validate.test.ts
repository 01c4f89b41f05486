import { describe, expect, it } from 'vitest';
import { listReservedSystems } from '../../../src/controllers/index.js';
import { BUILT_IN_DEFINITIONS } from '../../../src/controllers/operators/index.js';
import { findDefinitionProblems } from '../../../src/controllers/operators/validate.js';
import { formatPath } from '../../../src/model/json.js';

const problemsIn = (definition: unknown) => [
  ...new Set(
    findDefinitionProblems(definition, listReservedSystems()).map(
      ({ path, message }) => `${formatPath(path)} ${message}`,
    ),
  ),
];

describe('the built-in definitions', () => {
  it.each(BUILT_IN_DEFINITIONS)('include $name, which is valid and cites its source', (definition) => {
    expect(problemsIn(definition)).toEqual([]);
    expect(definition.source?.[0]).toEqual({ url: expect.stringMatching(/^https:/), version: expect.any(String) });
  });
});

it.each([
  [{ match: 'example.org/v1/Queue' }, 'match must be written as Kind.group'],
  [{ pauses: { annotation: 'a', equal: 'b' } }, 'pauses.equal is not a known key'],
  [{ pauses: [{ annotation: 'a', field: 'spec.b' }] }, 'pauses[0] needs exactly one of'],
  [{ pauses: 'spec.paused' }, 'pauses must be a map or a list'],
  [{ when: { condition: 'Ready', equals: 'True' } }, 'when cannot compare condition'],
  [{ when: { all: [{ setting: 'absent' }] } }, 'when.all[0].setting is not in settings'],
  [{ when: { field: 'spec..a' } }, 'when.field is not a path'],
  [{ when: { field: 'spec.a', in: 'cluster' } }, 'when.in must be'],
  [{ health: [{ field: 'status.phase' }] }, 'health[0] needs the key means'],
  [{ health: [{ field: 'status.phase', means: 'bad' }] }, 'health[0].means must be one of healthy,'],
  [{ deletes: { name: 'a' } }, 'deletes needs a kind or a ref'],
  [{ deletes: { kind: 'Secret', name: '{nmae}' } }, 'deletes.name cannot use the placeholder {nmae}'],
  [{ waitsFor: { kind: 'Secret' } }, 'waitsFor needs a finalizer'],
  [{ onEdit: { field: 'spec.shards[*].name' } }, 'onEdit needs deletes or destroys'],
  [{ destroys: { what: 'shard {removed}' } }, 'destroys.what cannot use the placeholder {removed}'],
  [{ goesWith: { kind: 'Secret', where: { equals: 'a' } } }, 'goesWith.where needs exactly one of'],
  [{ refusedWhen: { field: 'spec.a', untilDeleting: { name: 'a' } } }, 'refusedWhen.untilDeleting needs a kind'],
  [{ refusedWhen: { count: { kind: 'Secret' } } }, 'refusedWhen.count needs equals or notEquals'],
  [{ when: { annotation: 'a', except: 'b' } }, 'when.except needs an annotation with a *'],
  [{ needs: { kind: 'Secret', role: 'key', toDelete: true } }, 'needs has toDelete, which needs a finalizer'],
  [{ owner: { name: 'me' } }, 'owner needs evidence'],
])('explains the one mistake in %j', (rule, problem) => {
  const problems = problemsIn({ name: 'x', resources: [{ match: 'Queue.example.org', ...rule }] });
  expect(problems).toEqual([expect.stringContaining(`resources[0].${problem}`)]);
});

it.each([
  [{ name: 'flux' }, 'name is the name of a built-in system'],
  [{ name: 'x', version: 2 }, 'version must be 1; a later format'],
  [{ name: 'x', settings: { a: { from: [{ label: '{settings.a}' }] } } }, 'cannot use the placeholder {settings.a}'],
])('refuses %j', (definition, problem) => {
  expect(problemsIn(definition)).toEqual([expect.stringContaining(problem)]);
});
