import type { Rule } from '../../../graph/rule.js';
import { invalidCustomResource } from './invalid-custom-resource.js';
import { withObjectPrefix } from '../../shared/object-prefix.js';

export const STATIC_RULES: readonly Rule[] = [withObjectPrefix(invalidCustomResource)];
