import { live, testRule } from '../../../support/rule-tester.js';
import { VALUE, bad, node, withValue } from './manifests.js';

const DEEP_MERGE = '${schema.metadata.labels.deepMerge(schema.metadata.annotations).team}';

testRule('kro-invalid-expression', {
  valid: {
    'deepMerge(), which came after 0.9.3': withValue(DEEP_MERGE),
    'a shell variable in quotes': withValue('echo ${"${HOME}"}'),
    'an opening that is never closed': withValue('costs ${ a lot'),
    'balanced braces in single quotes': withValue("${'{}' + schema.spec.team}"),
    'optional entries in lists and maps': withValue(
      `'\${json.marshal([?schema.spec.?team, {?"a": schema.spec.?team}, .5])}'`,
    ),
    'functions of the libraries': withValue(
      '${base64.encode(bytes(url("https://a").getHost().split(".").first().orValue("")))}',
    ),
    'a definition that kro has accepted': `${live(withValue('${later(1)}'))}status: {state: Active}\n`,
  },
  invalid: {
    'deepMerge() under 0.9.3': {
      ...bad(DEEP_MERGE, 'calls deepMerge(), which kro 0.9.3 does not have'),
      versions: { kro: '0.9.3' },
    },
    'a brace in single quotes': bad("${schema.spec.team + '}'}", 'is not valid CEL: Unterminated string'),
    'a shell default': bad('${PORT:-80}', "is not valid CEL: Unexpected character: ':'"),
    'a nested expression': bad('${string(${schema.spec.replicas})}', 'has an unquoted ${ inside an expression'),
    'an unknown method': bad('${schema.spec.team.toUpperCase()}', 'calls toUpperCase(), which kro does not have'),
    'an unknown function of a library': bad('${random.string(8)}', 'calls random.string(), which kro does not have'),
    'an unknown function': bad('${str(schema.spec.replicas)}', 'calls str(), which kro does not have'),
    'omit() in a template': {
      code: withValue('${omit()} # <-'),
      errors: [`warning: ${VALUE} calls omit(), which needs the feature gate CELOmitFunction, off by default`],
    },
    'omit() in a condition': {
      code: node("includeWhen: ['${omit()}'] # <-"),
      errors: ["error: spec.resources[0].includeWhen[0] calls omit(), which is only for a template's optional fields"],
    },
  },
});
