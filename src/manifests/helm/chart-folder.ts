// The folder given by `--charts`, which stands in for chart repositories.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { Failure } from '../../model/failure.js';
import { getField, getString } from '../../model/json.js';
import { scalarText } from '../edit.js';

export interface StoredChart {
  readonly name: string;
  readonly version: string;
  /** A `.tgz` file or an unpacked folder. */
  readonly path: string;
}

/** How `helm pull` and `helm package` name their files. */
const PACKAGE = /^(.+?)-(v?\d+\.\d+\.\d+.*)\.tgz$/;
const DEEPEST = 3;

export function listStoredCharts(folder: string): StoredChart[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`The folder of charts ${folder} does not exist.`);
  }
  return listBelow(folder, DEEPEST);
}

function listBelow(folder: string, depth: number): StoredChart[] {
  const description = join(folder, 'Chart.yaml');
  if (existsSync(description)) {
    const chart = parseDocuments(readFileSync(description, 'utf8'))[0]?.value;
    return [
      { name: getString(chart, 'name') ?? '', version: scalarText(getField(chart, 'version')) ?? '', path: folder },
    ];
  }
  return readdirSync(folder)
    .sort()
    .flatMap((entry) => {
      const path = join(folder, entry);
      const [, name, version] = PACKAGE.exec(entry) ?? [];
      if (name !== undefined && version !== undefined) return { name, version, path };
      return depth > 0 && statSync(path, { throwIfNoEntry: false })?.isDirectory() ? listBelow(path, depth - 1) : [];
    });
}

/** The newest chart of that name whose version is in the range, as Helm would choose it from a repository. */
export function findStoredChart(charts: readonly StoredChart[], name: string, range = '*'): StoredChart | undefined {
  const namesakes = charts.filter((chart) => chart.name === name);
  // An OCI tag has `_` where the version has `+`, and Helm allows commas between the bounds of a range.
  const wanted = range.replaceAll('_', '+').replaceAll(',', ' ');
  const best = maxSatisfying(
    namesakes.map(({ version }) => version),
    wanted,
    { loose: true },
  );
  return namesakes.find(({ version }) => version === (best ?? wanted));
}
