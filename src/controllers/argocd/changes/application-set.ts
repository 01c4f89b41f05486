import { drop, type Consequence, type Merge, type Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import { proof } from '../../../model/evidence.js';
import type { Resource } from '../../../graph/resource.js';
import { getField, getList, getString } from '../../../model/json.js';
import { listed, nameOf } from '../../../model/words.js';
import { changesField } from '../../shared/applying.js';
import { APPLICATION } from '../application.js';

const GENERATORS = ['spec', 'generators'];
const NAME = ['spec', 'template', 'metadata', 'name'];

/** The names of its Applications. Only plain list generators, and plain variables, can be worked out offline. */
function namesFrom({ body }: Resource): string[] | undefined {
  const generators = getList(body, ...GENERATORS);
  const isPlain = generators.every(
    (each) =>
      Array.isArray(getField(each, 'list', 'elements')) &&
      !getField(each, 'selector') &&
      !getField(each, 'list', 'template') &&
      !getField(each, 'list', 'elementsYaml'),
  );
  const names = generators
    .flatMap((each) => getList(each, 'list', 'elements'))
    .map((element) =>
      (getString(body, ...NAME) ?? '').replace(
        /\{\{ *\.?([\w.-]+) *\}\}/g,
        (whole, key: string) => getString(element, key) ?? getString(element, ...key.split('.')) ?? whole,
      ),
    );
  return isPlain && !names.some((name) => name.includes('{{')) ? names : undefined;
}

export function applicationSetConsequences(edit: Update, { cluster }: Merge): Consequence[] {
  const { before, after, live } = edit;
  const old = before ?? live;
  const path = [GENERATORS, NAME].find((each) => changesField(edit, each));
  if (!old || !path) return [];
  const [was, is] = [namesFrom(old), namesFrom(after)];
  if (!is)
    return [caveat(`The generators of ${nameOf(after)} are not run, so the Applications that it drops are not known.`)];
  if (!live || !cluster) {
    const dropped = was?.filter((name) => !is.includes(name)) ?? [];
    if (dropped.length === 0) return [];
    const message = `it no longer generates ${listed(dropped)}, which by default is deleted with all that it applied`;
    return [{ is: 'breaking', path, message, severity: 'warning', remedy: 'Pass --cluster to see what is deleted.' }];
  }
  // The controller heeds this policy only if it is started so.
  const spares = /^create-(only|update)$/.test(getString(after.body, 'spec', 'syncPolicy', 'applicationsSync') ?? '');
  const because = `${nameOf(after)} no longer generates it`;
  return cluster
    .childrenOf(live)
    .filter(({ type, name }) => type === APPLICATION && !is.includes(name))
    .map((node) =>
      drop(node, live, { fate: spares ? 'maybe' : 'deleted', because, proof: proof(after, path, 'leaves it out') }),
    );
}
