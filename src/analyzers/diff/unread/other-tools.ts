// Deployers that are not followed. Each is read just far enough to tell a removal from any other change.
import type { ChangedFile } from './changed-files.js';
import type { UnreadChange } from './entry.js';
import { HELMFILE_NAME, HELMFILE_TEXT, isUninstalled, listItems, nameOfRelease } from './helmfile.js';

interface Part {
  /** A phrase such as `the release cache`. It changes when the part is renamed. */
  readonly what: string;
  /** The condition under which it is deployed, as it is written. */
  readonly condition?: string;
  readonly chart?: string;
}

interface Tool {
  readonly name: string;
  /** The command that prints its manifests. */
  readonly render: string;
  readonly files: RegExp;
  /** What a file of that name has to hold to be the tool's. */
  readonly holds?: RegExp;
  partsOf(text: string): Part[];
}

const STORAGE_WORD = /persistent_?Volume|volumeClaimTemplate|storageClass|statefulSet|\bpvc\b|core\.v1\.namespace/i;

const TOOLS: readonly Tool[] = [
  {
    name: 'helmfile',
    render: 'helmfile template',
    files: HELMFILE_NAME,
    holds: HELMFILE_TEXT,
    partsOf: listHelmfileParts,
  },
  {
    name: 'Terraform',
    render: 'terraform plan',
    files: /\.(tf|tofu)$/,
    holds: /^resource +"(helm|kubernetes|kubectl|argocd)_/m,
    partsOf: (text) =>
      [
        ...text.matchAll(
          /^resource +"(helm_release|\w+_(?:manifest|namespace|volume|claim|application)(?:_v1)?)" +"(.+?)"/gm,
        ),
      ].map(([, type = '', name = '']) => ({ what: `the resource ${type}.${name}` })),
  },
  {
    name: 'Jsonnet, CUE or ytt',
    render: 'the build',
    files: /\.(jsonnet|libsonnet|cue|star|k|pkl|dhall)$/,
    partsOf: (text) =>
      text
        .split('\n')
        .filter((line) => STORAGE_WORD.test(line) || /\bimport\b.*sonnet|helm\.template/.test(line))
        .map((line) => ({ what: `the line "${line.replace(/\d+/g, 'N').trim().slice(0, 80)}"` })),
  },
];

function listHelmfileParts(text: string): Part[] {
  const included = listItems(text, 'helmfiles').map((item) => item.field('path') ?? item.text.trim().split('\n')[0]);
  const releases = listItems(text, 'releases').flatMap((release): Part[] => {
    const { field } = release;
    if (isUninstalled(release)) return [];
    const condition = ['installed', 'installedTemplate', 'condition'].map(field).join('').replace(/^true/, '');
    return [{ what: `the release ${nameOfRelease(release)}`, condition, chart: field('chart')?.split('/').at(-1) }];
  });
  return [...releases, ...included.map((path = '') => ({ what: `the helmfile ${path}` }))];
}

export function toolOf(path: string, text: string | undefined): Tool | undefined {
  return TOOLS.find(({ files, holds }) => files.test(path) && (holds?.test(text ?? '') ?? true));
}

/** Leaves out the files that belong to none of these tools. */
export function readOtherTools(files: readonly ChangedFile[]): UnreadChange[] {
  const own = files.flatMap((file) => {
    const tool = toolOf(file.path, file.before) ?? toolOf(file.path, file.after);
    return tool ? { ...file, tool, old: tool.partsOf(file.before ?? ''), next: tool.partsOf(file.after ?? '') } : [];
  });
  // A part that one changed file loses and another gains has only moved.
  const isIn = (parts: readonly Part[], { what, condition }: Part): boolean =>
    parts.some((part) => part.what === what && (!part.condition || part.condition === condition));
  const gained = own.flatMap(({ old, next }) => next.filter((part) => !isIn(old, part)));
  return own.flatMap(({ path, tool, old, next }) => {
    const entry = {
      file: path,
      reason: `ownergraph does not follow ${tool.name}`,
      remedy: `Run ${tool.render} on both sides, and compare what it prints.`,
    };
    const lost = old.filter((part) => !isIn(next, part) && !isIn(gained, part));
    return [entry, ...lost.map(({ what, chart }) => ({ ...entry, chart, risk: `removes or switches off ${what}` }))];
  });
}
