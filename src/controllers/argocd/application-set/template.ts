// The two template syntaxes of an ApplicationSet.
import { GenerationError } from '../../../manifests/generated.js';
import { executeTemplate } from '../../../manifests/go-template/execute.js';
import { onText, UnsupportedTemplate } from '../../../manifests/go-template/functions.js';
import { getBoolean, getStrings } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import type { KubeObject } from '../../../model/object.js';
import { flatten, normalizeName, type Expansion, type Parameters } from './expansion.js';

const functions = { normalize: onText((text = '') => normalizeName(text)) };
const flattened = memoized((parameters: Parameters) => new Map(Object.entries(flatten(parameters))));

export function createRenderer({ body }: KubeObject, gaps: Set<string>): Expansion['render'] {
  if (getBoolean(body, 'spec', 'goTemplate') !== true) {
    // A name that no generator gives stays as it is written.
    return (text, parameters) =>
      text.replace(/\{\{([^{}]*)\}\}/g, (whole, name: string) => flattened(parameters).get(name.trim()) ?? whole);
  }
  const isStrict = getStrings(body, 'spec', 'goTemplateOptions').includes('missingkey=error');
  const onMissingKey = (key: string): undefined => {
    if (isStrict)
      throw new GenerationError(`missing-key ${key}`, `its template reads ${key}, which a generator does not give`);
  };
  return (text, parameters) => {
    try {
      return text.includes('{{') ? executeTemplate(text, parameters, { functions, onMissingKey }) : text;
    } catch (error) {
      if (!(error instanceof UnsupportedTemplate)) throw error;
      gaps.add(`its template uses ${error.message}, which cannot be evaluated here`);
      return text;
    }
  };
}
