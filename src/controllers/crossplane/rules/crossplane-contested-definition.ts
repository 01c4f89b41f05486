// See errEstablishControl in internal/controller/pkg/revision/reconciler.go.
import { causes } from '../../../graph/causes.js';
import type { Graph } from '../../../graph/graph.js';
import { refTo } from '../../../graph/object-index.js';
import { referencesOf } from '../../../graph/owner-references.js';
import { isGone, type Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { CRD } from '../../../model/kind-table.js';
import type { Remedy } from '../../../model/remedy.js';
import { kubectlTarget, nameOf, shellWord } from '../../../model/words.js';
import { XRD } from '../names.js';

const GROUP = 'pkg.crossplane.io';
const CONTEST = /cannot establish control of object: (\S+) is already controlled by (\w+) (\S+) \(UID ([^)]+)\)/;

export const crossplaneContestedDefinition: Rule = {
  id: 'crossplane-contested-definition',
  severity: 'error',
  about: 'failure',
  urgency: 'platform',
  summary: 'A package cannot take control of a definition that another package revision holds',
  description:
    'Two packages bring the same CRD, XRD or Composition, as when a provider is installed a second time from another registry. Or the revision that held it was replaced, and the definition still names it. The new revision never becomes healthy.',
  remedy:
    'Keep one package, and change its `spec.package` to move it. Deleting the package that holds a CRD deletes that CRD and all its objects.',
  *check(graph) {
    for (const kind of ['ProviderRevision', 'ConfigurationRevision', 'FunctionRevision'])
      for (const revision of graph.index.ofType(`${kind}.${GROUP}`)) yield* findContest(revision, graph);
  },
};

function findContest(revision: Resource, graph: Graph): Report[] {
  const { index } = graph;
  const { message = '', proof } = graph.healthOf(revision);
  const [error, name = '', kind = '', holderName = '', uid] = CONTEST.exec(message) ?? [];
  if (error === undefined) return [];
  const holder = index.resolve(refTo(`${kind}.${GROUP}`, '', holderName), revision, { uid });
  const definition =
    index.named(name).find((each) => referencesOf(each).some((reference) => reference.uid === uid)) ??
    index.resolve(refTo(revision.kind === 'ConfigurationRevision' ? XRD : CRD, '', name), revision);
  const holds = isGone(holder)
    ? `still names an earlier ${nameOf(holder)}, which is gone, as its controller`
    : `is controlled by ${nameOf(holder)}`;
  return [
    {
      object: revision,
      path: proof?.path,
      message: `${nameOf(revision)} cannot be installed, because ${nameOf(definition)} ${holds}.`,
      related: isGone(holder) ? [definition] : [definition, holder],
      remedy: isGone(holder) ? removeStaleReference(definition, uid) : keepOnePackage(revision, holder, graph),
      cause: [causes.health(revision), ...(isGone(holder) ? [causes.absence(holder)] : [])],
      summarizes: true,
      key: '',
    },
  ];
}

function removeStaleReference(definition: Resource, uid: string | undefined): Remedy {
  const position = referencesOf(definition).find((reference) => reference.uid === uid)?.path[2];
  const text = `Remove the stale ownerReference from ${nameOf(definition)}, and from each other definition of the package. Do not delete the definition, because its objects go with it`;
  if (position === undefined) return `${text}.`;
  const path = `/metadata/ownerReferences/${position}`;
  const patch = JSON.stringify([
    { op: 'test', path: `${path}/uid`, value: uid },
    { op: 'remove', path },
  ]);
  return { text: `${text}:`, command: `kubectl patch ${kubectlTarget(definition)} --type json -p ${shellWord(patch)}` };
}

function keepOnePackage(revision: Resource, holder: Resource, graph: Graph): Remedy {
  const packageOf = (each: Resource): string => nameOf(graph.ownerOf(each)?.owner ?? each);
  const [newer, older] = [packageOf(revision), packageOf(holder)];
  if (newer === older) return `Set spec.desiredState of ${nameOf(holder)} to Inactive, so that it gives up control.`;
  return [
    { text: `Delete ${newer}. To move to its source, change spec.package of ${older} instead.` },
    { text: `Do not delete ${older}: its definitions, and all their objects, go with it.` },
  ];
}
