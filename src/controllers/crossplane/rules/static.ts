import type { Rule } from '../../../graph/rule.js';
import { withObjectPrefix } from '../../shared/object-prefix.js';
import { crossplaneComposedScope } from './crossplane-composed-scope.js';
import { crossplaneCompositionMode } from './crossplane-composition-mode.js';
import { crossplaneCompositionSelection } from './crossplane-composition-selection.js';
import { crossplaneCompositionType } from './crossplane-composition-type.js';
import { crossplaneInvalidComposite } from './crossplane-invalid-composite.js';
import { crossplaneInvalidComposition } from './crossplane-invalid-composition.js';
import { crossplaneInvalidDefinition } from './crossplane-invalid-definition.js';
import { crossplaneInvalidManagedResource } from './crossplane-invalid-managed-resource.js';
import { crossplaneInvalidManagementPolicies } from './crossplane-invalid-management-policies.js';
import { crossplaneInvalidUsage } from './crossplane-invalid-usage.js';
import { crossplaneMissingFunction } from './crossplane-missing-function.js';
import { crossplaneSharedConnectionSecret } from './crossplane-shared-connection-secret.js';

export const STATIC_RULES: readonly Rule[] = [
  crossplaneComposedScope,
  crossplaneCompositionMode,
  crossplaneCompositionSelection,
  crossplaneCompositionType,
  crossplaneInvalidComposite,
  crossplaneInvalidComposition,
  crossplaneInvalidDefinition,
  crossplaneInvalidManagedResource,
  crossplaneInvalidManagementPolicies,
  crossplaneInvalidUsage,
  crossplaneMissingFunction,
  crossplaneSharedConnectionSecret,
].map(withObjectPrefix);
