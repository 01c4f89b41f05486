// Gathers the licences of every package that the tarball bundles, since it is installed without a registry.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const notices = Object.entries(packages)
  .filter(([folder, { dev }]) => folder !== '' && !dev && existsSync(folder))
  .map(([folder]) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    const fallback = `The package ships no licence file. It declares ${license}, by ${author?.name ?? author ?? 'its authors'}.`;
    return [`${name} ${version} (${license})`, '', ...(texts.length > 0 ? texts : [fallback])].join('\n');
  });
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', `${notices.join(`\n\n${'-'.repeat(78)}\n\n`)}\n`);
