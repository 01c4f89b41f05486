import { writeBuiltInOperators } from '../../scripts/built-in-operators.mjs';

// The source imports the built-in definitions as one module, which must be as new as the files in operators/.
export default async function setup() {
  await writeBuiltInOperators();
}
