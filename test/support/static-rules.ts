import { STATIC_RULES as crossplane } from '../../src/controllers/crossplane/rules/static.js';
import { STATIC_RULES as krateo } from '../../src/controllers/krateo/rules/static.js';
import { STATIC_RULES as kro } from '../../src/controllers/kro/rules/static.js';
import { STATIC_RULES as kubernetes } from '../../src/controllers/kubernetes/rules/static.js';
import { STATIC_RULES as kudo } from '../../src/controllers/kudo/rules/static.js';

export const RULES = [...kro, ...crossplane, ...kudo, ...krateo, ...kubernetes];
