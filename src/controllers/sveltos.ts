export { sveltos } from './sveltos/index.js';
