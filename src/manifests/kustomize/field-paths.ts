// The places in built-in kinds where kustomize reads and writes.
// https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v5.8.1/api/internal/konfig/builtinpluginconsts
import { getField, type Json, type Path } from '../../model/json.js';

const TEMPLATE = ['spec', 'template'];
export const SCALABLE = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];
const POD_TEMPLATES = new Map<string, Path>([
  ...[...SCALABLE, 'DaemonSet', 'Job'].map((kind): [string, Path] => [kind, TEMPLATE]),
  ['CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
]);

export function podTemplateOf(kind: string): Path | undefined {
  return POD_TEMPLATES.get(kind);
}

/** Every existing field that the steps lead to. A list on the way stands for each of its items. */
export function findFields(value: Json | undefined, steps: Path, above: Path = []): Path[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item, position) => findFields(item, steps, [...above, position]));
  const [step, ...rest] = steps;
  return step === undefined ? [above] : findFields(getField(value, step), rest, [...above, step]);
}
