// The paths and the patterns that definitions are written with.
import { getField, getList, type Json, type Path } from '../../model/json.js';
import type { NamePattern } from '../../model/managed-fields.js';

const EVERY_ITEM = '*';
const STEP = /(?:^|\.)([^.[\]\s]+)|\[(\d+)\]|\["([^"]+)"\]|\[([^"\]]+)\]/gy;

const parsedPaths = new Map<string, Path | undefined>();

/** Reads `spec.rules[*].name` or `metadata.labels[example.org/team]`. Returns undefined if it is malformed. */
export function parsePath(source: string): Path | undefined {
  if (!parsedPaths.has(source)) {
    const steps = [...source.matchAll(STEP)];
    const isWhole = steps.length > 0 && steps.map(([text]) => text).join('') === source;
    const path = steps.map(([, key, position, quoted, bare]) => key ?? quoted ?? bare ?? Number(position));
    parsedPaths.set(source, isWhole ? path : undefined);
  }
  return parsedPaths.get(source);
}

/** Splits `spec.target.name | name` into its alternatives. */
export function alternativesOf(source: string): string[] {
  return source.split('|').map((alternative) => alternative.trim());
}

export interface FieldValue {
  readonly path: Path;
  readonly value: Json;
}

/** The values at a path, or at each of its alternatives. Like Kubernetes, it treats null and "" as not set. */
export function findFields(body: Json, source: string): FieldValue[] {
  return alternativesOf(source).flatMap((alternative) => {
    const path = parsePath(alternative);
    return path ? followPath(body, path, 0, []) : [];
  });
}

function followPath(value: Json | undefined, path: Path, depth: number, taken: Path): FieldValue[] {
  if (value === undefined || value === null || value === '') return [];
  const step = path[depth];
  if (step === undefined) return [{ path: taken, value }];
  if (step !== EVERY_ITEM) return followPath(getField(value, step), path, depth + 1, [...taken, step]);
  return getList(value).flatMap((item, position) => followPath(item, path, depth + 1, [...taken, position]));
}

/** In a pattern, `*` stands for any text. */
export function matchesPattern(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return pattern === text;
  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.startsWith(first) && text.slice(position).endsWith(last);
}

export function toNamePatterns(patterns: readonly string[] = []): NamePattern[] {
  return patterns.map((pattern) =>
    pattern.includes('*') ? new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`) : pattern,
  );
}
