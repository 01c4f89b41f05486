// The page on inputs that the sample does not have: hostile text, rivals, cycles, crowds and repeated ids.
import { expect, it } from 'vitest';
import { folderWith } from '../../support/cli.js';
import { object, reference, writer } from '../../support/objects.js';
import { listOf, describeInBrowsers } from './support.js';

const TABS = ['explain', 'tree', 'blame', 'timeline', 'impact'];
const failing = (message: string) => ({ conditions: [{ type: 'Stalled', status: 'True', reason: 'Failed', message }] });

describeInBrowsers('the page, on odd input', ({ report, open, isChromium }) => {
  const reportOf = (items: object[]) => report(['-'], listOf(items));

  it('keeps hostile names, labels and messages as text', async () => {
    const markup = '</script></pre></noscript><img src=x onerror=alert(1)><!--';
    const name = '"><img src=x onerror=alert(1)>&id=#?%';
    const id = `Widget.example.org/a/${name}`;
    const address = reportOf([
      object(id, {
        labels: { [markup]: markup },
        status: failing(markup),
        writers: [writer(markup)],
        creationTimestamp: '2026-03-01T12:00:00Z',
      }),
      object('Widget.example.org/a/turned\u202eround', { owners: [id] }),
      object('constructor/__proto__'),
    ]);
    const { page, texts, shows, visit } = await open(address);
    expect((await texts('.message')).join()).toContain(markup);
    await page.fill('#search', 'onerror');
    await page.press('#search', 'Enter');
    await shows('h1', `Widget a/${name}`);
    expect(await texts('.inline code')).toEqual([`${markup}=${markup}`]);
    const query = page.url().split('#explain')[1];
    for (const fragment of [
      ...TABS.map((tab) => `#${tab}${query}`),
      '#ownership',
      '#history',
      '#capture',
      '#objects',
    ]) {
      await visit(fragment);
      expect(await page.locator('img, main script, a:not([href^="#"])').count()).toBe(0);
      expect((await texts('main'))[0]).not.toContain('\u202e');
    }
    expect(await texts('.objects td:first-child')).toEqual([
      `Widget a/${name}`,
      'Widget a/turned\\u202eround',
      'constructor __proto__',
    ]);
    if (!isChromium) return;
    const plain = await open(address, { javaScriptEnabled: false });
    expect((await plain.page.locator('pre').innerText()).replace(/\s+/g, ' ')).toContain(markup);
  });

  it('has a policy under which no other script or style runs', async () => {
    const { page, noise } = await open(reportOf([object('ConfigMap/a/one')]));
    await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
      /Trusted|Content Security|blocked by CSP/,
    );
    // Playwright's addStyleTag waits for ever in Firefox, which sends no event for a style that it blocks.
    await page.evaluate(() =>
      document.head.append(Object.assign(document.createElement('style'), { textContent: 'h1 { display: none }' })),
    );
    expect(await page.isVisible('h1')).toBe(true);
    expect(await page.getAttribute('meta[http-equiv]', 'content')).toMatch(
      /^default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-[^' ]+';/,
    );
    await expect.poll(() => noise.join(), { timeout: 20_000 }).toMatch(/style-src/);
    noise.length = 0;
  });

  it("draws a rival's claim and a pause, from either owner", async () => {
    const deployer = (name: string, suspend: boolean) =>
      object(`Kustomization.kustomize.toolkit.fluxcd.io/a/${name}`, {
        spec: { suspend },
        status: { inventory: { entries: [{ id: 'a_flags__ConfigMap', v: 'v1' }] } },
      });
    const labels = { 'kustomize.toolkit.fluxcd.io/name': 'one', 'kustomize.toolkit.fluxcd.io/namespace': 'a' };
    const address = reportOf([deployer('one', true), deployer('two', false), object('ConfigMap/a/flags', { labels })]);
    const { page, texts, visit } = await open(`${address}#tree?id=ConfigMap/a/flags`);
    expect(await texts('.graph .label')).toEqual(['rival']);
    expect((await texts('.box .marks')).join()).toMatch(/paused.*contested/);
    expect(await page.locator('.arrow.rival').evaluate((arrow) => getComputedStyle(arrow).strokeDasharray)).not.toBe(
      'none',
    );
    await visit('#tree?id=Kustomization.kustomize.toolkit.fluxcd.io/a/two');
    expect(await texts('.graph .label')).toEqual(['rival']);
  });

  it('cuts a crowded tree, but keeps what is unhealthy and counts the rest', async () => {
    const owners = ['Widget.example.org/a/top'];
    const children = Array.from({ length: 300 }, (_, n) => object(`Widget.example.org/a/w${n}`, { owners }));
    const address = reportOf([
      object(owners[0]),
      ...children,
      object('Widget.example.org/a/zz', { owners, status: failing('no') }),
    ]);
    const { page, texts, shows } = await open(`${address}#tree?id=${owners[0]}`);
    const names = await texts('.box:not(.rest, .current) .name');
    expect(names).toContain('zz');
    expect(await texts('.rest .name')).toEqual([`${301 - names.length} more objects`]);
    await page.locator('.box.rest').press('Enter');
    await shows('.count', /^301 objects/);
  });

  it('offers every one of many namespaces', async () => {
    const address = reportOf(Array.from({ length: 300 }, (_, n) => object(`ConfigMap/team-${n}/one`)));
    const { page, texts } = await open(`${address}#objects`);
    await page.getByLabel('Namespace', { exact: true }).press('End');
    expect(await texts('.objects td:first-child')).toEqual(['ConfigMap team-99/one']);
    expect(await texts('#control-namespace option')).toHaveLength(301);
  });

  it('gets through a cycle of owners, and an owner that was not captured', async () => {
    const [a, b] = ['Widget.example.org/a/one', 'Widget.example.org/a/two'];
    const unseen = 'Gadget.example.org/a/unseen';
    const address = reportOf([
      object(a, { owners: [b] }),
      object(b, { owners: [a] }),
      object('ConfigMap/a/left', { owners: [reference(unseen)] }),
    ]);
    const { texts, visit } = await open(address);
    for (const id of [a, unseen]) for (const tab of TABS) await visit(`#${tab}?id=${id}`);
    expect(await texts('.title .badge')).toEqual(['not captured']);
    await visit(`#tree?id=${a}`);
    expect((await texts('.box .name')).sort()).toEqual(['one', 'two']);
  });

  it('tells apart manifests that repeat an id', async () => {
    const manifest = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: same, namespace: a }\n';
    const address = report([folderWith({ 'prod/map.yaml': manifest, 'test/map.yaml': manifest })]);
    const { page, shows } = await open(`${address}#explain?id=ConfigMap/a/same`);
    await shows('.lead', 'prod/map.yaml:1');
    await page.click('.notice a');
    await shows('.lead', 'test/map.yaml:1');
  });

  it('does not say all clear when a waiver hides a cause', async () => {
    const annotations = { 'waive.ownergraph/unhealthy': 'retired next week' };
    const { texts } = await open(
      reportOf([object('Widget.example.org/a/one', { annotations, status: failing('no') })]),
    );
    expect((await texts('h1'))[0]).toMatch(/^Nothing was found except what is waived/);
    expect((await texts('.finding'))[0]).toContain('Waived: retired next week');
  });
});
