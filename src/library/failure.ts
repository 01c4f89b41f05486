export { Failure } from '../model/failure.js';
