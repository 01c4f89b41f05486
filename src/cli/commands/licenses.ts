import type { Command } from 'commander';
import { readShippedFile } from '../../model/shipped-files.js';
import type { Context } from '../context.js';
import { withExamples } from '../options.js';

export function addLicenses(program: Command, context: Context): void {
  const command = program
    .command('licenses')
    .description('print the licences of ownergraph and of all that is built into it');
  withExamples(command, 'ownergraph licenses > LICENSES.txt');
  command.action(() => context.writeText(readShippedFile('THIRD-PARTY-LICENSES.txt')));
}
