import { createCoverage, type Coverage, type CoveredScope } from '../model/coverage.js';

/** Collects what each file proves to have been listed in full. */
export class CoverageBuilder {
  everyKind = false;
  private readonly scopes: CoveredScope[] = [];

  /** Records that the file lists this type in full in this namespace. */
  addListing(type: string, namespace: string, file: string): void {
    this.add({ types: [type], namespaces: [namespace], reason: `${file} lists that kind in full` });
  }

  add(scope: CoveredScope): void {
    this.scopes.push(scope);
  }

  build(declared: 'complete' | 'partial' | undefined): Coverage {
    if (declared === 'complete') return createCoverage([{ reason: 'the input was declared complete' }], true);
    return declared === 'partial' ? createCoverage([], false) : createCoverage(this.scopes, this.everyKind);
  }
}
