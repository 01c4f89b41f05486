import type { Rule } from '../../../graph/rule.js';

export const STATIC_RULES: readonly Rule[] = [];
