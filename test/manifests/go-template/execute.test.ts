import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { executeTemplate } from '../../../src/manifests/go-template/execute.js';
import { folderWith, hasProgram } from '../../support/cli.js';

const DATA = { name: 'Web-App', off: false, list: ['a', 'b', 'c'], map: { z: '1', a: '2' }, path: 'apps/prod/web' };

const TEMPLATES = [
  '{{ .name | lower | replace "-" "_" }}',
  'a {{- .name -}} b',
  '{{ .nosuch | default "x" }}{{ default "x" .name }}',
  '{{ if .off }}a{{ else if eq .name "x" "Web-App" }}b{{ else }}c{{ end }}',
  '{{ if and .off .nosuch.deeper }}a{{ else }}{{ or .off .name }}{{ end }}',
  '{{ range $key, $value := .map }}{{ $key }}={{ $value }},{{ end }}',
  '{{ range .list }}{{ . }}{{ $.name }}{{ end }}{{ range .nosuch }}a{{ else }}none{{ end }}',
  '{{ with .map }}{{ .z }}{{ end }}',
  '{{ $x := "a" }}{{ if not .off }}{{ $x = "b" }}{{ end }}{{ $x }}',
  '{{ index (splitList "/" .path) 1 }} {{ (split "/" .path)._2 }} {{ base (dir .path) }}',
  '{{ printf "%s-%v" (last .list) (len .list) }} {{ join "+" (slice .list 1) }} {{ .list }}',
  '{{ dig "map" "nosuch" "x" . }} {{ hasKey .map "z" }} {{ ternary "y" "n" (hasPrefix "apps" .path) }}',
  '{{/* comment */}}{{ .path | trimPrefix "apps/" | trunc 6 | quote }} {{ `raw` }} {{ .list | toJson }}',
  '{{ omit . "map" "list" "off" | toYaml }} {{ pick .map "a" | toJson | b64enc }} {{ concat .list (append .list "d") }} {{ mul 2 3 }}',
];

// Helm has the same template engine and Sprig functions as Argo CD.
test.skipIf(!hasProgram('helm'))('templates come out as Go renders them', () => {
  const chart = folderWith({
    'Chart.yaml': 'apiVersion: v2\nname: t\nversion: 1.0.0\n',
    'values.yaml': JSON.stringify({ data: DATA, templates: TEMPLATES }),
    'templates/out.yaml':
      '{{ $all := list }}{{ range .Values.templates }}{{ $all = append $all (tpl . $.Values.data) }}{{ end }}all: {{ toJson $all }}',
  });
  const { stdout, stderr } = spawnSync('helm', ['template', chart], { encoding: 'utf8' });
  const real = JSON.parse(/^all: (.*)/m.exec(stdout)?.[1] ?? JSON.stringify(stderr));
  expect(TEMPLATES.map((template) => executeTemplate(template, DATA))).toEqual(real);
});

test('loops within loops end at a limit', () => {
  const template = `${'{{ range $.list }}'.repeat(30)}x${'{{ end }}'.repeat(30)}`;
  expect(() => executeTemplate(template, DATA)).toThrow('very many loops');
});
