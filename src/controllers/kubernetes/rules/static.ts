import type { Rule } from '../../../graph/rule.js';
import { withObjectPrefix } from '../../shared/object-prefix.js';
import { invalidCustomResource } from './invalid-custom-resource.js';
import { invalidManifest } from './invalid-manifest.js';
import { invalidMetadata } from './invalid-metadata.js';

export const STATIC_RULES: readonly Rule[] = [invalidCustomResource, invalidManifest, invalidMetadata].map(
  withObjectPrefix,
);
