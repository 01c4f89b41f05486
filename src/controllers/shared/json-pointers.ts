import type { Path } from '../../model/json.js';

/** Whether a JSON pointer such as `/spec/replicas` names the field, or something that contains it. */
export function coversField(pointer: string, path: Path): boolean {
  const steps = pointer.split('/').slice(1);
  return steps.every((step, position) => step.replaceAll('~1', '/').replaceAll('~0', '~') === String(path[position]));
}
