import { testRule } from '../../../support/rule-tester.js';
import { node } from './manifests.js';

const badCondition = (entry: string, problem: string) => ({
  code: node(`includeWhen:\n  - ${entry}`),
  errors: [`error: spec.resources[0].includeWhen[0] ${problem}`],
});

testRule('kro-invalid-condition', {
  valid: {
    'a block without its last newline': node(
      'includeWhen:\n  - |-\n    ${schema.spec.public &&\n      schema.spec.replicas > 1}',
    ),
  },
  invalid: {
    'a comparison outside the braces': badCondition(
      '${schema.spec.team} == "core" # <-',
      'has text around its expression',
    ),
    'no braces': badCondition('schema.spec.public # <-', 'must be an expression in ${...}'),
    'two expressions': badCondition('${schema.spec.public} && ${true} # <-', 'must be one expression, not several'),
    'a block with its last newline': badCondition(
      '| # <-\n    ${schema.spec.public}',
      'ends in a newline, which counts as text around its expression',
    ),
  },
});
