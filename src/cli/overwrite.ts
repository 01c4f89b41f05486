export { refuseToOverwrite } from '../library/overwrite.js';
