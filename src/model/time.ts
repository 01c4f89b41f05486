import { rememberingLast } from './lazy.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const RFC_3339 = /^\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:\d\d)$/;

/** Milliseconds since 1970. A time without a zone is refused, because its meaning would depend on the machine. */
export const parseTime = rememberingLast((source: string | undefined): number | undefined => {
  if (source === undefined || !RFC_3339.test(source)) return undefined;
  const time = Date.parse(source);
  // Go writes its zero time, in the year 1, for "never".
  return time > 0 ? time : undefined;
});

export function formatTime(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}

const UNITS: readonly [string, number][] = [
  ['d', DAY],
  ['h', 60 * MINUTE],
  ['m', MINUTE],
  ['s', 1000],
];

/** `45s`, `5m`, `3h` or `12d`, rounded down. */
export function formatDuration(span: number): string {
  const [unit, size] = UNITS.find(([, length]) => span >= 2 * length) ?? ['s', 1000];
  return `${Math.max(0, Math.floor(span / size))}${unit}`;
}

/** `90s`, `1h30m` or `2d`. */
export function parseDuration(source: string): number | undefined {
  if (!/^(\d+[dhms])+$/.test(source)) return undefined;
  return UNITS.reduce(
    (sum, [unit, size]) => sum + size * Number(new RegExp(`(\\d+)${unit}`).exec(source)?.[1] ?? 0),
    0,
  );
}

/** Sorts the items by time, and starts a new group wherever more than `gap` milliseconds lie between two of them. */
export function groupByTime<T>(items: readonly T[], timeOf: (item: T) => number, gap: number): T[][] {
  const groups: T[][] = [];
  let previous = -Infinity;
  for (const item of items.toSorted((a, b) => timeOf(a) - timeOf(b))) {
    if (timeOf(item) - previous > gap) groups.push([]);
    groups.at(-1)?.push(item);
    previous = timeOf(item);
  }
  return groups;
}
