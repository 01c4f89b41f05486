// What a file's name says. It decides only for files met in a folder or an archive: one that the user names is always read.

/**
 * `data` is parsed, `maybe` only if it starts like Kubernetes objects, an audit log or an archive, `audit` only if it
 * starts like an audit log, and `other` is left unread.
 */
export type Role = 'data' | 'maybe' | 'audit' | 'other';

const COMPRESSION = /\.(?:gz|xz|zstd?|bz2)$/i;
const DATA = /\.(?:ya?ml|kyaml|json|jsonl|ndjson|tar|tgz|txz|tzst|zip|7z)$/i;
const PLAIN = /^[^.]*$|\.(?:txt|text|out|dump|dat)$/i;
// k3s and RKE2 name a snapshot after the node, whose name may have dots.
const ETCD_SNAPSHOT = /\.(?:db|snap|snapshot)$|^(?:etcd-snapshot|on-demand)-/i;
// OpenShift saves the control plane's keys and static Pods beside each etcd snapshot.
const CONTROL_PLANE_FILES = /^static_kuberesources_/;
const LOG = /(?:^|[-_.])logs?(?:\.txt)?$/i;
/** Rotation adds a number or a time, before or after the ending. */
const AUDIT_LOG = /audit.*log(?:[-.][\d.-]+|\.txt)?$/i;
const TOOL_FOLDER = /(?:^|\/)(?:\.git|\.hg|\.svn|\.terraform|node_modules|__MACOSX)(?:\/|$)/;
const TEMPLATE = /(?:^|\/)templates\/.*\.(?:ya?ml|json|tpl|txt|gotmpl)$/;
const STAMP = /^(?:timestamp|collected\.timestamp)$/;
export const KUSTOMIZATION = /^(?:kustomization\.ya?ml|Kustomization)$/;
export const VALUES = /^(?:.*[-_.])?values(?:[-_.].*)?\.(?:ya?ml|json)$/;
export const FLEET_OPTIONS = /^fleet\.ya?ml$/;
export const PACKAGE_PART = /^(?:Chart\.ya?ml|requirements\.yaml|operator\.yaml|params\.yaml)$/;

export function baseName(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

export function roleOf(file: string): Role {
  const base = baseName(file).replace(COMPRESSION, '');
  // macOS keeps a file's attributes in a second file whose name starts with `._`.
  if (base.startsWith('._') || CONTROL_PLANE_FILES.test(base)) return 'other';
  if (DATA.test(base) || KUSTOMIZATION.test(base)) return 'data';
  if ((PLAIN.test(base) && !LOG.test(base)) || keepsText(file) || ETCD_SNAPSHOT.test(base)) return 'maybe';
  return AUDIT_LOG.test(file.replace(COMPRESSION, '')) ? 'audit' : 'other';
}

export function isInToolFolder(path: string): boolean {
  return TOOL_FOLDER.test(path);
}

export function mayBeLog(file: string): boolean {
  return /\.log(?:\.gz|\.1)?$|\/logs\.txt$/.test(file);
}

export function mayBeTemplate(file: string): boolean {
  return TEMPLATE.test(file);
}

/** Whether the text itself may be wanted, as an attachment or a bundle's stamp. */
export function keepsText(file: string): boolean {
  const base = baseName(file);
  return (
    mayBeTemplate(file) ||
    [STAMP, KUSTOMIZATION, VALUES, FLEET_OPTIONS, PACKAGE_PART].some((pattern) => pattern.test(base))
  );
}

/** The folders that hold a file, nearest first, each with a trailing slash. For a relative path the last is empty. */
export function listFolders(file: string): string[] {
  const folders: string[] = [];
  for (let end = file.lastIndexOf('/'); end >= 0; end = end === 0 ? -1 : file.lastIndexOf('/', end - 1)) {
    folders.push(file.slice(0, end + 1));
  }
  return file.startsWith('/') ? folders : [...folders, ''];
}
