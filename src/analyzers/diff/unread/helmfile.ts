// A helmfile is often a template, so it is read as text. See https://helmfile.readthedocs.io/en/latest/#configuration.
import { posix } from 'node:path';
import { mergeDeep } from '../../../manifests/edit.js';
import { pathOf } from '../../../manifests/file-tree.js';
import { getList, getRecord, getString, type JsonObject } from '../../../model/json.js';
import { matchesPattern } from '../../../model/pattern.js';
import type { DiffInput } from '../side.js';
import { filesOf, textIn } from './changed-files.js';
import { parseValues } from './values.js';

export const HELMFILE_NAME = /\.ya?ml(\.gotmpl)?$|\.gotmpl$/;
export const HELMFILE_TEXT = /^(releases|helmfiles):(?:\s*#.*|\s*\{\{.*)*\s+- /m;

/** One item of the list `releases` or `helmfiles`. */
export interface HelmfileItem {
  /** Its lines, without their common indentation. */
  readonly text: string;
  /** One of its own fields, as it is written. */
  readonly field: (name: string) => string | undefined;
}

export function listItems(helmfile: string, key: 'releases' | 'helmfiles'): HelmfileItem[] {
  const lists = helmfile.replace(/^ *#.*\n/gm, '').matchAll(new RegExp(`^${key}:.*\\n((?:[ \\t{-].*\\n?|\\n)*)`, 'gm'));
  return [...lists].flatMap(([, list = '']) => {
    const indent = /^( *)- /m.exec(list)?.[1] ?? '';
    const items = list.split(new RegExp(`^${indent}- `, 'm')).slice(1);
    return items.map((item): HelmfileItem => {
      const text = item.replace(new RegExp(`^${indent}  `, 'gm'), '');
      const field = (name: string): string | undefined =>
        new RegExp(`^${name}: *(.*?) *(?: #.*)?$`, 'm').exec(text)?.[1]?.replace(/^["']|["']$/g, '');
      return { text, field };
    });
  });
}

export function nameOfRelease({ field }: HelmfileItem): string {
  return [field('namespace') ?? [], field('name') ?? ''].flat().join('/');
}

export function isUninstalled({ field }: HelmfileItem): boolean {
  return field('installed') === 'false';
}

/** The values that a release lists, merged in order. A template in a path stands for any text, such as an environment. */
export function valuesOfRelease({ text }: HelmfileItem, helmfile: string, side: DiffInput): JsonObject {
  const release = parseValues(text.replace(/^ *\{\{.*\}\} *$/gm, '').replace(/\{\{.*?\}\}/g, '__any__'));
  const layers = getList(release, 'values').flatMap((entry): JsonObject[] => {
    const path = getString(entry);
    if (path === undefined) return [getRecord(entry)];
    const pattern = pathOf(posix.dirname(helmfile), path.replaceAll('__any__', '*'));
    // A file that is named by a template may be another release's.
    const files = posix.basename(pattern).startsWith('*') ? [] : [...filesOf(side).keys()].sort();
    return files.filter((file) => matchesPattern(pattern, file)).map((file) => parseValues(textIn(side, file)));
  });
  return layers.reduce(mergeDeep, {});
}
