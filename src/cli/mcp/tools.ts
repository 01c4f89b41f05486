// The tools that `ownergraph mcp` offers. Each is a command line, so an assistant gets the answers that a person does.
// No parameter is a path: the commands can only see the capture that the server holds.
import * as z from 'zod';

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly parameters: z.ZodObject;
  /** The arguments after `ownergraph`, for parameters that have been validated. */
  toArguments(parameters: Record<string, unknown>): string[];
}

type Flags = Record<string, string | number | boolean | undefined>;

/** Values are attached with `=`, and names come after `--`, so that no parameter can become an option. */
function commandLine(command: string, flags: Flags, names: readonly (string | undefined)[] = []): string[] {
  const options = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : value === true ? `--${name}` : `--${name}=${value}`,
  );
  return [command, ...options, '--', ...names.filter((name) => name !== undefined)];
}

function tool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  toArguments: (parameters: z.infer<z.ZodObject<Shape>>) => string[],
): Tool {
  return { name, description, parameters: z.object(shape), toArguments };
}

const optionalText = (description: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(description);
const object = z.string().describe('An id from another answer, kind/name, or kind/namespace/name, such as deploy/api');
const namespace = optionalText('Only this namespace');

export const TOOLS: readonly Tool[] = [
  tool(
    'diagnose',
    'Questions about the whole cluster. Start here.',
    {
      question: z
        .enum(['doctor', 'check', 'risks'])
        .default('doctor')
        .describe(
          'doctor: what the capture holds, what is wrong and why. check: every finding, with its remedy. ' +
            'risks: every volume, database and external resource, with what would destroy it and its backup.',
        ),
      namespace: optionalText('For doctor: only the causes in this namespace'),
      all: z.boolean().optional().describe('For doctor and risks: every entry in full, instead of the first screen'),
    },
    ({ question, namespace, all }) => commandLine(question, { namespace, all }),
  ),
  tool(
    'list_objects',
    'Lists objects with their owners and health. With a manager, it also says what that field manager is.',
    {
      kind: optionalText('Kinds as kubectl names them, separated by commas'),
      namespace,
      selector: optionalText('A label selector, such as app=web'),
      owner: optionalText('A system anywhere in the chain of owners, such as kro, crossplane, flux, argocd or helm'),
      manager: optionalText('A field manager that wrote the object, such as kro.run/applyset. * stands for any text'),
      unowned: z.boolean().optional().describe('Only objects that have no owner'),
    },
    ({ kind, namespace, selector, owner, manager, unowned }) =>
      commandLine('map', { kind, namespace, selector, owner, manager, unowned }),
  ),
  tool(
    'inspect_object',
    'Questions about one object.',
    {
      object,
      namespace,
      view: z
        .enum(['explain', 'trace', 'tree', 'blame', 'get', 'logs'])
        .default('explain')
        .describe(
          'explain: what it is, and its owner, health, drift and last writer. ' +
            'trace: its owners up to Git, the definitions that produced it, and its credentials. ' +
            'tree: everything that it owns. blame: which field manager wrote each field. ' +
            'get: the object itself. logs: the end of the log of a Pod or a workload.',
        ),
      field: optionalText('For blame: only fields whose path holds this text'),
      container: optionalText('For logs: the container'),
      previous: z.boolean().optional().describe('For logs: the run before the last restart'),
      tail: z.number().int().min(-1).default(100).describe('For logs: how many lines, or -1 for all'),
    },
    ({ object, namespace, view, field, container, previous, tail }) =>
      commandLine(
        view,
        { namespace, ...(view === 'blame' && { field }), ...(view === 'logs' && { container, previous, tail }) },
        [object],
      ),
  ),
  tool(
    'timeline',
    'What happened, in order, to an object and what it owns, or to everything.',
    {
      object: object.optional(),
      namespace,
      since: optionalText('A time in RFC 3339, or a duration before the capture, such as 10m'),
      until: optionalText('The end of the period, written like since'),
      only: z.enum(['warnings', 'changes', 'warnings,changes']).optional().describe('Leaves routine activity out'),
    },
    ({ object, namespace, since, until, only }) => commandLine('timeline', { namespace, since, until, only }, [object]),
  ),
  tool(
    'deletion_impact',
    'Predicts what deleting objects would remove, leave behind, hang on or destroy. It deletes nothing.',
    {
      objects: z.array(object).min(1),
      namespace,
      cascade: z.enum(['background', 'foreground', 'orphan']).optional().describe('As in kubectl delete'),
    },
    ({ objects, namespace, cascade }) => commandLine('impact', { namespace, cascade }, objects),
  ),
  tool(
    'postmortem',
    'Who deleted what, what went with it, and what data was destroyed. It knows most if the server was started with --before and --audit.',
    { object: object.optional(), namespace, all: z.boolean().optional().describe('Tell every incident in full') },
    ({ object, namespace, all }) => commandLine('postmortem', { namespace, all }, [object]),
  ),
];
