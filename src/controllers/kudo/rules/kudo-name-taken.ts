import type { Resource } from '../../../graph/resource.js';
import { readManifestRef, type Index } from '../../../graph/object-index.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { isCredentialName } from '../../../model/credential-names.js';
import { parseDocuments } from '../../../loaders/embedded.js';
import { formatId, typeOf, type Ref } from '../../../model/id.js';
import { getStrings } from '../../../model/json.js';
import { append } from '../../../model/order.js';
import { nameOf } from '../../../model/words.js';
import { copyFor, inOneCluster, rivalOf } from '../../../graph/same-cluster.js';
import { isRun, parsedTemplates, listTasks } from '../packages.js';
import type { Action } from '../../../model/go-template.js';
import { effectiveValue, instanceManifests, type InstanceManifest } from '../instance-manifests.js';
import { LAST_APPLIED } from '../names.js';

/** Stands for a value that only a full rendering would give. */
const OPAQUE = 'x--opaque--x';

export const kudoNameTaken: Rule = {
  id: 'kudo-name-taken',
  severity: 'error',
  summary: 'An Instance would apply an object that belongs to something else',
  description:
    "An Apply task ends in `FATAL_ERROR` on an object that has annotations but not KUDO's own, as after `kubectl apply`. It adopts one without annotations, and takes over one from another Instance; those are warnings.",
  remedy: 'Put `{{ .Name }}` into the name in the template, or remove the other object.',
  *check({ index }) {
    const makers = new Map<string, Resource[]>();
    for (const instance of instanceManifests(index)) {
      const { object } = instance;
      for (const ref of appliedBy(instance, index)) {
        const id = formatId(ref);
        const found = copyFor(id, object, index);
        const rival = rivalOf(object, makers.get(id) ?? [], index);
        append(makers, id, object);
        const existing = found && inOneCluster(object, found, index) !== 'no' ? found : undefined;
        const clash = rival ? withInstance(rival.other) : withExisting(existing, object);
        if (clash)
          yield {
            ...clash,
            object,
            path: ['metadata', 'name'],
            key: id,
            message: `it applies ${nameOf(ref)}, ${clash.message}`,
          };
      }
    }
  },
};

type Clash = Pick<Report, 'message' | 'severity' | 'related'>;

function withInstance(other: Resource): Clash {
  return { severity: 'warning', related: [other], message: `and so does ${nameOf(other)}` };
}

function withExisting(found: Resource | undefined, instance: Resource): Clash | undefined {
  if (!found || found.labels['kudo.dev/instance'] === instance.name) return undefined;
  // A manifest is taken to be applied as kubectl does it, which leaves an annotation.
  const annotated = !found.live || Object.keys(found.annotations).length > 0;
  if (annotated && found.annotations[LAST_APPLIED] === undefined) return { message: 'which was not made by KUDO' };
  return { severity: 'warning', message: 'which exists already and would be taken over' };
}

/** The objects of the deploy plan whose kind and name can be read without running the templates. */
function appliedBy(instance: InstanceManifest, index: Index): Ref[] {
  const { pkg, object } = instance;
  const tasks = listTasks(pkg).filter((task) => task.kind === 'Apply' && isRun(task, pkg, 'deploy'));
  const names = new Set(tasks.flatMap(({ spec }) => getStrings(spec, 'resources')));
  return parsedTemplates(pkg, index).flatMap(([name, { actions }]) => {
    if (!names.has(name) || pkg.legacy) return [];
    return parseDocuments(renderUpToFirstBlock(pkg.templates?.get(name) ?? '', actions, instance)).flatMap(
      ({ value }) => {
        const ref = readManifestRef(value, '');
        if (!ref || `${typeOf(ref)}/${ref.name}`.includes(OPAQUE)) return [];
        return { ...ref, namespace: index.kinds.isNamespaced(typeOf(ref)) === false ? '' : object.namespace };
      },
    );
  });
}

/** The template up to its first block, since what follows may or may not be rendered. */
function renderUpToFirstBlock(source: string, actions: readonly Action[], instance: InstanceManifest): string {
  let result = '';
  let taken = 0;
  for (const action of actions) {
    result += source.slice(taken, action.start);
    if (/^(if|range|with|define|block)$/.test(action.words[0] ?? ''))
      return result.slice(0, result.lastIndexOf('\n') + 1);
    result += valueOf(action, instance);
    taken = action.end;
  }
  return result + source.slice(taken);
}

function valueOf({ words }: Action, instance: InstanceManifest): string {
  const [word = '', ...more] = words;
  if (words.length === 0) return '';
  if (more.length > 0) return OPAQUE;
  if (word === '.Name') return instance.object.name;
  if (word === '.Namespace') return instance.object.namespace;
  const name = /^\.Params\.(\w+)$/.exec(word)?.[1];
  const value = name === undefined || isCredentialName(name) ? undefined : effectiveValue(name, instance);
  return value !== undefined && /^[a-z0-9.-]+$/.test(value) ? value : OPAQUE;
}
