export type { CustomOwner } from './operators/shorthand.js';
