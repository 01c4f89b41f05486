// Reads API types from Go source. The .proto files lack the `json` tags, which say how a value is written as JSON.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const META = 'k8s.io/apimachinery/pkg/apis/meta/v1';
const PLAIN = {
  string: 'string',
  bool: 'boolean',
  int: 'integer',
  int32: 'integer',
  int64: 'integer',
  uint32: 'integer',
  uint64: 'integer',
  float64: 'any',
  'time.Duration': 'integer',
  '[]byte': 'bytes',
  [`${META}.Time`]: 'time',
  [`${META}.MicroTime`]: 'microtime',
  [`${META}.Duration`]: 'duration',
  [`${META}.FieldsV1`]: 'json',
  'k8s.io/apimachinery/pkg/api/resource.Quantity': 'quantity',
  'k8s.io/apimachinery/pkg/runtime.RawExtension': 'json',
  'k8s.io/apimachinery/pkg/types.NodeName': 'string',
  'k8s.io/apimachinery/pkg/types.UID': 'string',
  'k8s.io/apimachinery/pkg/util/intstr.IntOrString': 'int-or-string',
  // A CRD's schema has rules of its own, and CRDs are stored as JSON.
  'k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1.JSONSchemaProps': 'any',
  'k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1beta1.JSONSchemaProps': 'any',
};

/** `folderOf` finds a package on disk, and `addType` names a list of fields in the table. */
export function createGoReader({ folderOf, addType, isRequired }) {
  const packages = new Map();
  const declarationsOf = (path) => packages.get(path) ?? packages.set(path, readPackage(folderOf(path))).get(path);
  const visiting = new Set();

  function resolve(written, path, imports) {
    const text = written.replace(/^\*/, '');
    if (PLAIN[text]) return PLAIN[text];
    if (text.startsWith('[]')) return `[]${resolve(text.slice(2), path, imports)}`;
    if (text.startsWith('map[')) return `{}${resolve(text.slice(text.indexOf(']') + 1), path, imports)}`;
    const [alias, name] = text.split('.');
    return name ? named(imports.get(alias) ?? alias, name) : named(path, alias);
  }

  function named(path, name) {
    const id = `${path}.${name}`;
    if (PLAIN[id]) return PLAIN[id];
    if (visiting.has(id)) return 'any';
    const { body, underlying, comment, imports } = declarationsOf(path).get(name);
    if (underlying) {
      const type = resolve(underlying, path, imports);
      // In protobuf, such a list or map is the only field of a message.
      const isWrapped = comment.includes('+protobuf.nullable=true');
      return isWrapped ? addType(name, [{ name: 'items', type, number: 1, flags: ['whole'] }]) : type;
    }
    visiting.add(id);
    const fields = [...body.matchAll(/((?:^\t\/\/.*\n)*)^\t(?:(\w+) +)?(\S+) +`(.*)`/gm)].flatMap(
      ([, markers, goName, goType, tags]) =>
        goType.endsWith('TypeMeta') || tags.includes('json:"-"')
          ? []
          : readField({ markers, goName, goType, tags }, resolve(goType, path, imports), (field) =>
              isRequired(path, `${name}.${field}`),
            ),
    );
    visiting.delete(id);
    return addType(name, fields);
  }

  /** The kinds of a package, as pairs of the kind and its type. */
  return (path) =>
    [...declarationsOf(path)]
      .filter(([, { body }]) => /TypeMeta +`/.test(body) && /ObjectMeta +`json:"metadata/.test(body))
      .map(([name]) => [name, named(path, name)]);
}

function readField({ markers, goName, goType, tags }, type, isRequired) {
  const tag = (key) => new RegExp(`${key}:"([^"]*)"`).exec(tags)?.[1].split(',') ?? [];
  const [jsonName, ...options] = tag('json');
  const omitsEmpty = options.includes('omitempty');
  const listKeys = [...markers.matchAll(/\+listMapKey=(\w+)/g)].map(([, key]) => key);
  const [mergeKey] = tag('patchMergeKey');
  const flags = [
    !jsonName && !goName && 'inline',
    (goType.startsWith('*') || !omitsEmpty) && 'keep',
    isRequired(jsonName) && 'required',
    tag('patchStrategy').includes('merge') && `merge=${(listKeys.length > 1 ? listKeys : [mergeKey]).join('+')}`,
  ];
  return { name: jsonName || goName || 'inline', type, number: tag('protobuf')[1] ?? 0, flags: flags.filter(Boolean) };
}

function readPackage(folder) {
  const declarations = new Map();
  for (const file of readdirSync(folder).filter((name) => /(?<!_test|\.pb)\.go$/.test(name))) {
    const text = readFileSync(join(folder, file), 'utf8');
    const imports = new Map(
      [...text.matchAll(/^(?:\t|import )(?:(\w+) )?"(.*)"$/gm)].map(([, alias, path]) => [
        alias ?? path.split('/').at(-1),
        path,
      ]),
    );
    const pattern = /((?:^\/\/.*\n)*)^type (\w+) (?:struct ?\{(\}|[^]*?^\})|(?:= )?(\S+))/gm;
    for (const [, comment, name, body = '', underlying] of text.matchAll(pattern))
      declarations.set(name, { comment, body, underlying, imports });
  }
  return declarations;
}
