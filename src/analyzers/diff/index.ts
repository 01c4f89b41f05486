export { DIFF_RULES } from './rules.js';
