// The ways to fill a cell of a listing.
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getRecord } from '../../../model/json.js';
import { formatDuration, parseTime } from '../../../model/time.js';
import { selectValues, textOf } from './json-path.js';

export type Cell = (object: Resource, graph: Graph) => string;

/** The values at these JSONPaths, with commas between them. */
export function at(...paths: string[]): Cell {
  return ({ body }) => paths.flatMap((path) => selectValues(body, path).map(textOf)).join(',');
}

/** The API server leaves out a count that is zero, and a manifest what has a default. */
export function orElse(path: string, otherwise = '0'): Cell {
  return (object, graph) => at(path)(object, graph) || otherwise;
}

/** `2/3`, or `Deployment/api`. */
export function joined(...cells: Cell[]): Cell {
  return (object, graph) =>
    cells
      .map((cell) => cell(object, graph))
      .filter(Boolean)
      .join('/');
}

export function sizeOf(...paths: string[]): Cell {
  return ({ body }) => String(paths.flatMap((path) => selectValues(body, `${path}[*]`)).length);
}

/** `app=api,tier=web`. */
export function pairsAt(...path: string[]): Cell {
  return ({ body }) =>
    Object.entries(getRecord(body, ...path))
      .map(([key, value]) => `${key}=${textOf(value)}`)
      .sort()
      .join(',');
}

export function ageAt(time: string | undefined, { index }: Graph): string {
  const age = index.ageOf(parseTime(time));
  return age === undefined ? '' : formatDuration(age);
}
