import type { Coverage } from '../model/snapshot.js';

/** One source of knowledge about what was listed. */
export type Proof = Coverage['proof'];

export class CoverageBuilder {
  everyKind = false;
  private readonly listed = new Map<string, string>();
  private readonly rules: Proof[] = [];

  /** This type was listed in full in this namespace. The first reason given stands. */
  addListing(type: string, namespace: string, reason: string): void {
    const key = `${type}/${namespace}`;
    if (!this.listed.has(key)) this.listed.set(key, reason);
  }

  addRule(rule: Proof): void {
    this.rules.push(rule);
  }

  build(override: 'complete' | 'partial' | undefined): Coverage {
    if (override === 'complete') return { everyKind: true, proof: () => 'the input was declared complete' };
    if (override === 'partial') return { everyKind: false, proof: () => undefined };
    const { listed, rules, everyKind } = this;
    return {
      everyKind,
      proof(type, namespace) {
        let reason = listed.get(`${type}/${namespace}`);
        for (const rule of rules) reason ??= rule(type, namespace);
        return reason;
      },
    };
  }
}
