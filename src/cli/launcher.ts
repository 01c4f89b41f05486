#!/usr/bin/env node
// Runs the bundled program from V8's code cache, which spares a fifth of the time that a small answer takes.
// Another version of Node refuses the cache and compiles the source as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

type Program = (require: NodeJS.Require, moduleUrl: string) => void;

const source = new URL('program.js', import.meta.url);
const cache = new URL('program.cache', import.meta.url);
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(source, 'utf8'), { filename: source.href, cachedData });

// The build runs a few commands in this way, so that the cache holds the functions which they use.
if (process.env.OWNERGRAPH_WRITE_CODE_CACHE) {
  process.on('exit', () => {
    writeFileSync(cache, script.createCachedData());
  });
}
(script.runInThisContext() as Program)(createRequire(import.meta.url), import.meta.url);
