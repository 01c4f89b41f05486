// One HTML file that holds its data, its script and its style, and may load nothing else.
import { sha256 } from '../../model/hash.js';
import { maskAnswer } from '../../graph/masking.js';
import type { Policy } from '../../analyzers/check/policy.js';
import type { Diagnosis } from '../../analyzers/diagnosis/doctor.js';
import { contentsOf } from '../../analyzers/report/index.js';
import type { Graph } from '../../graph/graph.js';
import { ownVersion } from '../../model/own-version.js';
import { doctorText } from '../doctor.js';
import { cleaned, PLAIN } from '../text.js';
import { readAsset } from './assets.js';
import type { Provenance } from './blocks.js';
import { packed } from './pack.js';

export interface ReportOptions {
  readonly policy?: Policy;
  /** The options that the input was read with, for the commands that the page shows. */
  readonly flags?: readonly string[];
  /** The config file that was in force. */
  readonly config?: Provenance['config'];
}

/** Beyond this many causes, the text for readers without scripts has only the first screen. */
const MOST_IN_FULL = 100;

/** Load the input with `hash: true`, or the report has no SHA-256 to record. */
export function renderReport(graph: Graph, { policy, flags = [], config }: ReportOptions = {}): string {
  const contents = contentsOf(graph, policy);
  const mask = <T extends object>(value: T): T => maskAnswer(value, graph);
  contents.summary = mask(contents.summary);
  const { diagnosis } = contents.summary;
  const input = diagnosis.capture.inputs.flatMap(({ path }) => ['-f', path === '<stdin>' ? '-' : path]);
  const id = sha256(JSON.stringify([contents.summary, flags])).slice(0, 8);
  const provenance = { version: ownVersion(), id, arguments: [...input, ...flags], config };
  const [script, style] = [readAsset('page.js'), readAsset('page.css')];
  const security = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${security.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="generator" content="ownergraph ${provenance.version}">`,
    '<title>ownergraph report</title>',
    // Without an icon, a browser asks the server for one.
    '<link rel="icon" href="data:,">',
    `<style>${style}</style>`,
    '</head>',
    '<body>',
    `<noscript><pre>${escaped(plainText(cleaned(diagnosis), cleaned(provenance)))}</pre></noscript>`,
    ...packed(contents, provenance, mask),
    `<script>${script}</script>`,
    '</body>',
    '</html>',
    '',
  ].join('\n');
}

/** For previews that run no script, and for grep. */
function plainText(diagnosis: Diagnosis, { version, arguments: input, config }: Provenance): string {
  return [
    `Report by ownergraph ${version}. Its other views need JavaScript.`,
    '',
    ...[...diagnosis.capture.inputs, ...(config ? [config] : [])].flatMap(({ path, sha256: hash }) =>
      hash === undefined ? [] : `${hash}  ${path}`,
    ),
    '',
    ...doctorText(diagnosis, PLAIN, { input, all: diagnosis.causes.length <= MOST_IN_FULL }),
  ].join('\n');
}

function escaped(source: string): string {
  return source.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function hashOf(source: string): string {
  return `'sha256-${sha256(source, 'base64')}'`;
}
