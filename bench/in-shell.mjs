// Runs inside `ownergraph shell`. Measures a command there beside a Node that does nothing, and prints both as JSON.
import { createStopwatch } from './measure.mjs';

const [scratch, runs, ...command] = process.argv.slice(2);
const jobs = [
  { name: `${command[2]} inside shell, must-gather`, command },
  { name: 'node -e 0', command: [process.execPath, '-e', '0'] },
];
console.log(JSON.stringify(createStopwatch(scratch)(jobs, Number(runs))));
