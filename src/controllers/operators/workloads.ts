// Finds the workload that runs an operator, and reads its flags and environment.
import { matchesKind, type Kind } from '../../graph/dispatch.js';
import { installationsOf, type Installation } from '../../graph/installations.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { referencesOf } from '../../graph/owner-references.js';
import type { Resource } from '../../graph/resource.js';
import { typeOf } from '../../model/id.js';
import { getList, getString, type Path } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import type { OperatorDefinition } from './definition.js';

const CONTAINERS = ['spec', 'template', 'spec', 'containers'];

/** A flag or a variable of a workload. It has no text if it comes from something that cannot be read. */
export interface WorkloadValue {
  readonly text: string | undefined;
  readonly path: Path;
}

/** `s3` for `s3.services.k8s.aws`. */
export function groupPrefixOf({ group }: Pick<Kind, 'group'>): string {
  return group.split('.', 1)[0] ?? '';
}

/** The installations of the operator for a kind. Those in the `--cluster` capture count if the input has none. */
export function findInstallations(definition: OperatorDefinition, kind: Kind, index: Index): Installation[] {
  const own = definition.resources?.find((rule) => rule.images && matchesKind(rule.match, kind));
  const found = (own?.images ?? definition.images ?? [])
    .flatMap((image) => installationsOf(image.replaceAll('{groupPrefix}', groupPrefixOf(kind)), index))
    .filter(({ workload }) => !isOperand(workload, definition));
  if (found.length === 0 && index.cluster) return findInstallations(definition, kind, index.cluster);
  return [...new Map(found.map((installation) => [installation.workload, installation])).values()];
}

/** Some operators, such as Strimzi and Rook, also run their own image in the workloads that they create. */
function isOperand(workload: Resource, { resources = [] }: OperatorDefinition): boolean {
  return referencesOf(workload).some(
    ({ ref }) =>
      !isBuiltInGroup(ref.group) &&
      resources.some(({ match }) => match !== '*' && matchesKind(match, { ...ref, type: typeOf(ref) })),
  );
}

export function containerPathsOf(workload: Resource): Path[] {
  return getList(workload.body, ...CONTAINERS).map((_, position) => [...CONTAINERS, position]);
}

/** Go's flag packages accept `--name=value`, `--name value`, a bare `--name` and one dash, and the last use wins. */
export function findFlag(workload: Resource, flag: string): (WorkloadValue & { container: Path }) | undefined {
  const wanted = flag.replace(/^-+/, '');
  let found: ReturnType<typeof findFlag>;
  for (const container of containerPathsOf(workload)) {
    for (const list of ['command', 'args']) {
      getList(workload.body, ...container, list).forEach((word, position, words) => {
        const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(getString(word) ?? '') ?? [];
        if (name !== wanted) return;
        const next = getString(words[position + 1]);
        const text = value ?? (next === undefined || next.startsWith('-') ? 'true' : next);
        found = { text, path: [...container, list, position], container };
      });
    }
  }
  return found;
}

/** The variable that a flag takes its value from, as in `--deletion-policy=$(DELETION_POLICY)`. */
export function variableIn(text: string | undefined): string | undefined {
  return /^\$\((\w+)\)$/.exec(text ?? '')?.[1];
}

export function readFlag(workload: Resource, flag: string, index: Index): WorkloadValue | undefined {
  const found = findFlag(workload, flag);
  const variable = variableIn(found?.text);
  if (!found || variable === undefined) return found;
  return readContainerEnv(workload, found.container, variable, index) ?? { text: undefined, path: found.path };
}

export function readEnv(workload: Resource, name: string, index: Index): WorkloadValue | undefined {
  return containerPathsOf(workload).flatMap((container) => readContainerEnv(workload, container, name, index) ?? [])[0];
}

/** Values in Secrets are never read, because an answer would then show them. */
function readContainerEnv(workload: Resource, container: Path, name: string, index: Index): WorkloadValue | undefined {
  const findConfigMap = (configMap: string | undefined): Resource | undefined =>
    index.find(refTo('ConfigMap', workload.namespace, configMap ?? ''), workload);
  const variables = getList(workload.body, ...container, 'env');
  const position = variables.findLastIndex((variable) => getString(variable, 'name') === name);
  if (position >= 0) {
    const variable = variables[position];
    const path = [...container, 'env', position];
    const from = (source: string, key: string): string | undefined => getString(variable, 'valueFrom', source, key);
    if (from('fieldRef', 'fieldPath') === 'metadata.namespace') return { text: workload.namespace, path };
    const key = from('configMapKeyRef', 'key');
    if (key !== undefined)
      return { text: getString(findConfigMap(from('configMapKeyRef', 'name'))?.body, 'data', key), path };
    const text = getString(variable, 'value');
    return text === undefined && from('secretKeyRef', 'key') === undefined ? undefined : { text, path };
  }
  const imported = getList(workload.body, ...container, 'envFrom').flatMap((source, place) => {
    const configMap = findConfigMap(getString(source, 'configMapRef', 'name'));
    const text = getString(configMap?.body, 'data', name);
    return configMap && text === undefined ? [] : { text, path: [...container, 'envFrom', place] };
  });
  return imported.findLast(({ text }) => text !== undefined) ?? imported[0];
}
