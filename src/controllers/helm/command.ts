import { shellWord } from '../../model/words.js';
import type { Revision } from '../shared/helm-records.js';

/** A Helm command for the revision's release. The CLI looks for a release in the namespace of its records. */
export function helmCommand(subcommand: string, { release, record }: Revision, ...more: string[]): string {
  return `helm ${subcommand} ${[release, ...more, '-n', record.namespace].map(shellWord).join(' ')}`;
}
