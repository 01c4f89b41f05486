import type { Source } from '../../model/object.js';

/** Ties a finding to the rows that it is about, where their id alone does not. The page works it out too. */
export function findingKeyOf(rule: string, { file, line }: Source): string {
  return `${rule} ${file}:${line}`;
}
