export { eventTime, newestTime } from '../model/capture-time.js';
