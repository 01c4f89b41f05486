import type { Rule } from '../../graph/rule.js';
import { capitalized } from '../../model/words.js';

export const unreadableInput: Rule = {
  id: 'unreadable-input',
  severity: 'error',
  summary: 'Part of the input could not be read',
  description: 'A gate must not pass what it could not read. Everything else was still loaded and checked.',
  remedy: 'Mend the file, or list it under ignore in .ownergraph.yaml if it is not a manifest.',
  *check({ snapshot }) {
    for (const { file, line, message, severity } of snapshot.diagnostics) {
      if (severity !== 'error') continue;
      yield {
        object: null,
        source: { file, line },
        message: capitalized(message).replace(/\.?$/, '.'),
        key: message.replace(/\d+/g, ''),
      };
    }
  },
};
