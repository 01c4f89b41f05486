import type { Rule } from '../../../graph/rule.js';
import { withObjectPrefix } from '../../shared/object-prefix.js';
import { kudoDanglingTrigger } from './kudo-dangling-trigger.js';
import { kudoInvalidDependency } from './kudo-invalid-dependency.js';
import { kudoInvalidField } from './kudo-invalid-field.js';
import { kudoInvalidInstance } from './kudo-invalid-instance.js';
import { kudoInvalidParameter } from './kudo-invalid-parameter.js';
import { kudoInvalidTask } from './kudo-invalid-task.js';
import { kudoInvalidTemplate } from './kudo-invalid-template.js';
import { kudoInvalidToggle } from './kudo-invalid-toggle.js';
import { kudoMissingTemplate } from './kudo-missing-template.js';
import { kudoMissingVersion } from './kudo-missing-version.js';
import { kudoNameTaken } from './kudo-name-taken.js';
import { kudoNamespaceInTemplate } from './kudo-namespace-in-template.js';
import { kudoNoDeployPlan } from './kudo-no-deploy-plan.js';
import { kudoUndefinedTask } from './kudo-undefined-task.js';
import { kudoUnknownStrategy } from './kudo-unknown-strategy.js';
import { kudoUnused } from './kudo-unused.js';

export const STATIC_RULES: readonly Rule[] = [
  kudoDanglingTrigger,
  kudoInvalidDependency,
  kudoInvalidField,
  kudoInvalidInstance,
  kudoInvalidParameter,
  kudoInvalidTask,
  kudoInvalidTemplate,
  kudoInvalidToggle,
  kudoMissingTemplate,
  kudoMissingVersion,
  kudoNameTaken,
  kudoNamespaceInTemplate,
  kudoNoDeployPlan,
  kudoUndefinedTask,
  kudoUnknownStrategy,
  kudoUnused,
].map(withObjectPrefix);
