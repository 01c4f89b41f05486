import type { Provenance } from '../analyzers/capture/provenance.js';
import type { Diagnostic } from '../model/snapshot.js';
import { escapeCharacter } from '../model/words.js';

/** What every JSON document has. */
export interface Envelope {
  schemaVersion: 1;
  /** The version of ownergraph, and the inputs that the answer is about. */
  provenance: Provenance;
  /** What could not be read, or was read after a repair. */
  diagnostics: Diagnostic[];
}

export function toDocument<T extends object>(
  answer: T,
  { provenance, diagnostics }: Omit<Envelope, 'schemaVersion'>,
): Envelope & T {
  return { schemaVersion: 1, ...answer, provenance, diagnostics };
}

/** Lists are written item by item, because a large answer can outgrow the longest string. */
export function* jsonLines(document: object): Iterable<string> {
  const entries = Object.entries(document).filter(([, value]) => value !== undefined);
  yield '{';
  for (const [position, [key, value]] of entries.entries()) {
    const comma = position + 1 < entries.length ? ',' : '';
    if (!Array.isArray(value) || value.length === 0) {
      yield `  "${key}": ${stringified(value, '  ')}${comma}`;
      continue;
    }
    yield `  "${key}": [`;
    for (const [place, item] of value.entries())
      yield `    ${stringified(item, '    ')}${place + 1 < value.length ? ',' : ''}`;
    yield `  ]${comma}`;
  }
  yield '}';
}

/** JSON leaves the C1 controls and the marks that reorder text as they are, and a terminal would obey them. */
function stringified(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2)
    .replaceAll('\n', `\n${indent}`)
    .replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escapeCharacter);
}
