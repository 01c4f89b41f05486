// The two template syntaxes of an ApplicationSet.
import { getBoolean, getStrings } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import type { KubeObject } from '../../../model/object.js';
import { ExpansionError, flatten, type Expansion, type Parameters } from './expansion.js';
import { UnsupportedTemplate } from './go-functions.js';
import { executeTemplate } from './go-template.js';

const flattened = memoized((parameters: Parameters) => new Map(Object.entries(flatten(parameters))));

export function createRenderer({ body }: KubeObject, gaps: Set<string>): Expansion['render'] {
  if (getBoolean(body, 'spec', 'goTemplate') !== true) {
    // A name that no generator gives stays as it is written.
    return (text, parameters) =>
      text.replace(/\{\{([^{}]*)\}\}/g, (whole, name: string) => flattened(parameters).get(name.trim()) ?? whole);
  }
  const isStrict = getStrings(body, 'spec', 'goTemplateOptions').includes('missingkey=error');
  const onMissingKey = (key: string): void => {
    if (isStrict)
      throw new ExpansionError(`missing-key ${key}`, `its template reads ${key}, which a generator does not give`);
  };
  return (text, parameters) => {
    try {
      return text.includes('{{') ? executeTemplate(text, parameters, onMissingKey) : text;
    } catch (error) {
      if (!(error instanceof UnsupportedTemplate)) throw error;
      gaps.add(`its template uses ${error.message}, which cannot be evaluated here`);
      return text;
    }
  };
}
