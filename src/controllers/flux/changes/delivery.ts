export { deliveryOf } from '../delivery/index.js';
