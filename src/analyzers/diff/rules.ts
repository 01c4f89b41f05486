import type { RuleInfo } from '../../graph/rule.js';

export const DIFF_RULES: RuleInfo[] = [];
