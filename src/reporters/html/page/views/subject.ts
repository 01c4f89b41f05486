import type { ObjectDetails } from '../../../../analyzers/report/object-details.js';
import type { Route } from '../route.js';
import type { Item, Store } from '../store.js';

/** What each tab of an object is drawn from. */
export interface Subject {
  readonly store: Store;
  readonly item: Item;
  readonly details: ObjectDetails;
  readonly route: Route;
}
