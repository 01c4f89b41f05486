// The sample's report, used as a reader would use it.
import { beforeAll, expect, it } from 'vitest';
import { buildGraph, load, traceOf } from '../../../src/index.js';
import { traceText } from '../../../src/reporters/trace.js';
import { folderWith, json, run, SAMPLE } from '../../support/cli.js';
import { describeInBrowsers } from './support.js';

const POD = 'Pod/labs/ratings-web-76d69f4767-49mqz';
const STACK = 'ServiceStack.platform.example.org/labs/ratings';
const BUCKET = 'Bucket.storage.example.org/analytics/reports';
const ask = (...args: string[]) => json([...args, '-f', SAMPLE]);

describeInBrowsers('the page', ({ report, open, isChromium }) => {
  let address: string;
  beforeAll(() => void (address = report([SAMPLE])));

  it("opens on doctor's causes, in doctor's order, and links to each", async () => {
    const { page, texts, shows, reload } = await open(address);
    const { causes } = await ask('doctor');
    expect(await texts('.finding:has(.rank) .message')).toEqual(causes.map(({ message }) => message));
    await page.locator('.finding .rule').nth(2).click();
    await shows('h1', `Cause 3 of ${causes.length}`);
    await reload();
    expect(await texts('.message')).toEqual([causes[2].message]);
  });

  it('leads from a cause to its object, its chain, its evidence and back', async () => {
    const { page, texts, shows } = await open(address);
    await page.click(`.message a[title="${POD}"]`);
    await shows('h1', 'Pod labs/ratings-web');
    const { chain, owner } = await ask('explain', POD);
    const levels = await page.locator('.level a').evaluateAll((links) => links.map((link) => link.title));
    expect(levels).toEqual([POD, ...chain]);
    const [{ field, says, line }] = owner.evidence;
    expect((await texts('.chain .proof'))[0]).toMatch(new RegExp(`:${line}\\)$`));
    expect((await texts('.chain .proof'))[0]).toContain(`${field} ${says}`);
    await page.getByRole('link', { name: 'Writers' }).click();
    await shows('h2', 'Who holds each field');
    expect((await texts('.fields code')).sort()).toEqual(
      (await ask('blame', POD)).fields.map(({ field }) => field).sort(),
    );
    await page.evaluate(() => history.go(-2));
    await shows('h1', 'causes');
  });

  it('says where to change each object, as trace does', async () => {
    const { texts, visit } = await open(address);
    const graph = buildGraph(await load([SAMPLE]));
    for (const node of graph.index.objects) {
      const lines = traceText(traceOf(graph, node), { width: Infinity, colour: false });
      const places = lines.flatMap((line) => (line.startsWith('  - ') ? line.slice(4) : []));
      await visit(`#explain?id=${node.id}`);
      expect(await texts('section:has(h2:text("Where to change it")) li')).toEqual(places);
    }
  });

  it('draws a tree with its states in words, no box on another, and each box a link', async () => {
    const { page, texts, shows } = await open(`${address}#tree?id=${STACK}&all=1`);
    const idsIn = (node) => [...(node.id ? [node.id] : []), ...node.children.flatMap(idsIn)];
    const drawn = (await texts('.box title')).map((title) => title.split(': ')[0]);
    expect(drawn.sort()).toEqual(idsIn((await ask('tree', STACK)).roots[0]).sort());
    const frames = await page
      .locator('.box .body')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(frames.filter((a) => frames.some((b) => a !== b && meet(a, b)))).toEqual([]);
    await page.locator('.box').filter({ hasText: '✕ degraded' }).click();
    await shows('h1', 'Pod labs/ratings-web');
  });

  it("shows timeline's entries for a tree, and filters them as one types", async () => {
    const { page, texts } = await open(`${address}#timeline?id=${STACK}&all=1`);
    const { happenings } = await ask('timeline', STACK, '--all');
    const times = () => page.locator('time').evaluateAll((all) => all.map((each) => each.dateTime));
    expect(await times()).toEqual(happenings.map(({ time }) => time));
    await page.getByLabel('Mentions').pressSequentially('created by');
    const rows = await texts('.timeline tbody tr');
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.length).toBe(happenings.filter(({ what }) => /created/i.test(what) && /by/i.test(what)).length);
  });

  it.each([
    BUCKET,
    'Namespace/sandbox',
    'Instance.kudo.dev/streaming/audit',
    'Application.argoproj.io/argocd/payments',
  ])("gives impact's answer for %s under each cascade", async (id) => {
    const { page, texts } = await open(`${address}#impact?id=${id}`);
    await page.getByLabel('List every object').check();
    for (const [index, cascade] of ['background', 'foreground', 'orphan'].entries()) {
      await page.getByLabel('Cascade').selectOption({ index });
      const shown = await page
        .locator('.effects tbody tr')
        .evaluateAll((rows) =>
          rows.map((row) => [
            row.dataset.id,
            row.querySelector('td + td .badge').textContent.split(',')[0],
            row.querySelector('.because').textContent,
          ]),
        );
      const { effects, caveats } = await ask('impact', id, '--cascade', cascade);
      expect(shown.sort()).toEqual(effects.map((each) => [each.id, each.effect, each.because]).sort());
      expect(await texts('section:has(h2:text("cannot tell")) li')).toEqual(caveats);
      const [headline] = (await run(['impact', id, '--cascade', cascade, '-f', SAMPLE])).stdout.split('\n\n');
      expect(await texts('.verdict')).toEqual([headline.replaceAll('\n', ' ')]);
    }
  });

  it('leads from every count of ownership to a list of that many', async () => {
    const { page, texts, visit } = await open(`${address}#ownership`);
    const counts = await page
      .locator('.numbers a[href^="#objects"]')
      .evaluateAll((links) => links.map((link) => [link.hash, link.textContent]));
    expect(counts.length).toBeGreaterThan(30);
    for (const [fragment, count] of counts) {
      await visit(fragment);
      expect((await texts('.count'))[0], fragment).toMatch(new RegExp(`^${count} object`));
    }
  });

  it('keeps filters in the link, and pages a long list', async () => {
    const { page, texts, reload } = await open(`${address}#objects?all=1`);
    expect(await texts('.objects tbody tr')).toHaveLength(100);
    await page.getByRole('button', { name: 'Show all' }).click();
    expect(await texts('.objects tbody tr')).toHaveLength(parseInt((await texts('.count'))[0]));
    await page.getByLabel('Owned through').selectOption('kro');
    await page.getByLabel('Kind', { exact: true }).selectOption('Pod');
    await reload();
    const ids = await page.locator('.objects td:first-child a').evaluateAll((links) => links.map((link) => link.title));
    expect(ids).toEqual((await ask('map', '--owner', 'kro', '--kind', 'pod')).objects.map(({ id }) => id));
  });

  it('can be used by keyboard alone', async () => {
    const { page, shows } = await open(address);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
      return page.evaluate(() => document.activeElement?.id || document.activeElement?.textContent);
    };
    expect(await press('Tab')).toBe('Skip to the content');
    expect(await press('Enter')).toMatch(/^\d+ causes/);
    expect(await press('/')).toBe('search');
    await page.keyboard.type('bucket reports');
    expect(await press('ArrowDown', 'ArrowDown', 'ArrowUp')).toBe('Bucket analytics/reports');
    await press('Enter');
    await shows('h1:focus', 'Bucket analytics/reports');
    expect(await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab')).toBe('What if I delete this?');
    await press('Enter');
    await shows('.verdict', 'DESTROYS 2 external resources');
    expect(await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'End')).toBe('control-cascade');
    expect(page.url()).toContain('cascade=orphan');
  });

  it.runIf(isChromium)(
    'copies a link without its folder, and follows one that is pasted into the search box',
    async () => {
      const fragment = `#impact?id=${BUCKET}&cascade=foreground`;
      const { page, shows, visit } = await open(address + fragment, {
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await page.getByRole('button', { name: 'Copy link' }).click();
      await shows('button', 'Copied');
      expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
        new RegExp(`^${address.split('/').at(-1)}#impact\\?report=\\w{8}&id=${BUCKET}&cascade=foreground$`),
      );
      await visit('#capture');
      await page.locator('#search').press('ControlOrMeta+V');
      await shows('.verdict', 'Deleting Bucket analytics/reports');
      expect(await page.getByLabel('Cascade').inputValue()).toBe('foreground');
    },
  );

  it('does not open a link from another report on its own data', async () => {
    const { page, shows, visit } = await open(`${address}#causes?report=00000000`);
    await shows('h1', 'This link is for another report');
    await page.getByRole('link', { name: 'Open the same view of this report instead' }).click();
    await shows('h1', /^\d+ causes/);
    await visit('#capture');
    await page.locator('#search').evaluate((box) => {
      box.value = 'other.html#causes';
      box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
    });
    await shows('h1', 'This link is for another report');
  });

  const paste = (page, text: string) =>
    page.locator('#search').evaluate((box, value) => {
      box.value = value;
      box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
    }, text);

  it('refuses a link to a file of the same name elsewhere, and can search afterwards', async () => {
    const { page, shows } = await open(address);
    await paste(page, `file:///elsewhere/${address.split('/').at(-1)}#objects?kind=Secret`);
    await shows('h1', 'This link is for another report');
    await page.locator('#search').pressSequentially('bucket reports');
    await shows('.objects', 'Bucket analytics/reports');
  });

  it('leaves out the words and the punctuation around a pasted link', async () => {
    const { page, shows } = await open(address);
    await paste(page, `Have a look (${address}#objects?kind=Pod). Thanks`);
    await shows('h1', 'Objects');
    expect(await page.getByLabel('Kind', { exact: true }).inputValue()).toBe('Pod');
  });

  it('shows the results of a search from the top', async () => {
    const { page } = await open(`${address}#objects`);
    await page.evaluate(() => scrollTo(0, 900));
    await page.keyboard.type('/s');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  it('ties a finding to the right one of two manifests with one id', async () => {
    const manifest = (labels: string) =>
      `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: b, labels: ${labels}}\n`;
    const folder = folderWith({ 'clean/a.yaml': manifest('{}'), 'faulty/a.yaml': manifest('{team: 1}') });
    const { page, texts, shows, visit } = await open(report([folder]));
    await page.locator('.finding:has(.rule:text("invalid-metadata")) .message a').first().click();
    await shows('.lead', 'faulty/a.yaml');
    expect(await texts('.finding .rule')).toContain('invalid-metadata');
    await visit('#explain?id=ConfigMap/b/a');
    await shows('.lead', 'clean/a.yaml');
    expect(await texts('.finding .rule')).not.toContain('invalid-metadata');
  });

  it('leads from what was not understood to the objects', async () => {
    const { page, texts, shows } = await open(address);
    await page.getByRole('link', { name: 'See them all' }).first().click();
    await shows('h1', 'What was not understood');
    const [count] = await texts('td a');
    await page.locator('td a').first().click();
    await shows('.count', new RegExp(`^${count} object`));
  });

  it("keeps a tall graph's scrollbar on screen, and makes the failing Pod its first Tab stop", async () => {
    const { page } = await open(`${address}#tree?id=${STACK}&all=1`, { viewport: { width: 900, height: 600 } });
    expect(await page.locator('.canvas').evaluate((canvas) => canvas.getBoundingClientRect().bottom)).toBeLessThan(600);
    expect(await page.locator('.box title').first().textContent()).toContain(POD);
  });

  it('keeps the scroll position, the full list and the open cards after Back', async () => {
    const { page, texts, shows, visit } = await open(`${address}#objects?all=1`);
    await page.getByRole('button', { name: 'Show all' }).click();
    const rows = (await texts('.objects tbody tr')).length;
    const last = page.locator('.objects td:first-child a').last();
    await last.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await last.click();
    await shows('.tabs.within', 'Writers');
    await page.evaluate(() => history.back());
    await shows('h1', 'Objects');
    expect(await texts('.objects tbody tr')).toHaveLength(rows);
    expect(await page.evaluate(() => scrollY)).toBe(top);

    await visit('#causes');
    await page.locator('.finding summary').nth(3).click();
    await visit('#capture');
    await page.evaluate(() => history.back());
    await shows('h1', 'causes');
    expect(
      await page
        .locator('.finding details')
        .nth(3)
        .evaluate(({ open }) => open),
    ).toBe(true);
  });

  it('keeps a graph readable at 640 px, with the failing Pod and the focused box in view', async () => {
    const { page } = await open(`${address}#tree?id=${STACK}`, { viewport: { width: 640, height: 800 } });
    const isInView = (selector) =>
      page.locator(selector).evaluate((box) => {
        const [inner, outer] = [box, box.closest('.canvas')].map((each) => each.getBoundingClientRect());
        return inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
      });
    const scale = await page
      .locator('.graph')
      .evaluate((graph) => graph.getBoundingClientRect().width / graph.viewBox.baseVal.width);
    expect(12 * scale).toBeGreaterThanOrEqual(11);
    expect(await isInView('.box.bad')).toBe(true);
    expect(await isInView('.box.current')).toBe(false);
    await page.getByRole('link', { name: /^List the/ }).focus();
    while ((await page.locator('.box.current:focus').count()) === 0) await page.keyboard.press('Tab');
    expect(await isInView('.box.current')).toBe(true);
  });

  it('draws the phases and steps of a KUDO plan, as tree does', async () => {
    const id = 'Instance.kudo.dev/streaming/audit';
    const labelsIn = (node) => [...(node.label ? [node.label] : []), ...node.children.flatMap(labelsIn)];
    const { texts } = await open(`${address}#tree?id=${id}`);
    const expected = labelsIn((await ask('tree', id)).roots[0]);
    expect(expected.length).toBeGreaterThan(3);
    expect((await texts('.box.part title')).map((title) => title.split(': ')[0])).toEqual(expected);
  });

  it('shows what changed before a failure, and which statuses were not read', async () => {
    const { texts } = await open(address);
    expect((await texts('.change')).join()).toContain('kubectl-patch changed ServiceStack labs/ratings');
    expect((await texts('.limits')).join()).toMatch(/The status of \d+ objects could not be read/);
  });

  it("names a stuck Namespace's finalizer, and the kinds that it folds", async () => {
    const { texts, visit } = await open(`${address}#explain?id=Namespace/sandbox`);
    expect((await texts('.facts')).join()).toContain('with kubernetes');
    await visit(`#impact?id=${BUCKET}`);
    expect(await texts('section .aside')).toContain('And 2 ProviderConfigUsages.');
  });

  it.each([
    ['#explain?id=Pod/other/absent', 'Pod other/absent is not in this report'],
    ['#causes?finding=0', 'No such finding in this report'],
    ['#constructor?id=%E0%A4%A', 'No such view in this report'],
  ])('says so when %s leads nowhere', async (fragment, title) => {
    expect(await (await open(address + fragment)).texts('h1')).toEqual([title]);
  });

  it('draws every tab of every object, and fits a phone', async () => {
    const { page, visit } = await open(`${address}#objects?all=1`, { viewport: { width: 360, height: 740 } });
    await page.getByRole('button', { name: 'Show all' }).click();
    const queries = await page
      .locator('.objects td:first-child a')
      .evaluateAll((links) => links.map((link) => link.hash.split('?')[1]));
    await visit('#capture');
    const tabs = ['explain', 'tree', 'blame', 'timeline', 'impact'].flatMap((tab) =>
      queries.map((query) => `#${tab}?${query}`),
    );
    const faulty = await page.evaluate(
      (fragments) =>
        fragments.filter((fragment) => {
          history.replaceState(null, '', fragment);
          dispatchEvent(new Event('hashchange'));
          const { scrollWidth, clientWidth } = document.documentElement;
          return (
            scrollWidth > clientWidth ||
            /undefined|\[object |NaN|in this report/.test(document.querySelector('main').textContent)
          );
        }),
      ['#causes', '#ownership', '#objects', '#history', '#capture', ...tabs],
    );
    expect(queries.length).toBeGreaterThan(140);
    expect(faulty).toEqual([]);
  });

  it.runIf(isChromium)(
    'follows a dark theme on screen, but prints dark on white with everything unfolded',
    async () => {
      const { page } = await open(address, { colorScheme: 'dark' });
      const paper = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
      expect(await paper()).toBeLessThan(50);
      await page.emulateMedia({ media: 'print' });
      expect(await paper()).toBe(255);
      const folded = await page.locator('details:not([open])').count();
      await page.evaluate(() =>
        addEventListener(
          'beforeprint',
          () => (document.title = `${document.querySelectorAll('details:not([open])').length} folded`),
        ),
      );
      await page.pdf();
      expect(folded).toBeGreaterThan(0);
      expect(await page.title()).toBe('0 folded');
      expect(await page.locator('details:not([open])').count()).toBe(folded);
    },
  );

  it.runIf(isChromium)('still shows the causes where scripts are off', async () => {
    const { page } = await open(address, { javaScriptEnabled: false });
    const shown = (await page.locator('pre').innerText()).replace(/\s+/g, ' ');
    for (const { message } of (await ask('doctor')).causes) expect(shown).toContain(message);
  });
});
