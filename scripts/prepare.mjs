// npm runs this after `npm ci`, before `npm pack`, and in its temporary clone when it installs from Git.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const here = realpathSync('.');

// For a global install from Git, npm passes --global on to the clone's own install. The build tools are then missing,
// and the package's folder becomes a link to the clone, which npm is about to delete.
if (basename(here).startsWith('git-clone') && !existsSync('node_modules/esbuild')) {
  const target = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'ownergraph');
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(target) === here) {
    unlinkSync(target);
    mkdirSync(target);
  }
  execSync('npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
execSync('npm run --silent build --global=false', { stdio: 'inherit' });
