import type { RedactionCounts } from '../analyzers/redact/index.js';
import type { JsonObject } from '../model/json.js';
import { counted } from '../model/words.js';
import { columns, wrap, type Screen } from './text.js';
import { toBlockYaml } from './yaml.js';

const CHUNK = 1 << 17;

/** A List, one item at a time. Its metadata comes last, as in kubectl's, so a file that is cut short proves nothing. */
export function* listText(
  items: Iterable<JsonObject>,
  metadata: JsonObject,
  format: 'yaml' | 'json',
): Iterable<string> {
  if (format === 'yaml') {
    let chunk = 'apiVersion: v1\nitems:\n';
    for (const item of items) {
      chunk += toBlockYaml([item]);
      if (chunk.length < CHUNK) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk + toBlockYaml({ kind: 'List', metadata });
    return;
  }
  const indented = (value: JsonObject, indent: string): string =>
    JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
  yield '{\n  "apiVersion": "v1",\n  "items": [';
  let separator = '';
  for (const item of items) {
    yield `${separator}\n    ${indented(item, '    ')}`;
    separator = ',';
  }
  yield `\n  ],\n  "kind": "List",\n  "metadata": ${indented(metadata, '  ')}\n}\n`;
}

export interface RedactionSummary {
  /** The file that was written. */
  file: string;
  objects: number;
  /** How many values of each sort were replaced. */
  replaced: RedactionCounts;
  /** How many parts of the input could not be read, and so are not in the file. */
  unreadable: number;
}

const LABELS: Record<keyof RedactionCounts, string> = {
  secret: 'in Secrets',
  config: 'in ConfigMaps',
  environment: 'in environment variables',
  values: 'in Helm values, parameters and variables',
  applied: 'in last-applied annotations and Helm manifests',
  text: 'in custom resources, arguments and annotations, which no answer needs',
  credential: 'with the name or form of a credential, anywhere else',
};

export function redactionText({ file, objects, replaced, unreadable }: RedactionSummary, screen: Screen): string[] {
  const rows = Object.entries(LABELS).map(([sort, label]) => [String(replaced[sort as keyof RedactionCounts]), label]);
  const total = Object.values(replaced).reduce((sum, count) => sum + count, 0);
  const missing = `${counted(unreadable, 'part')} of the input could not be read, and the file lacks what was there.`;
  return [
    ...wrap(
      screen,
      `Wrote ${counted(objects, 'object')} to ${file === '-' ? 'standard output' : file}, and replaced ${counted(total, 'value')}:`,
    ),
    ...columns(screen, rows, '  '),
    ...(unreadable > 0 ? wrap(screen, missing) : []),
    ...wrap(
      screen,
      'Names, labels, images, addresses and messages are still in it. Look through it before you share it.',
    ),
  ];
}
