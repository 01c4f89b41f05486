import type { Rule } from '../../../graph/rule.js';
import { invalidCustomResource } from './invalid-custom-resource.js';

export const STATIC_RULES: readonly Rule[] = [invalidCustomResource];
