// A parameter that a template puts into a field which cannot be updated. The plan's step then fails, and KUDO retries it
// for ever. See pkg/engine/workflow/engine.go.
import type { UpdateError } from '../../../graph/change-facts.js';
import type { Resource } from '../../../graph/resource.js';
import { getField, getList, getString } from '../../../model/json.js';
import { unique } from '../../../model/order.js';
import { IMMUTABLE } from '../../shared/immutable-fields.js';
import { isRun, listTasks, readOperatorVersion } from '../packages.js';
import { asParameterValue } from '../parameter-values.js';
import { listTemplateObjects, type TemplateObject } from '../templates.js';
import type { InstanceState, Request } from './admission.js';

/** `children` are the live objects of the Instance, if there is a capture. */
export function findUnfinishablePlan(
  plan: string,
  { old, next }: Request,
  version: Resource,
  children: readonly Resource[] | undefined,
): UpdateError[] {
  const pkg = readOperatorVersion(version);
  const objectsOf = (...kinds: string[]): TemplateObject[] =>
    listTemplateObjects(
      listTasks(pkg).filter((task) => kinds.includes(task.kind ?? '') && isRun(task, pkg, plan)),
      pkg,
    );
  // A plan may delete an object in one step, in order to create it again in the next.
  const deleted = objectsOf('Delete').map(({ file }) => file);
  return objectsOf('Apply', 'Toggle').flatMap(({ file, text, type = '', kind = '' }) => {
    const existing = children?.filter((child) => child.type === type);
    if (deleted.includes(file) || (existing?.length === 0 && children?.length !== 0)) return [];
    const uses = findParameterUses(text).filter(({ name }) => valueOf(name, old) !== valueOf(name, next));
    // With a new name it is another object, which is created and not updated.
    if (uses.some(({ field }) => field === 'metadata.name.')) return [];
    return (IMMUTABLE.get(type) ?? []).flatMap((entry) => {
      const [immutable = ''] = entry.split('=');
      const names = unique(uses.filter(({ field }) => field.startsWith(`${immutable}.`)).map(({ name }) => name));
      return names.map((name): UpdateError => ({
        is: 'ineffective',
        path: ['spec', 'parameters', name],
        key: `${name} ${file} ${immutable}`,
        message: `plan ${plan} will never finish, because ${file} puts ${name} into ${immutable} of a ${kind}, which cannot be changed. KUDO retries the step for ever, and refuses upgrades until then`,
        remedy: `Keep ${name} as it is. To change it, delete the ${kind} with --cascade=orphan once the plan has started, so that the plan creates it again.`,
        related: existing,
      }));
    });
  });
}

function valueOf(name: string, { parameters, version }: InstanceState): string {
  const declared = getList(version, 'parameters').find((each) => getString(each, 'name') === name);
  return parameters.get(name) ?? asParameterValue(getField(declared, 'default') ?? '');
}

/**
 * Each parameter that a line of the template prints, with the keys above that line, as `spec.serviceName.`. The keys
 * are told by their indentation, because a template is not YAML until it is rendered.
 */
function findParameterUses(template: string): { name: string; field: string }[] {
  const open: { indent: number; key: string }[] = [];
  return template.split('\n').flatMap((line) => {
    const [, lead, key] = /^([ -]*)([\w./-]+):(?:\s|$)/.exec(line) ?? [];
    if (lead === undefined || key === undefined) return [];
    while ((open.at(-1)?.indent ?? -1) >= lead.length) open.pop();
    open.push({ indent: lead.length, key });
    const field = open.map((each) => `${each.key}.`).join('');
    return [...line.matchAll(/\.Params\.(\w+)/g)].map(([, name = '']) => ({ name, field }));
  });
}
