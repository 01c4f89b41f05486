// SARIF 2.1.0, within what GitHub code scanning requires and accepts.
import type { InputRecord } from '../analyzers/capture/provenance.js';
import type { Finding } from '../analyzers/check/findings.js';
import type { RuleInfo } from '../graph/rule.js';
import type { JsonObject } from '../model/json.js';
import { counted } from '../model/words.js';

/** GitHub rejects the whole file above this. */
const MOST_RESULTS = 25_000;
const PROBLEM = { error: 'error', warning: 'warning', note: 'recommendation' };

export interface SarifOptions {
  readonly version: string;
  /** Gives a path relative to the repository's root. */
  readonly relative?: (file: string) => string;
  /** The inputs with their capture times and hashes, which become the run's `artifacts`. */
  readonly inputs?: readonly InputRecord[];
  /** What `diff` says of the merge, which leads the run as its `properties`. */
  readonly properties?: JsonObject;
}

export function toSarif(
  findings: readonly Finding[],
  rules: readonly RuleInfo[],
  { version, inputs = [], properties, relative = (file) => file }: SarifOptions,
): JsonObject {
  const positions = new Map(rules.map(({ id }, position) => [id, position]));
  const results = findings
    .slice(0, MOST_RESULTS)
    .map(({ rule, severity, message, remedy, source, object, related, fingerprint, symptoms }) => ({
      ruleId: rule,
      ruleIndex: positions.get(rule),
      level: severity,
      // Brackets would make a link, and braces a placeholder.
      message: {
        text: [message, ...symptoms.slice(0, 5).map((each) => each.message), remedy]
          .join('\n')
          .replace(/[[\]\\]/g, '\\$&')
          .replace(/\{(\d+)\}/g, '{{$1}}'),
      },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: toUri(relative(source.file)) },
            region: { startLine: Math.max(1, source.line), startColumn: 1, endLine: Math.max(1, source.line) },
          },
          logicalLocations: object === null ? undefined : [{ fullyQualifiedName: object, kind: 'resource' }],
        },
      ],
      partialFingerprints: { primaryLocationLineHash: fingerprint.includes(':') ? fingerprint : `${fingerprint}:1` },
      properties: { related: related.slice(0, 100) },
    }));
  const dropped = findings.length - results.length;
  const notice = {
    level: 'warning',
    message: { text: `${counted(dropped, 'less harmful finding')} left out, to stay within GitHub's limit.` },
  };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        properties,
        tool: { driver: { name: 'ownergraph', semanticVersion: version, rules: rules.map(toRule) } },
        invocations: dropped > 0 ? [{ executionSuccessful: true, toolExecutionNotifications: [notice] }] : undefined,
        artifacts: inputs.length > 0 ? toArtifacts(inputs, relative) : undefined,
        results,
      },
    ],
  };
}

function toArtifacts(inputs: readonly InputRecord[], relative: (file: string) => string): JsonObject[] {
  // SARIF refuses a list that holds the same artifact twice.
  const distinct = new Map(inputs.map((input) => [input.path, input]));
  return [...distinct.values()].map(({ path, capturedAt, sha256 }) => ({
    location: { uri: toUri(relative(path) || '.') },
    roles: ['analysisTarget'],
    hashes: sha256 === undefined ? undefined : { 'sha-256': sha256 },
    properties: capturedAt === null ? undefined : { capturedAt },
  }));
}

function toRule({ id, severity, summary, description, remedy }: RuleInfo): JsonObject {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: description.slice(0, 1024) },
    help: { text: `${description}\n\n${remedy}` },
    defaultConfiguration: { level: severity },
    properties: { tags: ['kubernetes'], 'problem.severity': PROBLEM[severity] },
  };
}

function toUri(file: string): string {
  const path = (file || 'input')
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '')
    .split('/')
    .map((part) => encodeURIComponent(Buffer.from(part).toString()))
    .join('/');
  return path.startsWith('/') ? `file://${path}` : path;
}
