// Chart values have no schema, so a change to those of a chart that was not rendered is read by the usual field names.
// Most such changes set an image or an option. This finds the few that remove, rename or switch off a part.
import { parseDocuments } from '../../../loaders/embedded.js';
import { formatPath, getField, getRecord, getString, isRecord } from '../../../model/json.js';
import type { Json, JsonObject, Path } from '../../../model/json.js';
import { claimsInValues } from '../../../model/storage-requests.js';
import { mayHoldData } from './templates.js';

const SWITCH = /^(enabled?|create|install(ed)?|deploy)$/;
const RELEASE_NAME = /^(fullnameOverride|nameOverride|namespaceOverride|releaseName)$/;
/** Where an entry of an app-of-apps chart is deployed, and under which name. */
const ENTRY_PLACE = /^(name|namespace|targetNamespace|destinationNamespace|releaseName|chart|server)$/;
/** Parts of a chart that keep data, however deep in the values they are. */
const DATA_PART =
  /persist|storage$|^pvcs?$|database|^(db|crds?|etcd|solr|loki|vault|consul|nats|prometheus|grafana)$|postgres|cnpg|mysql|maria|mongo|redis|valkey|minio|(elastic|open)search|kafka|rabbitmq|zookeeper|cassandra|clickhouse|influx/i;
/** Parts of a chart that are made again from the values alone, and settings that are no part at all. */
const STATELESS_PART =
  /ingress|routes?$|gateway|^service$|monitor|metrics|exporter|rules?$|alerts$|dashboards?$|probes?$|autoscal|^(hpa|vpa|pdb|tls|ssl|cors|debug|tests?|auth|oauth2?|oidc|ldap|sso)$|disruption|rbac|serviceaccount|polic(y|ies)$|securitycontext|^(extra)?env|annotations$|labels$|selector$|tolerations$|affinity$|^resources$|^images?$|secrets?$|config(map)?s?$|jobs?$|^cron|webhook|certificate|features?|^log(s|ging)$|tracing|telemetry|^ignoreDifferences$|^syncOptions$|parameters$/i;
/** Keys under which each entry is something that is deployed. */
const DEPLOYED_LIST =
  /(apps|applications|applicationsets|services|releases|charts|addons|tenants|namespaces|clusters)$/i;
const DEEPEST = 12;

/** Reads a values file, even one that is a template itself, as helmfile's are. */
export function parseValues(text: string | undefined): JsonObject {
  const parse = (source: string): JsonObject => getRecord(parseDocuments(source)[0]?.value);
  const values = parse(text ?? '');
  if (Object.keys(values).length > 0 || !text?.includes('{{')) return values;
  return parse(text.replace(/^[ \t]*\{\{.*\}\}[ \t]*$/gm, '').replace(/\{\{.*\}\}/g, 'x'));
}

/** Whether the values of a chart whose templates are not at hand list deployers, as those of argocd-apps do. */
export function listsDeployers(values: JsonObject): boolean {
  const isDeployer = (entry: Json | undefined): boolean =>
    ['source', 'sources', 'generators', 'chart', 'repoURL'].some((field) => field in getRecord(entry));
  return Object.entries(values).some(
    ([key, value]) => DEPLOYED_LIST.test(key) && [...entriesOf(value).values()].some(isDeployer),
  );
}

/** Returns clauses such as `switches off postgresql`. In an app-of-apps chart, each entry stands for an application. */
export function findValueRisks(before: JsonObject, after: JsonObject, isAppOfApps: boolean): string[] {
  const risks = compare(before, after, [], isAppOfApps);
  if (risks.length > 0) return risks;
  // A claim is known by its keys alone, because the items of a list shift when one is added.
  const keysOf = (path: Path): string => formatPath(path.filter((step) => typeof step === 'string'));
  const remaining = new Set(claimsInValues(after).map(({ path }) => keysOf(path)));
  return claimsInValues(before)
    .filter(({ path, onUninstall }) => onUninstall === 'deleted' && !remaining.has(keysOf(path)))
    .map(({ path }) => `removes the request for a volume at ${formatPath(path)}`);
}

function compare(before: Json | undefined, after: Json | undefined, path: string[], isAppOfApps: boolean): string[] {
  if (path.length > DEEPEST || before === after) return [];
  const key = path.at(-1) ?? '';
  const isEntry = isAppOfApps && isEntryPath(path);
  const place = formatPath(path);
  const kind = getString(before, 'apiVersion') === undefined ? undefined : getString(before, 'kind');
  if (isEntry && before === true && after !== true) return [`switches off ${place}`];
  if (before !== undefined && (after ?? null) === null) {
    // Any other list of plain values holds settings, which may be credentials and must not be quoted.
    const isListed = before === key && DEPLOYED_LIST.test(path.at(-2) ?? '');
    if (isEntry && (isListed || isRecord(before)) && !isOff(before)) return [`removes the entry ${place}`];
    if (kind !== undefined && mayHoldData(kind)) return [`removes the ${kind} at ${place}`];
  }
  // An absent switch has the chart's default, which is not known.
  const isTurnedOff = isOff(after) || (after !== true && isOn(before) && !isOn(after));
  const isPart = isEntry || DATA_PART.test(key) || (path.length === 1 && isOff(after));
  if (
    isTurnedOff &&
    !isOff(before) &&
    isPart &&
    !path.slice(isEntry ? 0 : -1).some((step) => STATELESS_PART.test(step))
  )
    return [`switches off ${place}`];
  if (isOff(before)) return [];

  const [old, next] = [entriesOf(before), entriesOf(after)];
  const keys = before === undefined && isEntry ? [] : [...new Set([...old.keys(), ...next.keys()])];
  return keys.flatMap((inner) => {
    const [was, is] = [old.get(inner), next.get(inner)];
    const namesPart = RELEASE_NAME.test(inner) && (path.length <= 1 || DATA_PART.test(key));
    const isRenamed = (namesPart || (isEntry && ENTRY_PLACE.test(inner))) && !isRecord(was ?? is);
    if (isRenamed && (was ?? '') !== (is ?? '')) return `changes the name at ${formatPath([...path, inner])}`;
    return compare(was, is, [...path, inner], isAppOfApps);
  });
}

function isEntryPath(path: readonly string[]): boolean {
  const parent = path.at(-2) ?? '';
  if (DEPLOYED_LIST.test(parent)) return !path.slice(0, -2).some((step) => STATELESS_PART.test(step));
  return path.length > 0 && path.length <= 2 && path[0] !== 'global' && !path.some((step) => STATELESS_PART.test(step));
}

/** The fields of a map, or the items of a list by their names. */
function entriesOf(value: Json | undefined): Map<string, Json | undefined> {
  if (!Array.isArray(value)) return new Map(Object.entries(getRecord(value)));
  const nameOf = (item: Json, position: number): string =>
    getString(item) ??
    [['name'], ['metadata', 'name'], ['id'], ['app'], ['path']]
      .map((field) => getString(item, ...field))
      .find(Boolean) ??
    String(position);
  return new Map(value.map((item, position) => [nameOf(item, position), item]));
}

function isOff(value: Json | undefined): boolean {
  return hasSwitch(value, false) || getField(value, 'disabled') === true;
}

function isOn(value: Json | undefined): boolean {
  return hasSwitch(value, true);
}

function hasSwitch(value: Json | undefined, state: boolean): boolean {
  return Object.entries(getRecord(value)).some(([key, each]) => SWITCH.test(key) && each === state);
}
