import { stringify } from 'yaml';
import type { Json } from '../model/json.js';

/** In kubectl's layout. kubectl reads YAML 1.1, in which strings such as `on` and `0755` need quotes. */
export function toYaml(value: Json): string {
  return stringify(value, { compat: 'yaml-1.1', indentSeq: false, lineWidth: 0, aliasDuplicateObjects: false });
}
