import { stringify } from 'yaml';
import type { Json } from '../model/json.js';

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
  const inner = `${indent}  `;
  if (Array.isArray(value)) return value.map((item) => `- ${block(item, inner)}`).join(`\n${indent}`) || '[]';
  let text = '';
  for (const key of Object.keys(value)) {
    const field = value[key];
    if (field === undefined) continue;
    const name = scalar(key);
    // YAML allows a plain key 1024 characters.
    text += `${text === '' ? '' : `\n${indent}`}${name.length > 1000 ? `? ${name}\n${indent}` : name}:`;
    const below = Array.isArray(field) ? indent : inner;
    const written = block(field, below);
    const isInline = typeof field !== 'object' || field === null || written === '{}' || written === '[]';
    text += isInline ? ` ${written}` : `\n${below}${written}`;
  }
  return text || '{}';
}

/** Text that no version of YAML takes for syntax or for another type. */
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z(/](?:[\w./()@=,{}"-]|[: ](?=[\w(/{"]))*$/i;
/** What JSON leaves as it is, and YAML reads as a line break or refuses. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

function scalar(value: string | number | boolean | null): string {
  if (typeof value !== 'string') return JSON.stringify(value).replace(/^(-?\d+)e/, '$1.0e');
  if (value.length <= 300 && PLAIN.test(value)) return value;
  return JSON.stringify(value).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
