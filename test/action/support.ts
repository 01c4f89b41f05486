// Runs the steps of the Action and of the GitLab recipe as they are shipped, less their install steps.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { configMap, manifest, writeTree } from '../manifests/support.js';
import { readYaml, shellAsync } from '../support/gate.js';

export const claims = (...names: string[]) => ({
  'all.yaml': [
    configMap('web/settings'),
    ...names.map((name) => manifest('v1', 'PersistentVolumeClaim', `web/${name}`)),
  ],
});

export function commitClaims(root: string, ...names: string[]) {
  writeFileSync(join(root, 'all.yaml'), readFileSync(join(writeTree(claims(...names)), 'all.yaml')));
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-qam', 'Change'], {
    cwd: root,
  });
}

/** Keeps the comments of pull request 7 in the file `$COMMENTS_FILE`. */
const GH = `gh() {
  case "$2 \${4:-}" in
    graphql*) echo '{"data": {"viewer": {"login": "github-actions[bot]"}}}'; return ;;
    --paginate*) cat "$COMMENTS_FILE"; return ;;
    *POST) change='. + [{id: length, user: {login: "github-actions[bot]"}, body: $body}]' ;;
    *PATCH) change=".[\${5##*/}].body = \\$body" ;;
  esac
  changed=$(jq --rawfile body "\${7#body=@}" "$change" "$COMMENTS_FILE") && echo "$changed" >"$COMMENTS_FILE"
}; export -f gh`;

export async function runAction(root: string, inputs: Record<string, string> = {}, event = {}, comments = '') {
  const action = readYaml('action.yml');
  const files = writeTree({ output: '', summary: '', event: JSON.stringify(event) });
  const outputs = (): Record<string, string> =>
    Object.fromEntries(
      [...readFileSync(join(files, 'output'), 'utf8').matchAll(/^(.+?)=(.*)$/gm)].map((line) => line.slice(1)),
    );
  const evaluate = (expression: string) => {
    const [, context, name = ''] = /(inputs|outputs|pull_request)\.([\w-]+)/.exec(expression)!;
    if (context === 'inputs') return inputs[name] ?? action.inputs[name].default;
    return context === 'outputs' ? outputs()[name] : '7';
  };
  const runStep = (name: string) => {
    const { run, env } = action.runs.steps.find(({ id }: { id?: string }) => id === name);
    return shellAsync(`${GH}\n${run}`, root, {
      ...Object.fromEntries(Object.entries<string>(env).map(([key, value]) => [key, evaluate(value)])),
      COMMENTS_FILE: comments,
      GITHUB_REPOSITORY: 'a/b',
      GITHUB_OUTPUT: join(files, 'output'),
      GITHUB_STEP_SUMMARY: join(files, 'summary'),
      GITHUB_EVENT_PATH: join(files, 'event'),
    });
  };
  const result = await runStep('gate');
  if (inputs.comment === 'true') await runStep('comment');
  return { ...result, outputs: outputs(), summary: readFileSync(join(files, 'summary'), 'utf8') };
}

export async function runGitLabJob(root: string, env: Record<string, string> = {}) {
  const { script, artifacts } = readYaml('docs/recipes/gitlab.yaml').ownergraph;
  const result = await shellAsync(script.join('\n'), root, { CI_MERGE_REQUEST_DIFF_BASE_SHA: 'HEAD^', ...env });
  return { ...result, summary: readFileSync(join(root, artifacts.paths[0]), 'utf8') };
}

/** Serves on loopback until the test ends, and returns its address. */
export async function serve(answer: (request: IncomingMessage, body: string) => string | Buffer | undefined) {
  const server = createServer(async (request, response) => {
    const content = answer(request, await text(request));
    response.writeHead(content === undefined ? 404 : 200).end(content);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
