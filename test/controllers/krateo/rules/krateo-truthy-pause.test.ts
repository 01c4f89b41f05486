import { MARK, testRule } from '../../../support/rule-tester.js';
import { PAUSED, chart } from './manifests.js';

const IF = 'is tested with if, where the string "false" counts as true';
const truthy = (template: string, problem = IF) => ({
  code: chart(template + MARK),
  errors: [`error: The value global.gracefullyPaused ${problem}`],
});

testRule('krateo-truthy-pause', {
  valid: {
    'a comparison with the string': chart(`replicas: {{ if eq (toString ${PAUSED}) "true" }}0{{ else }}1{{ end }}`),
    "the documentation's annotation": chart(`paused: "{{ default false (and .Values.global ${PAUSED}) }}"`),
    'a guard before the comparison': chart(`{{ if and ${PAUSED} (eq ${PAUSED} "true") }}a{{ end }}`),
    'a piped comparison': chart(`{{ if ${PAUSED} | default "false" | eq "true" }}a{{ end }}`),
    'with, to print it': chart(`{{ with ${PAUSED} }}paused: {{ quote . }}{{ end }}`),
    "the chart's own value, and a comment": chart(`{{ if .Values.gracefullyPaused }}a{{ end }}{{/* if ${PAUSED} */}}`),
  },
  invalid: {
    'a plain if': truthy(`replicas: {{ if ${PAUSED} }}0{{ else }}1{{ end }}`),
    'a guarded if': truthy(`{{- if and .Values.global $${PAUSED} }}a{{ end }}`),
    'a variable with a default': truthy(
      `{{ $paused := ${PAUSED} | default false }}\n{{ if .a }}{{ else if $paused }}a{{ end }}`,
    ),
    'a lookup': truthy('{{ if dig "global" "gracefullyPaused" false .Values.AsMap }}a{{ end }}'),
    'a field of a result': truthy('{{ if (.Values.global).gracefullyPaused }}a{{ end }}'),
    not: truthy(`{{ if not ${PAUSED} }}a{{ end }}`, 'is passed to not, which needs a boolean'),
    'a comparison with a boolean': truthy(
      `{{ if eq ${PAUSED} true }}a{{ end }}`,
      'is compared with a boolean, which fails since it is a string',
    ),
  },
});
