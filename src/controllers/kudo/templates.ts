// What can be told about the objects in an operator's templates without rendering them.
import { groupOf, typeOf } from '../../model/id.js';
import { getStrings } from '../../model/json.js';
import { unique } from '../../model/order.js';
import type { OperatorPackage, Task } from './packages.js';

export interface TemplateObject {
  /** The name of the template. */
  readonly file: string;
  readonly text: string;
  readonly apiVersion: string | undefined;
  /** Undefined if the template computes it. */
  readonly kind: string | undefined;
  readonly type: string | undefined;
  /** An `if`, `range` or `with` may leave the whole object out. */
  readonly isConditional: boolean;
}

export function listTemplateObjects(tasks: readonly Task[], { templates }: OperatorPackage): TemplateObject[] {
  return unique(tasks.flatMap(({ spec }) => getStrings(spec, 'resources'))).flatMap((file) => {
    const template = templates?.get(file) ?? '';
    const documents = template.split(/^---.*$/m);
    return documents
      .filter((text) => /^kind:/m.test(text))
      .map((text) => {
        const [apiVersion, kind] = ['apiVersion', 'kind'].map(
          (key) => new RegExp(`^${key}: *["']?([\\w./-]+)`, 'm').exec(text)?.[1],
        );
        const type = kind === undefined ? undefined : typeOf({ group: groupOf(apiVersion), kind });
        // With several documents, a block anywhere may span a separator. With one, it must open before the kind.
        const enclosing = documents.length > 1 ? template : (text.split(/^kind:/m)[0] ?? '');
        return { file, text, apiVersion, kind, type, isConditional: /\{\{-?\s*(if|range|with)\b/.test(enclosing) };
      });
  });
}
