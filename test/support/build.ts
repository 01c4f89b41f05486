import { execFileSync } from 'node:child_process';

// Tests run the real entry point, so it must be as new as the source.
export default function build() {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
