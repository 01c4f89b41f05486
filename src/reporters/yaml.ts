import { stringify } from 'yaml';
import type { Json, JsonObject } from '../model/json.js';
import { memoized, memoizedByValue } from '../model/lazy.js';

/** In kubectl's layout. kubectl reads YAML 1.1, in which strings such as `on` and `0755` need quotes. */
export function toYaml(value: Json): string {
  return stringify(value, { compat: 'yaml-1.1', indentSeq: false, lineWidth: 0, aliasDuplicateObjects: false });
}

/** The same data with each string on one line. For a whole capture, this is some twenty times faster than `toYaml`. */
export function toBlockYaml(value: Json): string {
  return `${block(value, '')}\n`;
}

/** The lines after the first are indented. */
function block(value: Json, indent: string): string {
  if (typeof value !== 'object' || value === null) return scalar(value);
  if (Array.isArray(value)) return value.map((item) => `- ${block(item, `${indent}  `)}`).join(`\n${indent}`) || '[]';
  let text = '';
  for (const key of Object.keys(value)) {
    const field = value[key];
    if (field === undefined) continue;
    text += `${text === '' ? '' : `\n${indent}`}${entry(key, field, indent)}`;
  }
  return text || '{}';
}

function entry(key: string, value: Json, indent: string): string {
  const written = keyText(key);
  // YAML allows a key without the question mark 1024 characters.
  const name = written.length > 1000 ? `? ${written}\n${indent}:` : `${written}:`;
  if (typeof value !== 'object' || value === null) return `${name} ${scalar(value)}`;
  const below = Array.isArray(value) ? indent : `${indent}  `;
  const text = key === 'fieldsV1' ? fieldSetText(value)(below) : block(value, below);
  return text.length === 2 ? `${name} ${text}` : `${name}\n${below}${text}`;
}

const keyText = memoizedByValue((key: string) => scalar(key));

/** Field sets are a quarter of a capture, and the loader lets equal ones share one value. */
const fieldSetText = memoized((value: JsonObject | Json[]) => {
  const texts = new Map<string, string>();
  return (indent: string): string => texts.get(indent) ?? texts.set(indent, block(value, indent)).get(indent) ?? '';
});

/** Text that no version of YAML takes for syntax or for another type. */
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z(/](?:[\w./()@=,{}"-]|[: ](?=[\w(/{"]))*$/i;
/** What JSON leaves as it is, and YAML reads as a line break or refuses. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

function scalar(value: string | number | boolean | null): string {
  if (typeof value !== 'string') return JSON.stringify(value).replace(/^(-?\d+)e/, '$1.0e');
  if (value.length <= 300 && PLAIN.test(value)) return value;
  return JSON.stringify(value).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
