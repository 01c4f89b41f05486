import { installationsOf } from '../../../graph/installations.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule, Severity } from '../../../graph/rule.js';
import { formatPath } from '../../../model/json.js';
import { FUNCTIONS, FUNCTIONS_SINCE, METHODS } from '../cel-library.js';
import { IMAGES } from '../names.js';
import { isOlderThan, errorUnlessNewer } from '../versions.js';
import { graphsToCheck, metadataField, type Expression, type Field, type GraphNode } from '../resource-graph.js';

type ExpressionMistake = readonly [problem: string, severity?: Severity];

export const kroInvalidExpression: Rule = {
  id: 'kro-invalid-expression',
  severity: 'error',
  summary: 'An expression is not valid CEL, or calls a function that kro lacks',
  description:
    'kro reads everything between `${` and its balancing brace as CEL, shell variables included, and only double quotes hide a brace. One bad expression turns the definition Inactive.',
  remedy: 'Correct the expression. To pass `${VAR}` on to a shell, write `${"${VAR}"}`.',
  *check({ index }) {
    for (const [object, graph] of graphsToCheck(index)) {
      for (const { field, node } of graph.fields) {
        const problems = field.expressions.flatMap((expression) => [...problemsOf(expression, field, node, index)]);
        const [problem, severity] = field.nested ? ['has an unquoted ${ inside an expression'] : (problems[0] ?? []);
        if (problem !== undefined)
          yield { object, path: field.path, severity, message: `${formatPath(field.path)} ${problem}` };
      }
    }
  },
};

function* problemsOf(
  expression: Expression,
  field: Field,
  node: GraphNode | undefined,
  index: Index,
): Iterable<ExpressionMistake> {
  const { error, functions, methods, variables } = expression;
  if (error !== undefined) yield [field.secret ? 'is not valid CEL' : `is not valid CEL: ${error}`];
  // `math.abs(x)` is an unknown identifier, and is reported as one.
  const foreign = ['math', 'sets', 'regex', 'format'].some((name) => variables.has(name));
  const unknown =
    [...functions].find((name) => !FUNCTIONS.has(name)) ?? [...methods].find((name) => !METHODS.has(name) && !foreign);
  if (unknown !== undefined)
    yield [
      field.secret ? 'calls an unknown function' : `calls ${unknown}(), which kro does not have`,
      errorUnlessNewer(index),
    ];
  for (const [name, floor] of FUNCTIONS_SINCE) {
    if (methods.has(name) && isOlderThan(index, floor))
      yield [`calls ${name}(), which kro ${index.version('kro') ?? ''} does not have`];
  }
  if (functions.has('omit')) yield* omitProblems(field, node, index);
}

function* omitProblems(field: Field, node: GraphNode | undefined, index: Index): Iterable<ExpressionMistake> {
  const identity = node && metadataField(node, 'name') === field;
  if (field.place !== 'template' || identity) yield ["calls omit(), which is only for a template's optional fields"];
  else if (isOlderThan(index, '0.9')) yield ['calls omit(), which needs kro 0.9'];
  else {
    const running = [index, index.cluster].flatMap((each) =>
      each ? IMAGES.flatMap((image) => installationsOf(image, each)) : [],
    );
    if (running.some(({ args }) => args.some((arg) => arg.includes('CELOmitFunction=true')))) return;
    yield [
      'calls omit(), which needs the feature gate CELOmitFunction, off by default',
      running.length > 0 ? 'error' : 'warning',
    ];
  }
}
