// The only place that starts Helm. It is always given a chart on disk, so it has nothing to download.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Failure } from '../../model/failure.js';
import { sha256 } from '../../model/hash.js';
import type { JsonObject } from '../../model/json.js';
import { deferSignals, endWith } from './signals.js';
import { memoized } from '../../model/lazy.js';

/** A chart's files by their path in the chart. A string is the path of a packaged or unpacked chart to copy there. */
export type ChartFiles = ReadonlyMap<string, Uint8Array | string>;

export interface TemplateJob {
  /** The files of a chart in the input, or the path of a chart on disk. */
  readonly chart: ChartFiles | string;
  readonly releaseName: string;
  readonly namespace: string;
  readonly values: JsonObject;
  readonly includeCrds: boolean;
  readonly kubeVersion: string | undefined;
  readonly apiVersions: readonly string[];
}

export type TemplateResult =
  | { readonly output: string }
  /** `refused` is false if Helm was stopped at a limit. */
  | { readonly error: string; readonly refused: boolean };

const TIMEOUT_SECONDS = 60;
const MOST_OUTPUT_BYTES = 128 * 1024 * 1024;
const MOST_REMEMBERED = 2000;

/**
 * Charts may generate random passwords and certificates. Reusing the output for the same input keeps those from
 * showing as changes between the two sides of a diff, and halves the number of runs.
 */
const remembered = new Map<string, TemplateResult>();

export function runHelmTemplate(job: TemplateJob): TemplateResult {
  const { chart } = job;
  const content = typeof chart === 'string' ? fingerprint(chart) : fingerprintOfFiles(chart);
  const key = sha256(JSON.stringify({ ...job, chart: content }));
  const result = remembered.get(key) ?? runInTemporaryFolder(job);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, result);
  return result;
}

const fingerprintOfFiles = memoized((files: ChartFiles) => [...files].map(([name, file]) => [name, fingerprint(file)]));

function fingerprint(content: Uint8Array | string): string {
  return typeof content === 'string' ? `${content} ${statSync(content).mtimeMs}` : sha256(content);
}

function runInTemporaryFolder(job: TemplateJob): TemplateResult {
  deferSignals();
  const folder = mkdtempSync(join(tmpdir(), 'ownergraph-helm-'));
  try {
    if (typeof job.chart !== 'string') writeChart(job.chart, join(folder, 'chart'));
    writeFileSync(join(folder, 'values.json'), JSON.stringify(job.values));
    return run(job, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function writeChart(files: ChartFiles, folder: string): void {
  for (const [name, content] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === 'string') cpSync(content, path, { recursive: true });
    else writeFileSync(path, content);
  }
}

function run(
  { chart, releaseName, namespace, includeCrds, kubeVersion, apiVersions }: TemplateJob,
  folder: string,
): TemplateResult {
  const flags = [
    `--namespace=${namespace}`,
    '--values=values.json',
    '--skip-tests',
    // A values schema may refer to a URL, which Helm would fetch.
    '--skip-schema-validation',
    ...(includeCrds ? ['--include-crds'] : []),
    ...(kubeVersion === undefined ? [] : [`--kube-version=${kubeVersion}`]),
    ...apiVersions.map((version) => `--api-versions=${version}`),
  ];
  const path = typeof chart === 'string' ? chart : './chart';
  const { error, status, signal, stdout, stderr } = spawnSync('helm', ['template', ...flags, '--', releaseName, path], {
    cwd: folder,
    // With no kubeconfig and no plugins, nothing that Helm loads can reach a cluster.
    env: { ...process.env, KUBECONFIG: join(folder, 'none'), HELM_NO_PLUGINS: '1' },
    encoding: 'utf8',
    timeout: TIMEOUT_SECONDS * 1000,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  if (error && 'code' in error && error.code === 'ENOENT') {
    throw new Failure('Rendering charts needs helm 3.16 or later on the PATH, and it was not found.');
  }
  if (error)
    return { error: `helm did not finish within ${TIMEOUT_SECONDS} seconds and 128 MB of output`, refused: false };
  if (signal !== null) {
    // Ctrl-C reaches Helm too, and there is no reason to render the other charts first.
    rmSync(folder, { recursive: true, force: true });
    endWith(signal);
    return { error: `helm was stopped by ${signal}`, refused: false };
  }
  if (status === 0) return { output: stdout };
  const message = (/^Error: ([^]*?)(?:\n\nUse --debug|$(?![^]))/m.exec(stderr)?.[1] ?? stderr).replaceAll(folder, '.');
  if (message.startsWith('unknown flag')) throw new Failure('Rendering charts needs helm 3.16 or later on the PATH.');
  return { error: message.trim(), refused: true };
}
