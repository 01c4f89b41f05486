// `spec.postBuild`: the variables that Flux fills in after kustomize has run.
// https://github.com/fluxcd/pkg/blob/e2cfd1a2d1815a81b3e77ef750e6528282ccccd6/kustomize/kustomize_varsub.go
import { joinBuilds, sourceOfField, unfollowed, type Build, type BuildContext } from '../../../manifests/delivery.js';
import { mapStrings, scalarText, unquoted, withBody } from '../../../manifests/edit.js';
import { getBoolean, getList, getRecord, getString, type Json, type JsonObject } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { switchOn } from '../switches.js';
import { expandVariables, type Variables } from './envsubst.js';

/** A variable whose value is in a Secret, or that is not set and has no default, stays as it is written. */
export function substituteVariables(build: Build, deployer: KubeObject, context: BuildContext): Build {
  const { variables, allSourcesRead } = readVariables(deployer, context);
  // With no variables at all, Flux does not even fill in defaults.
  if (variables.size === 0 && allSourcesRead) return build;
  const defaulted = new Set<string>();
  const expand = (text: string): Json => {
    if (!text.includes('${')) return text;
    // Flux substitutes in the YAML text, where a bare variable has lost its quotes.
    return unquoted(expandVariables(text, variables));
  };
  const items = build.items.map((item) => {
    const { object } = item;
    if (switchOn(object, 'substitute', 'disabled')) return item;
    expandVariables(object.id, variables, (name) => defaulted.add(name));
    return withBody(item, mapStrings(object.body, expand));
  });
  const [name] = defaulted;
  if (allSourcesRead || name === undefined) return { ...build, items };
  const source = sourceOfField(deployer, ['spec', 'postBuild', 'substituteFrom']);
  const what = `a name uses the default of ${name}, which a ConfigMap or Secret that is not in the input may set`;
  return joinBuilds([{ ...build, items }, unfollowed({ source, what, rewrites: true })]);
}

function readVariables(deployer: KubeObject, context: BuildContext): { variables: Variables; allSourcesRead: boolean } {
  const settings = getRecord(deployer.body, 'spec', 'postBuild');
  const variables = new Map<string, string | undefined>();
  const add = (values: JsonObject, isSecret: boolean): void => {
    for (const [name, value] of Object.entries(values)) {
      const text = scalarText(value)?.replaceAll('\n', '');
      variables.set(name, isSecret || text?.startsWith('ENC[') ? undefined : text);
    }
  };
  let allSourcesRead = true;
  for (const entry of getList(settings, 'substituteFrom')) {
    const kind = getString(entry, 'kind') ?? '';
    const found = context.find(kind, deployer.namespace, getString(entry, 'name') ?? '');
    if (!found && getBoolean(entry, 'optional') !== true) allSourcesRead = false;
    for (const field of ['data', 'stringData']) add(getRecord(found?.body, field), kind === 'Secret');
  }
  add(getRecord(settings, 'substitute'), false);
  return { variables, allSourcesRead };
}
