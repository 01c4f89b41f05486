import { expect, test } from 'vitest';
import { expandVariables } from '../../../../src/controllers/flux/delivery/envsubst.js';

const variables = new Map([
  ['app', 'wiki'],
  ['host', 'a.b.org'],
  ['empty', ''],
  ['secret', undefined],
]);

// The meanings are those in the README of fluxcd/pkg/envsubst.
test.each([
  ['${app}-data', 'wiki-data'],
  ['${claim:-${app}}', 'wiki'],
  ['${claim:=${other:=${app}-x}}', 'wiki-x'],
  ['${app:-${unset}}', 'wiki'],
  ['${empty:=a}', 'a'],
  ['${unset:=}', ''],
  ['${#app}', '4'],
  ['${app^} ${app^^}', 'Wiki WIKI'],
  ['${app:1:2}', 'ik'],
  ['${host#a.} ${host%.org}', 'b.org a.b'],
  ['${host/./-} ${host//./-}', 'a-b.org a-b-org'],
  ['$${app} $app {${app}}', '${app} $app {wiki}'],
])('%s is %s', (text, expected) => {
  expect(expandVariables(text, variables)).toBe(expected);
});

test.each(['${unset}', '${secret}', '${secret:=a}', '${schema.spec.name}', '${app'])('%s stays as it is', (text) => {
  expect(expandVariables(text, variables)).toBe(text);
});
