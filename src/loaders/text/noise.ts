// Lines that a terminal or a chat window puts among the documents.
import type { FileProblem } from '../problems.js';

export type Noise = 'prompt' | 'warning' | 'failure' | 'fence' | 'logs' | 'trailer';

const PATTERNS: readonly (readonly [Noise, RegExp])[] = [
  ['logs', /^==== START logs for /],
  ['trailer', /^Cluster info dumped to /],
  ['fence', /^(?:```|~~~)/],
  [
    'failure',
    /^(?:Error from server\b|error: (?:the server|You must|unable|failed|unexpected) |Unable to connect to the server|The connection to the server |[EF]\d{4} \d\d:\d\d:\d\d)/,
  ],
  ['warning', /^(?:Warning: |WARNING: |[IW]\d{4} \d\d:\d\d:\d\d|Throttling request took |No resources found)/],
  // The lines are bytes, so the arrows of two popular shell themes are spelt as UTF-8.
  [
    'prompt',
    /^(?:[$%>](?: |$)|\xe2\x9d\xaf|\xe2\x9e\x9c|PS [^>]*>|[A-Z]:\\[^>]*>|(?:\([\w.-]+\) )?\[?[\w.-]+@[\w.-]+(?::[~/]| )[^$#%]*[$#%](?: |$)|(?:ba|z)?sh-[\d.]+[$#]|\+* ?(?:sudo )?(?:kubectl|oc|helm|kustomize) [a-z-]+(?: |$)|(?:k|kc|\w+ kubectl) get [^:]*$)/,
  ],
];

export function classifyNoise(line: string): Noise | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(line))?.[0];
}

export const NOISE_NOTES: Partial<Record<Noise, string>> = {
  prompt: 'a shell prompt was skipped',
  warning: 'a warning from kubectl was skipped',
  fence: 'a Markdown fence, and any text outside it, was skipped',
};

export const LOG_END = '==== END logs for ';

export const KUBECTL_ERROR: FileProblem = {
  code: 'kubectl-error',
  message: 'kubectl reported an error here, so some kinds may be missing from this file',
};

/** Recognises kubectl's other output formats by the line that would start a document. `text` starts with that line. */
export function describeWrongOutput(line: string, text: string): FileProblem | undefined {
  const code = 'wrong-kubectl-output';
  if (/^(?:NAMESPACE +)?(?:NAME|LAST SEEN)(?: {2,}|\t)[A-Z]/.test(line)) {
    return { code, message: 'this is a table from `kubectl get`; capture it again with `-o yaml`' };
  }
  // Another tool's YAML may also start with an aligned `Name:`.
  if (/^Name:(?: {2,}|\t)\S/.test(line) && /^(?:Namespace|Labels|Annotations):/m.test(text)) {
    return { code, message: 'this is the output of `kubectl describe`; capture it again with `kubectl get -o yaml`' };
  }
  // With a colon at its end, the line is a YAML key such as `team/web:`.
  if (/^[a-z][a-z\d.]*\/[a-z\d][\w.:-]*(?<!:)$/.test(line)) {
    return { code, message: 'this is a list of names; capture it again with `kubectl get -o yaml`' };
  }
  return undefined;
}

/** For a file whose name says nothing. A script or a document that merely holds a manifest does not start like one. */
export function startsLikeObjects(sample: string): boolean {
  const lines = Buffer.from(sample).toString('latin1').split('\n');
  const first = lines.find((line) => !/^\s*(?:#(?!!)|---|$)/.test(line) && classifyNoise(line) === undefined) ?? '';
  return /^\s*(?:[[{]|(?:- )?(?:apiVersion|kind):)/.test(first) && /\bapiVersion"?:/.test(sample);
}
