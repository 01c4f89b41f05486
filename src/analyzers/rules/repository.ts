import type { Rule } from '../../graph/rule.js';
import { brokenBuild } from './broken-build.js';
import { brokenDependency } from './broken-dependency.js';
import { duplicateObject } from './duplicate-object.js';
import { rivalDeployers } from './rival-deployers.js';

export const REPOSITORY_RULES: Rule[] = [brokenBuild, brokenDependency, duplicateObject, rivalDeployers];
