// KUDO diagnostics select by label, so their lists prove nothing.
import { guessPlural } from '../../model/kinds.js';
import type { TypeMeta } from '../contents.js';
import { builtInType, rootBefore, type Format } from './format.js';

const MARKER = /(?<=^|\/)operator_[^/]+\/(?:operator_[^/]+\/)*(?:instance|operatorversion)_[^/]+\/[^/]+\.yaml$/;
const KUDO_KINDS: Partial<Record<string, string>> = {
  operator: 'Operator',
  operatorversion: 'OperatorVersion',
  instance: 'Instance',
};

export const kudoDiagnostics: Format = {
  name: 'kudo-diagnostics',

  rootOf: (file) => rootBefore(file, MARKER),

  read({ files }) {
    for (const [path, file] of files) file.assumeType(typeAt(path));
    return {};
  },
};

/** `servicelist.yaml`, or `pod_web-0/web-0.yaml`. */
function typeAt(path: string): TypeMeta | undefined {
  const [, single, , listed] = /(?:^|\/)(?:([a-z]+)_([^/]+)\/\2|([a-z]+)list)\.yaml$/.exec(path) ?? [];
  const word = single ?? listed ?? '';
  const kind = KUDO_KINDS[word];
  return typeof kind === 'string' ? { apiVersion: 'kudo.dev/v1beta1', kind } : builtInType(guessPlural(word));
}
