import { sha256 } from '../../model/hash.js';
import { STANDARD_OUTPUT, writeOutputFile } from '../../library/output-file.js';
import { refuseToOverwrite, refuseToReplaceCapture } from '../../library/overwrite.js';
import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { Failure } from '../../model/failure.js';
import type { Context } from '../context.js';
import { openInput, pathsOf } from '../input.js';
import { readingFlags, withExamples, withInput, type InputOptions } from '../options.js';
import { findConfigFile } from '../../library/stored.js';

export function addReport(program: Command, context: Context): void {
  const command = program
    .command('report')
    .description('one self-contained HTML file with every answer, to hand to others')
    .argument('[paths...]', 'the input, as with -f')
    .option('--out <file>', 'write to this file instead of standard output');
  withExamples(
    withInput(command),
    'ownergraph report -f cluster.yaml --out report.html',
    'ownergraph report -f must-gather.tar.gz > report.html',
  );
  command.action(async (more: string[], options: InputOptions & { out?: string }) => {
    const out = options.out === STANDARD_OUTPUT ? undefined : options.out;
    const paths = pathsOf(context, options, more);
    const configPath = options.config ?? findConfigFile();
    if (out !== undefined) {
      refuseToOverwrite(out, [...paths, ...(configPath === undefined ? [] : [configPath])]);
      await refuseToReplaceCapture(out);
    } else if (context.io.stdout.isTTY)
      throw new Failure('a report is an HTML file: give --out FILE, or redirect the output');
    const input = await openInput(context, options, paths, { hash: true, keepText: true });
    const html = input.report({
      flags: readingFlags(options).flat(),
      config: configPath === undefined ? undefined : { path: configPath, sha256: sha256(readFileSync(configPath)) },
    });
    if (out === undefined) await context.writeText(html);
    else await writeOutputFile(out, html);
  });
}
