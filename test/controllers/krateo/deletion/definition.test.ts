import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { CONTROLLER, controller, core, CRD, crd, DEFINITION, definition, RELEASE, STORE, store } from '../objects.js';

const installed = (more = {}, others = [core()]) =>
  cluster([definition(more), crd(), controller(), store(), ...others]);
const ONLY_STUCK = { [DEFINITION]: 'stuck' };

it('deletes the Compositions, the controller and the CRD', async () => {
  expect((await installed()).effects(DEFINITION)).toEqual({
    [DEFINITION]: 'deleted',
    [STORE]: 'deleted',
    [RELEASE]: 'deleted',
    [CONTROLLER]: 'deleted',
    [CRD]: 'deleted',
  });
});

it.each([{ 'krateo.io/deletion-policy': 'orphan' }, { 'krateo.io/management-policy': 'observe' }])(
  'goes alone with %j',
  async (annotations) => {
    expect((await installed({ annotations })).effects(DEFINITION)).toEqual({
      [DEFINITION]: 'deleted',
      [STORE]: 'kept breaks',
      [CONTROLLER]: 'kept',
      [CRD]: 'kept',
    });
  },
);

it('goes at once if it never worked', async () => {
  const { effects, impact } = await cluster([object(DEFINITION)]);
  expect(effects(DEFINITION)).toEqual({ [DEFINITION]: 'deleted' });
  expect(impact(DEFINITION).caveats).toEqual([]);
});

describe('hangs before it deletes anything', () => {
  it('if its chart cannot be downloaded', async () => {
    const message = 'observe failed: error getting chart info: 404 Not Found';
    const status = { conditions: [{ type: 'Synced', status: 'False', reason: 'ReconcileError', message }] };
    expect((await installed({ status })).effects(DEFINITION)).toEqual(ONLY_STUCK);
  });

  it("if the Secret with its chart's password is gone", async () => {
    const spec = { chart: { credentials: { passwordRef: { namespace: 'tools', name: 'login' } } } };
    expect((await installed({ spec })).effects(DEFINITION)).toEqual(ONLY_STUCK);
    expect((await installed({ spec })).effects(STORE)).toEqual({ [STORE]: 'stuck' });
    expect((await installed({ spec }, [object('Secret/tools/login')])).effects(DEFINITION)[STORE]).toBe('deleted');
  });

  it('if it is paused', async () => {
    expect((await installed({ annotations: { 'krateo.io/paused': 'true' } })).effects(DEFINITION)).toEqual(ONLY_STUCK);
  });

  it('if core-provider is not running', async () => {
    expect((await installed({}, [core('1.0.1', 0)])).effects(DEFINITION)).toEqual(ONLY_STUCK);
  });

  it('if its namespace is deleted', async () => {
    const effects = (await installed({}, [object('Namespace/tools')])).effects('Namespace/tools');
    expect(effects[DEFINITION]).toBe('stuck');
    expect(effects[STORE]).toBeUndefined();
  });
});

describe('hangs after it has cleaned up', () => {
  it('if another version of the chart shares its CRD', async () => {
    const { effects } = await installed({}, [definition({ id: `${DEFINITION}-v2`, version: 'v2-0-0' })]);
    expect(effects(DEFINITION)).toEqual({
      [DEFINITION]: 'stuck',
      [STORE]: 'deleted',
      [RELEASE]: 'deleted',
      [CONTROLLER]: 'deleted',
    });
  });

  it('and keeps the Compositions if another definition has the same version', async () => {
    const { effects } = await installed({}, [definition({ id: 'CompositionDefinition.core.krateo.io/labs/store' })]);
    expect(effects(DEFINITION)).toEqual({ [DEFINITION]: 'stuck', [CONTROLLER]: 'deleted' });
  });

  it.each([
    ['0.26.2', 'deleted'],
    ['1.0.1', 'stuck'],
  ])('on the finalizer of 0.26 only after an upgrade: under %s it is %s', async (version, effect) => {
    const finalizers = [
      'finalizer.managedresource.krateo.io',
      'composition.krateo.io/still-exist-compositions-finalizer',
    ];
    expect((await installed({ finalizers }, [core(version)])).effects(DEFINITION)[DEFINITION]).toBe(effect);
  });
});
