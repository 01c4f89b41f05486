import type { Rule } from '../../../graph/rule.js';
import { withObjectPrefix } from '../../shared/object-prefix.js';
import { krateoInvalidChart } from './krateo-invalid-chart.js';
import { krateoInvalidDefinition } from './krateo-invalid-definition.js';
import { krateoInvalidReleaseName } from './krateo-invalid-release-name.js';
import { krateoPauseNotWired } from './krateo-pause-not-wired.js';
import { krateoReleaseClash } from './krateo-release-clash.js';
import { krateoTruthyPause } from './krateo-truthy-pause.js';
import { krateoUnknownKind } from './krateo-unknown-kind.js';
import { krateoUnknownPolicy } from './krateo-unknown-policy.js';
import { krateoUnusableValues } from './krateo-unusable-values.js';

export const STATIC_RULES: readonly Rule[] = [
  krateoInvalidChart,
  krateoInvalidDefinition,
  krateoInvalidReleaseName,
  krateoPauseNotWired,
  krateoReleaseClash,
  krateoTruthyPause,
  krateoUnknownKind,
  krateoUnknownPolicy,
  krateoUnusableValues,
].map(withObjectPrefix);
