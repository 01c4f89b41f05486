import type { Rule } from '../../../graph/rule.js';
import { invalidCustomResource } from './invalid-custom-resource.js';
import { inWholeSentences } from '../../../graph/whole-sentences.js';

export const STATIC_RULES: readonly Rule[] = [inWholeSentences(invalidCustomResource)];
