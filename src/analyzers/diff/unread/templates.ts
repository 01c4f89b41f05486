// What the text of a template shows about the objects that it makes, without rendering it.
import { BUILT_IN_KINDS } from '../../../model/kinds.js';

const BUILT_IN_WITH_DATA = /^(PersistentVolume(Claim)?|StatefulSet|Namespace|CustomResourceDefinition)$/;
/** Families of custom resources that only configure something, and are made again from their manifests. */
const CONFIGURATION =
  /(Monitor|Rules?|Route(TCP|UDP)?|Policy|Secret|SecretStore|Certificate|Issuer|Binding|Role|Dashboard|Datasource|Config|Configuration|Autoscaler|Scaled(Object|Job)|Middleware|Service|Ingress|Gateway|Probe|Template|Workflow|Class|Grant|Filter|Authentication|Rollout|Kustomize|Component)$/;
const DEPLOYER = /^(Application(Set)?|Kustomization|HelmRelease|HelmChart|ResourceSet|GitRepo)$/;

export const NOT_PARSED = {
  reason: 'it is a template, or could not be parsed',
  remedy: 'Render both sides, and compare the output.',
};

/** A kind that is not known to be mere configuration may be a database, a bucket or a deployer. */
export function mayHoldData(kind: string): boolean {
  if (BUILT_IN_WITH_DATA.test(kind)) return true;
  return !CONFIGURATION.test(kind) && !BUILT_IN_KINDS.some((known) => known.kind === kind);
}

interface TemplateObject {
  readonly kind: string;
  /** Its name and namespace as they are written, with the conditions and loops that stand before it. */
  readonly identity: string;
}

function listObjects(text: string): TemplateObject[] {
  return text.split(/^---.*$/m).flatMap((part) => {
    const match = /^kind: *["']?(\w+|\{\{.*)/m.exec(part);
    if (match?.[1] === undefined || !/^apiVersion:/m.test(part) || /^apiVersion:.*config\.k8s\.io/m.test(part))
      return [];
    const conditions = part.slice(0, match.index).match(/\{[{%]-? *(if|range|for)\b.*/g) ?? [];
    const metadata = part.slice(Math.max(0, part.search(/^metadata:/m)));
    const names = ['name', 'namespace'].map((field) => new RegExp(`^ {1,4}${field}:.*`, 'm').exec(metadata)?.[0]);
    return {
      kind: match[1],
      identity: [match[1], ...conditions, ...names].join().replace(/[\s"']|(?<=\{)-|-(?=\})/g, ''),
    };
  });
}

export function makesObjects(text: string): boolean {
  return listObjects(text).length > 0;
}

export function makesDeployers(text: string): boolean {
  return listObjects(text).some(({ kind }) => DEPLOYER.test(kind));
}

export function identitiesIn(texts: readonly string[]): ReadonlySet<string> {
  return new Set(texts.flatMap(listObjects).map(({ identity }) => identity));
}

/** `remaining` has the objects of every file that those of this one could have moved to. */
export function findTemplateRisks(before: string, remaining: ReadonlySet<string>): string[] {
  return listObjects(before)
    .filter(({ kind, identity }) => mayHoldData(kind) && !remaining.has(identity))
    .map(({ kind }) => `removes or renames a template of the kind ${kind}, or changes when it applies`);
}
