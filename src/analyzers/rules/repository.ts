import type { Rule } from '../../graph/rule.js';

export const REPOSITORY_RULES: Rule[] = [];
