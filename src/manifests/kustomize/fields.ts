// The fields that a kustomization may have. kustomize refuses any other, and any value of the wrong type.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/types/kustomization.go
import { formatPath, getField, getRecord, getString, type Json, type JsonObject, type Path } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { admit, shape } from '../../schema/admission.js';
import { scalarText, withValue } from '../edit.js';

const STRINGS = ['string'];
const ANY_MAP = { '...': true };
const STRING_MAP = { '*': 'string' };
const SELECTOR = {
  group: 'string',
  version: 'string',
  kind: 'string',
  name: 'string',
  namespace: 'string',
  labelSelector: 'string',
  annotationSelector: 'string',
};
const PATCHES = [{ path: 'string', patch: 'string', target: SELECTOR, options: ANY_MAP }];
const IMAGES = [{ name: 'string', newName: 'string', newTag: 'string', tagSuffix: 'string', digest: 'string' }];
const OPTIONS = { labels: STRING_MAP, annotations: STRING_MAP, disableNameSuffixHash: 'boolean', immutable: 'boolean' };
const GENERATOR = {
  name: 'string',
  namespace: 'string',
  behavior: 'string',
  literals: STRINGS,
  files: STRINGS,
  envs: STRINGS,
  env: 'string',
  options: OPTIONS,
};

const FIELDS: JsonObject = {
  apiVersion: 'string',
  kind: 'Kustomization|Component',
  metadata: ANY_MAP,
  bases: STRINGS,
  buildMetadata: STRINGS,
  commonAnnotations: STRING_MAP,
  commonLabels: STRING_MAP,
  components: STRINGS,
  configMapGenerator: [GENERATOR],
  configurations: STRINGS,
  crds: STRINGS,
  generatorOptions: OPTIONS,
  generators: STRINGS,
  helmChartInflationGenerator: [ANY_MAP],
  helmCharts: [ANY_MAP],
  helmGlobals: ANY_MAP,
  images: IMAGES,
  imageTags: IMAGES,
  labels: [{ pairs: STRING_MAP, includeSelectors: 'boolean', includeTemplates: 'boolean', fields: [ANY_MAP] }],
  namePrefix: 'string',
  nameSuffix: 'string',
  namespace: 'string',
  openapi: STRING_MAP,
  patches: PATCHES,
  patchesJson6902: PATCHES,
  patchesStrategicMerge: STRINGS,
  replacements: [ANY_MAP],
  replicas: [{ name: 'string', count: 'integer' }],
  resources: STRINGS,
  secretGenerator: [{ ...GENERATOR, type: 'string' }],
  sortOptions: ANY_MAP,
  transformers: STRINGS,
  validators: STRINGS,
  vars: [ANY_MAP],
};

const schema = once(() => shape(FIELDS));
/** Go matches the names of fields in any case. */
const spellings = once(
  () =>
    new Map(
      [FIELDS, GENERATOR, OPTIONS, SELECTOR, ...IMAGES].flatMap(Object.keys).map((key) => [key.toLowerCase(), key]),
    ),
);

export function withKnownSpelling(spec: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(spec).map(([key, value]) => [spellings().get(key.toLowerCase()) ?? key, value]),
  );
}

export interface FieldProblem {
  readonly path: Path;
  /** A clause. */
  readonly what: string;
  readonly unknownField?: boolean;
}

export function findFieldProblems(spec: JsonObject): FieldProblem[] {
  const isEmpty = Object.entries(spec).every(([key, value]) => value === null || ['apiVersion', 'kind'].includes(key));
  if (isEmpty) return [{ path: [], what: 'the kustomization is empty, which kustomize refuses from 5.0' }];
  const wanted = `kustomize.config.k8s.io/${spec.kind === 'Component' ? 'v1alpha1' : 'v1beta1'}`;
  if ((getString(spec, 'apiVersion') ?? wanted) !== wanted) {
    return [{ path: ['apiVersion'], what: `apiVersion must be ${wanted}` }];
  }
  return admit(schema(), spec).violations.flatMap(({ path, type, problem }) => {
    const name = String(path.at(-1));
    const differsInCase = type === 'unknown' && (spellings().get(name.toLowerCase()) ?? name) !== name;
    return differsInCase ? [] : { path, what: `${formatPath(path)} ${problem}`, unknownField: type === 'unknown' };
  });
}

/**
 * The fields as a deployer leaves them when it reads the file leniently and writes it back, as Flux does. Unknown
 * fields are dropped, a number becomes text where text is wanted, and the result is never empty.
 */
export function rewrittenLeniently(spec: JsonObject): JsonObject {
  const { value, violations } = admit(schema(), spec);
  let result: Json | undefined = value;
  for (const { path } of violations) {
    const text = scalarText(getField(result, ...path));
    if (text !== undefined) result = withValue(result, path, text);
  }
  return { buildMetadata: [], ...getRecord(result) };
}
