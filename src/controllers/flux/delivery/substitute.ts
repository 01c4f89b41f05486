// `spec.postBuild`: the variables that Flux fills in after kustomize has run.
// https://github.com/fluxcd/pkg/blob/e2cfd1a2d1815a81b3e77ef750e6528282ccccd6/kustomize/kustomize_varsub.go
import {
  failed,
  joinBuilds,
  sourceOfField,
  unfollowed,
  type Build,
  type BuildContext,
} from '../../../manifests/delivery.js';
import { rewriteText, scalarText, unquoted, withBody } from '../../../manifests/edit.js';
import { fileOf } from '../../../manifests/file-tree.js';
import {
  getBoolean,
  getField,
  getList,
  getRecord,
  getString,
  getStrings,
  type Json,
  type JsonObject,
} from '../../../model/json.js';
import type { KubeObject, Source } from '../../../model/object.js';
import { isAtLeast } from '../../../model/version.js';
import { system } from '../names.js';
import { switchOn } from '../switches.js';
import { expandVariables, type Variables } from './envsubst.js';

/** A variable whose value is in a Secret, or that is not set and has no default, stays as it is written. */
export function substituteVariables(build: Build, deployer: KubeObject, context: BuildContext): Build {
  const { variables, allSourcesRead, areAllKnown } = readVariables(deployer, context);
  // With no variables at all, Flux does not even fill in defaults, unless it is told to.
  const isForced = getString(deployer.body, 'spec', 'postBuild', 'substituteStrategy') === 'Always';
  if (variables.size === 0 && allSourcesRead && !isForced) return build;
  const defaulted = new Set<string>();
  const unset = new Map<string, Source>();
  const expand = (text: string, { source }: KubeObject): Json => {
    if (!text.includes('${')) return text;
    // Flux substitutes in the YAML text, where a bare variable has lost its quotes.
    return unquoted(expandVariables(text, variables, { onUnset: (name) => unset.set(name, source) }));
  };
  const items = build.items.map((item) => {
    const { object } = item;
    if (switchOn(object, 'substitute', 'disabled')) return item;
    expandVariables(object.id, variables, { onDefault: (name) => defaulted.add(name) });
    return withBody(
      item,
      rewriteText(object.body, (text) => expand(text, object)),
    );
  });
  if (unset.size > 0 && areAllKnown && isStrict(context)) {
    const failures = [...unset].map(([variable, source]) =>
      failed({
        source,
        what: `the variable ${variable} is not set and has no default, which Flux refuses from 2.9`,
        key: `${context.tree.relative(fileOf({ source }))} variable ${variable}`,
      }),
    );
    return joinBuilds([{ ...build, items }, ...failures]);
  }
  const [name] = defaulted;
  if (allSourcesRead || name === undefined) return { ...build, items };
  const source = sourceOfField(deployer, ['spec', 'postBuild', 'substituteFrom']);
  const what = `a name uses the default of ${name}, which a ConfigMap or Secret that is not in the input may set`;
  return joinBuilds([{ ...build, items }, unfollowed({ source, what, rewrites: true })]);
}

/**
 * From kustomize-controller 1.9, an unset variable fails the build unless a feature gate says otherwise. Before that it
 * becomes empty text. https://github.com/fluxcd/kustomize-controller/blob/186fb3b/internal/features/features.go
 */
function isStrict(context: BuildContext): boolean {
  const controller = context.find('Deployment.apps', 'flux-system', 'kustomize-controller');
  const container = getField(controller?.body, 'spec', 'template', 'spec', 'containers', 0);
  const gate = /StrictPostBuildSubstitutions=(true|false)/.exec(getStrings(container, 'args').join(' '))?.[1];
  const version = /:v(\d[\d.]*)/.exec(getString(container, 'image') ?? '')?.[1] ?? context.versions[system];
  // Flux 2.N ships kustomize-controller 1.N.
  return gate === undefined ? isAtLeast(version?.replace(/^v?2\./, '1.') ?? '0', '1.9') : gate === 'true';
}

function readVariables(
  deployer: KubeObject,
  context: BuildContext,
): { variables: Variables; allSourcesRead: boolean; areAllKnown: boolean } {
  const settings = getRecord(deployer.body, 'spec', 'postBuild');
  const variables = new Map<string, string | undefined>();
  const add = (values: JsonObject, isSecret: boolean): void => {
    for (const [name, value] of Object.entries(values)) {
      const text = scalarText(value)?.replaceAll('\n', '');
      variables.set(name, isSecret || text?.startsWith('ENC[') ? undefined : text);
    }
  };
  let allSourcesRead = true;
  // An optional source that is not in the input may still be in the cluster.
  let areAllKnown = true;
  for (const entry of getList(settings, 'substituteFrom')) {
    const kind = getString(entry, 'kind') ?? '';
    const found = context.find(kind, deployer.namespace, getString(entry, 'name') ?? '');
    if (!found) areAllKnown = false;
    if (!found && getBoolean(entry, 'optional') !== true) allSourcesRead = false;
    for (const field of ['data', 'stringData']) add(getRecord(found?.body, field), kind === 'Secret');
  }
  add(getRecord(settings, 'substitute'), false);
  return { variables, allSourcesRead, areAllKnown };
}
