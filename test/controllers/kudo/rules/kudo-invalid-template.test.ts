import { MARK, testRule } from '../../../support/rule-tester.js';
import { NODES, onDisk, rendering, settings, version } from './manifests.js';

const badTemplate = (value: string, problem: string) => ({
  code: version({ parameters: NODES, template: settings(value), templateMark: MARK }),
  errors: [`error: template settings.yaml ${problem} (line 6 of the template)`],
});

testRule('kudo-invalid-template', {
  valid: {
    'names in comments, strings and plain text': rendering(
      '{{/* .Params.OLD */}}{{ "{{ .Params.X }}" }} .Params.Y {{- .Params.NODES -}}',
    ),
    'fields of what range and with have moved to': rendering(
      '{{ range .Params.NODES }}{{ .Params.X }}{{ with .host }}{{ .port }}{{ end }}{{ end }}',
    ),
    'a field of a result, and a lookup that cannot fail': rendering(
      '{{ (semver .AppVersion).Major }} {{ index .Params "X" }}',
    ),
  },
  invalid: {
    'a parameter in another case': badTemplate('{{ .Params.nodes | quote }}', 'reads the undeclared parameter nodes'),
    'a parameter from $ in a range': badTemplate(
      '{{ range until 2 }}{{ $.Params.X }}{{ end }}',
      'reads the undeclared parameter X',
    ),
    'a parameter in the else of a with': badTemplate(
      '{{ with .Name }}a{{ else }}{{ .Params.X }}{{ end }}',
      'reads the undeclared parameter X',
    ),
    "Helm's values": badTemplate('{{ .Values.nodes }}', 'reads .Values, which KUDO does not provide'),
    'a pipe that nothing makes': badTemplate('{{ .Pipes.cert }}', 'reads .Pipes.cert, which no Pipe task makes'),
    'an if without an end': badTemplate('{{ if .Name }}a', 'never ends its if'),
    'one closing brace': badTemplate('{{ .Name }', 'has an action that is never closed'),
    'a package, at the line of the template': {
      code: onDisk({ template: settings(`{{ .Params.X }}${MARK}`) }),
      errors: ['error: Template settings.yaml reads the undeclared parameter X'],
    },
  },
});
