// The sets of inputs that a ResourceSet fills its templates with.
// https://github.com/controlplaneio-fluxcd/flux-operator/tree/17c6aeaddd8dacd5fbd4dd9e1bfe23a0a59df1fb/internal/inputs
import type { BuildContext } from '../../../manifests/delivery.js';
import { getField, getList, getRecord, getString, isRecord, type JsonObject } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { sortedBy } from '../../../model/order.js';
import { labelSelector } from '../../../model/selector.js';
import { OPERATOR_GROUP } from '../names.js';

const PROVIDER_KIND = 'ResourceSetInputProvider';
const PROVIDER = `${PROVIDER_KIND}.${OPERATOR_GROUP}`;
/** The operator's own limit. */
const MOST_PERMUTATIONS = 10_000;

interface Provided {
  readonly name: string;
  readonly inputs: readonly JsonObject[];
}

/**
 * A provider that asks a Git host or a registry cannot be run offline. Unless a capture shows what it exported, one
 * input with only its default values stands in for its answer, and `gaps` gains a clause that says so.
 */
export function inputsOf(set: KubeObject, context: BuildContext, gaps: Set<string>): readonly JsonObject[] {
  const providedBy = (kind: string, name: string, inputs: readonly JsonObject[]): Provided => {
    const provider = { apiVersion: set.apiVersion, kind, name, namespace: set.namespace };
    return { name, inputs: inputs.map((input) => ({ ...input, provider })) };
  };
  const all = [
    providedBy(set.kind, set.name, getList(set.body, 'spec', 'inputs').filter(isRecord)),
    ...sortedBy(findProviders(set, context), ([name]) => name).map(([name, provider]) =>
      providedBy(PROVIDER_KIND, name, exportsOf(name, provider, context, gaps)),
    ),
  ];
  const strategy = getRecord(set.body, 'spec', 'inputStrategy');
  if (strategy.name !== 'Permute') return all.flatMap(({ inputs }) => inputs);
  const counted = all.filter(({ inputs }) => inputs.length > 0 || strategy.includeEmptyProviders === true);
  if (counted.reduce((count, { inputs }) => count * inputs.length, 1) <= MOST_PERMUTATIONS) return permute(counted);
  gaps.add('its inputs have too many permutations to follow');
  return [];
}

/** By name. The value is undefined for a provider that is not in the input. */
function findProviders(set: KubeObject, context: BuildContext): Map<string, KubeObject | undefined> {
  return new Map(
    getList(set.body, 'spec', 'inputsFrom').flatMap((entry): [string, KubeObject | undefined][] => {
      const name = getString(entry, 'name');
      if (name !== undefined) return [[name, context.find(PROVIDER, set.namespace, name)]];
      const isSelected = labelSelector(getField(entry, 'selector'));
      return context
        .list(PROVIDER, ({ namespace, labels }) => namespace === set.namespace && isSelected(labels))
        .map((provider) => [provider.name, provider]);
    }),
  );
}

function exportsOf(
  name: string,
  provider: KubeObject | undefined,
  context: BuildContext,
  gaps: Set<string>,
): JsonObject[] {
  const defaults = getRecord(provider?.body, 'spec', 'defaultValues');
  const live = provider && context.findCaptured(provider.id);
  const exported = getList(live?.body, 'status', 'exportedInputs').filter(isRecord);
  // The id of a static input is a checksum of the provider's uid, which only the cluster knows.
  if (getString(provider?.body, 'spec', 'type') === 'Static') return [{ ...defaults, id: exported[0]?.id ?? '${id}' }];
  if (exported.length > 0) return exported.map((input) => ({ ...defaults, ...input }));
  gaps.add(`its input provider ${name} ${provider ? 'cannot be run offline' : 'is not in the input'}`);
  return [defaults];
}

/** Each input of one provider with each of every other. A template reads them as `inputs.PROVIDER.KEY`. */
function permute(providers: readonly Provided[]): JsonObject[] {
  let partial = providers.length > 0 ? [{ choices: [] as string[], input: {} }] : [];
  for (const { name, inputs } of providers) {
    const key = name.split(/[-.]+/).join('_');
    partial = partial.flatMap(({ choices, input }) =>
      inputs.map((own, position) => ({ choices: [...choices, `${key}=${position}`], input: { ...input, [key]: own } })),
    );
  }
  return partial.map(({ choices, input }) => ({ ...input, id: String(adler32(choices.join('/'))) }));
}

function adler32(text: string): number {
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 65_536 + low;
}
