// Gathers the licences of all that is shipped, since the tarball and the executable are used without a registry.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SEPARATOR = `\n\n${'-'.repeat(78)}\n\n`;

/** `sources` are the files that went into the bundles. They show which development packages are built in. */
export function gatherLicenses(sources) {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const builtIn = new Set(sources.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]));
  const notices = Object.entries(packages)
    .filter(([folder, { dev }]) => (!dev || builtIn.has(folder)) && existsSync(folder || '.'))
    .map(([folder]) => noticeOf(folder || '.'));
  return `${notices.join(SEPARATOR)}\n`;
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const fallback = `The package ships no licence file. It declares ${license}, by ${author?.name ?? author ?? 'its authors'}.`;
  return [`${name} ${version} (${license})`, '', ...(texts.length > 0 ? texts : [fallback])].join('\n');
}
