// The operator definitions that are in effect, as a table or as YAML.
import { stringify } from 'yaml';
import type { Upstream } from '../graph/controller.js';

import { columns, wrap, type Screen } from './text.js';

export interface OperatorInfo {
  /** The `system` in answers. */
  name: string;
  title: string;
  /** `config`: from `operators` in the config. `owners`: from that shorthand. */
  origin: 'built-in' | 'config' | 'owners';
  /** The file that it was read from, unless it is built in or written inline. */
  file: string | null;
  replacesBuiltIn: boolean;
  /** The kinds that it says something about. */
  kinds: string[];
  /** The source code that it was read from. */
  upstream: Upstream[];
  /** The version that it was checked against in a running cluster. */
  seenRunning: string | null;
  /** The whole definition, in the format of `operator.schema.json`. */
  definition: object;
}

export interface OperatorList {
  operators: OperatorInfo[];
}

export function operatorsText({ operators }: OperatorList, screen: Screen): string[] {
  const rows = operators.map((operator) => [operator.name, operator.title, describeOrigin(operator)]);
  return [
    ...columns(screen, rows, '', ['NAME', 'OPERATOR', 'FROM']),
    '',
    ...wrap(screen, 'To print one as YAML: ownergraph operators NAME'),
  ];
}

function describeOrigin({ origin, file, replacesBuiltIn }: OperatorInfo): string {
  const place = file ?? (origin === 'owners' ? 'config (owners)' : origin);
  return replacesBuiltIn ? `${place} (replaces built-in)` : place;
}

export function operatorsYaml({ operators }: OperatorList): string[] {
  const documents = operators.map(({ definition }) =>
    stringify(definition, { aliasDuplicateObjects: false, lineWidth: 0 }),
  );
  return documents.join('---\n').trimEnd().split('\n');
}
