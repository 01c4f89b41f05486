// The settings of an Argo CD installation: its ConfigMaps, its cluster Secrets and its workloads.
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { entriesOfSecret } from '../../graph/secrets.js';
import { getField, getList, getString, getStrings, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { isRedacted } from '../../model/redaction.js';

const CONFIG = 'argocd-cm';
const PARAMETERS = 'argocd-cmd-params-cm';
const CONFIG_KEYS = [
  'application.instanceLabelKey',
  'application.resourceTrackingMethod',
  'installationID',
  'globalProjects',
  'resource.exclusions',
] as const;

/** The options of the ApplicationSet controller that are read. Each can be given in three places. */
const SET_OPTIONS = {
  policy: { key: 'applicationsetcontroller.policy', variable: 'ARGOCD_APPLICATIONSET_CONTROLLER_POLICY' },
  'enable-policy-override': {
    key: 'applicationsetcontroller.enable.policy.override',
    variable: 'ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_POLICY_OVERRIDE',
  },
} as const;

export function applicationControllerIn(index: Index): Resource[] {
  return findControllerWorkload(['argocd'], index, /application-controller/);
}

export function applicationSetControllerIn(index: Index): Resource[] {
  return findControllerWorkload(['argocd'], index, /applicationset-controller/);
}

/** With several installations, the ConfigMap in the given namespace. With one, that one. */
function findConfigMap(name: string, namespace: string | undefined, index: Index): Resource | undefined {
  const all = index.named(name).filter(({ type }) => type === 'ConfigMap');
  return all.find((each) => each.namespace === namespace) ?? (all.length === 1 ? all[0] : undefined);
}

/** The `argocd-cm` of the installation that reconciles the Application. */
export function configOf(application: Resource | undefined, index: Index): Resource | undefined {
  const namespace = getString(application?.body, 'status', 'controllerNamespace') ?? application?.namespace;
  return findConfigMap(CONFIG, namespace, index);
}

export function settingIn(config: Resource | undefined, key: (typeof CONFIG_KEYS)[number]): string | undefined {
  return getString(config?.body, 'data', key);
}

/** The namespace of the installation that reconciles the Application, which also holds its AppProject. */
export function controllerNamespaceOf(application: Resource, index: Index): string {
  return (
    getString(application.body, 'status', 'controllerNamespace') ??
    configOf(application, index)?.namespace ??
    application.namespace
  );
}

/** An option of the ApplicationSet controller, as a flag and as the environment variable that is the flag's default. */
export function applicationSetOption(
  name: keyof typeof SET_OPTIONS,
  index: Index,
): { flag: string | undefined; variable: string | undefined } {
  const [workload] = applicationSetControllerIn(index);
  const container = getField(workload?.body, 'spec', 'template', 'spec', 'containers', 0);
  const words = [...getStrings(container, 'command'), ...getStrings(container, 'args')].join(' ');
  const [given, value] = new RegExp(`--${name}(?:[= ]([^-\\s]\\S*))?(?=\\s|$)`).exec(words) ?? [];
  const { key, variable } = SET_OPTIONS[name];
  const entry = getList(container, 'env').find((each) => getString(each, 'name') === variable);
  return {
    flag: given === undefined ? undefined : (value ?? 'true'),
    variable:
      getString(entry, 'value') ?? getString(findConfigMap(PARAMETERS, workload?.namespace, index)?.body, 'data', key),
  };
}

function isClusterSecret({ labels }: Resource): boolean {
  return labels['argocd.argoproj.io/secret-type'] === 'cluster';
}

const serversByName = memoized((index: Index) => {
  const clusters = index
    .ofType('Secret')
    .filter(isClusterSecret)
    .map(({ body }) => new Map(entriesOfSecret(body)));
  return new Map(clusters.map((fields) => [fields.get('name'), fields.get('server')]));
});

/** The address of the API server that Argo CD knows by this name, if its Secret can be read. */
export function serverOfCluster(name: string, index: Index): string | undefined {
  const server = serversByName(index).get(name);
  return isRedacted(server) ? undefined : server;
}

/** Whether the field is one of the settings above, which `redact` must therefore keep. */
export function isSetting(object: Resource, path: Path, { index }: Graph): boolean {
  const key = String(path[1]);
  if (object.type === 'Secret') return isClusterSecret(object) && (key === 'name' || key === 'server');
  const options = Object.values(SET_OPTIONS);
  if (object.type === 'ConfigMap' && object.name === CONFIG) return CONFIG_KEYS.some((each) => each === key);
  if (object.type === 'ConfigMap') return object.name === PARAMETERS && options.some((each) => each.key === key);
  const variable = getString(object.body, ...path.slice(0, -1), 'name');
  return options.some((each) => each.variable === variable) && applicationSetControllerIn(index).includes(object);
}
