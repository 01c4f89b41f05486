import type { Controller } from '../../graph/controller.js';
import { compileDefinition } from './compile.js';
import type { OperatorDefinition } from './definition.js';

/**
 * Makes a controller from a definition, which says all that it can as data, and from hooks for what needs logic.
 * Where both answer a question that has one answer, such as health, the hooks are asked first.
 */
export function withHooks(definition: OperatorDefinition, hooks: Omit<Controller, 'system' | 'title'>): Controller {
  const described = compileDefinition(definition);
  return { ...described, ...hooks, resources: [...(hooks.resources ?? []), ...(described.resources ?? [])] };
}
