import { caveat, finalizer, type DeletionFact } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { readManifestRef } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { listed, nameOf } from '../../model/words.js';
import { DELETE_HOOKS, hooksReplacedBy, planUninstall } from '../shared/helm-actions.js';
import { membersOf } from '../shared/helm-contents.js';
import { manifestProof, revisionsOf } from '../shared/helm-releases.js';
import { helmCommand } from './command.js';

/** Deleting a release stands for `helm uninstall`, which does not wait for the objects to go. */
export function deletionOfRelease(release: Resource, graph: Graph): DeletionFact[] {
  const revisions = revisionsOf(release);
  const { removals, kept } = planUninstall(release, graph);
  const records = revisions.map(({ record }) => ({ object: record, because: 'Helm uninstall deletes the records' }));
  const facts: DeletionFact[] = [
    finalizer('helm uninstall', { implicit: true, steps: [[...records, ...removals]] }),
    ...kept,
    ...hooksReplacedBy('install', release, graph.index),
  ];
  if (release.derived && !membersOf(release, graph.index)) {
    facts.push(
      caveat(`The record of ${nameOf(release)} could not be read, so its objects are known only by their annotations.`),
    );
  }
  return [...facts, ...deleteHooksOf(release)];
}

/** A hook can run any program. That of a storage chart, for one, may well delete every volume. */
function deleteHooksOf(release: Resource): DeletionFact[] {
  const [latest] = revisionsOf(release);
  const programs = (latest?.contents()?.hooks ?? [])
    .filter(({ events }) => events.includes('pre-delete') || events.includes('post-delete'))
    .flatMap(({ manifest }) => readManifestRef(manifest, release.namespace) ?? [])
    .filter(({ kind }) => kind === 'Job' || kind === 'Pod');
  if (!latest || latest.status === 'uninstalled' || programs.length === 0) return [];
  return [
    finalizer(DELETE_HOOKS, { implicit: true }),
    {
      is: 'unknown-loss',
      finalizer: DELETE_HOOKS,
      because: `uninstalling it runs the delete hook ${listed(programs.map(nameOf))}, which may delete anything`,
      proof: manifestProof(latest, 'lists a delete hook'),
      remedy: {
        text: 'Uninstall without hooks, or first read what the hook does:',
        command: helmCommand('get hooks', latest),
      },
    },
  ];
}
