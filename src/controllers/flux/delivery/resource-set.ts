// The objects that a ResourceSet of Flux Operator makes from its templates.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/17c6aeaddd8dacd5fbd4dd9e1bfe23a0a59df1fb/internal/builder/resourceset.go
import { parseDocuments } from '../../../loaders/embedded.js';
import { inlineSource, sourceOfField, type Build, type BuildContext } from '../../../manifests/delivery.js';
import type { Delivery } from '../../../manifests/delivery.js';
import { buildGenerated, GenerationError } from '../../../manifests/generated.js';
import { executeTemplate, type Dialect } from '../../../manifests/go-template/execute.js';
import { onText, toYaml, UnsupportedTemplate } from '../../../manifests/go-template/functions.js';
import { proof } from '../../../model/evidence.js';
import { getList, getRecord, getString, type JsonObject, type Path } from '../../../model/json.js';
import { createObject, type KubeObject, type Locator } from '../../../model/object.js';
import { groupBy } from '../../../model/order.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { intervalOf, OPERATOR_GROUP } from '../names.js';
import { inputsOf } from './resource-set-inputs.js';
import { withCommonMetadata } from './source.js';

interface Template {
  readonly text: string;
  /** Finds the fields of the objects that it makes. */
  readonly locator: Locator;
}

export function resourceSetDelivery(set: KubeObject): Delivery {
  const spec = getRecord(set.body, 'spec');
  const field = ['steps', 'resources'].find((name) => getList(spec, name).length > 0) ?? 'resourcesTemplate';
  const build = (context: BuildContext): Build => {
    const source = sourceOfField(set, ['spec', field]);
    return withCommonMetadata(
      buildGenerated(set, source, context.tree, (gaps) => generate(set, context, gaps)),
      spec,
    );
  };
  return {
    sourcePaths: [inlineSource(proof(set, ['spec', field], 'generates it'), build)],
    remote: undefined,
    generatesDeployers: true,
    readsCluster: getList(spec, 'inputsFrom').length > 0,
    reconcilePolicy: () => ({ restores: 'always', reverts: 'kubectl-fields', when: intervalOf(set) }),
  };
}

function generate(set: KubeObject, context: BuildContext, gaps: Set<string>): KubeObject[] {
  const inputs = inputsOf(set, context, gaps);
  return inputs.length === 0 && getList(set.body, 'spec', 'inputsFrom').length > 0 ? [] : fill(set, inputs, gaps);
}

/** What the set makes from these inputs. Returns undefined if that cannot be worked out. */
export function renderResourceSet(set: KubeObject, inputs: readonly JsonObject[]): KubeObject[] | undefined {
  const gaps = new Set<string>();
  try {
    const objects = fill(set, inputs, gaps);
    return gaps.size === 0 ? objects : undefined;
  } catch (error) {
    if (error instanceof GenerationError) return undefined;
    throw error;
  }
}

function fill(set: KubeObject, inputs: readonly JsonObject[], gaps: Set<string>): KubeObject[] {
  const hasUnknownInputs = gaps.size > 0;
  const onMissingKey = (key: string): string => {
    if (hasUnknownInputs) return `\${${key}}`;
    throw new GenerationError(`missing-key ${key}`, `its template reads ${key}, which an input does not have`);
  };
  const objects = templatesOf(set).flatMap((template) =>
    (inputs.length > 0 ? inputs : [{}]).flatMap((input) => {
      try {
        return render(template, dialectFor(input, onMissingKey), set);
      } catch (error) {
        if (!(error instanceof UnsupportedTemplate)) throw error;
        gaps.add(`its template uses ${error.message}, which cannot be evaluated here`);
        return [];
      }
    }),
  );
  const wanted = objects.filter(({ annotations }) => annotations[`${OPERATOR_GROUP}/reconcile`] !== 'disabled');
  // An object that does not depend on the input comes out once for each input. The first one counts.
  return [...groupBy(wanted, ({ id }) => id).values()].flatMap(([first]) => first ?? []);
}

function templatesOf({ body, locator }: KubeObject): Template[] {
  const holders: Path[] = [['spec'], ...getList(body, 'spec', 'steps').map((_, step) => ['spec', 'steps', step])];
  return holders.flatMap((holder) => [
    ...getList(body, ...holder, 'resources').map((resource, position) => ({
      text: toYaml(resource),
      locator: { lineOf: (path: Path) => locator.lineOf([...holder, 'resources', position, ...path]) },
    })),
    {
      text: getString(body, ...holder, 'resourcesTemplate') ?? '',
      locator: { lineOf: () => locator.lineOf([...holder, 'resourcesTemplate']) },
    },
  ]);
}

function dialectFor(input: JsonObject, onMissingKey: Dialect['onMissingKey']): Dialect {
  const functions = { inputs: () => input, toYaml, mustToYaml: toYaml, slugify: onText((text = '') => slugify(text)) };
  return { delimiter: '<<', functions, onMissingKey };
}

function render({ text, locator }: Template, dialect: Dialect, set: KubeObject): KubeObject[] {
  const source = { file: set.source.file, line: locator.lineOf([]) };
  const output = executeTemplate(text, null, dialect);
  return parseDocuments(output).flatMap(({ value, error }) => {
    if (error && isPlaceholder(output)) throw new UnsupportedTemplate('a variable that is not known');
    if (error) throw new GenerationError('syntax', `its template does not give valid YAML: ${error.message}`);
    return createObject({ body: getRecord(value), source, locator, live: false }) ?? [];
  });
}

/** Whole words joined by hyphens, short enough for the value of a label. */
function slugify(text: string): string {
  if (isPlaceholder(text)) return text;
  const slug = (text.toLowerCase().match(/\w+/g) ?? []).join('-');
  return slug.length > 63 ? slug.slice(0, 64).replace(/-[^-]*$|.$/, '') : slug;
}
