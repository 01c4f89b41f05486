import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inflateRawSync } from 'node:zlib';
import { chromium, firefox, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { Store } from '../../../src/reporters/html/page/store.js';
import { unpack } from '../../../src/reporters/html/page/unpack.js';
import { runProcess } from '../../support/cli.js';

const pathOf = (program: string) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

/** The browsers of the system. Playwright 1.66 sends a command that Firefox ESR lacks, so package.json pins an earlier one. */
const BROWSERS = [
  {
    name: 'Chromium',
    path: pathOf('chromium'),
    launch: (executablePath: string) => chromium.launch({ executablePath, args: OFFLINE }),
  },
  {
    name: 'Firefox',
    path: pathOf('firefox-esr') || pathOf('firefox'),
    launch: (executablePath: string) =>
      firefox.launch({ executablePath, channel: 'moz-firefox', firefoxUserPrefs: { 'network.dns.disabled': true } }),
  },
];

/** Runs a suite once in each browser, and skips it visibly for a browser that is not installed. */
export function describeInBrowsers(title: string, suite: (browser: ReturnType<typeof useBrowser>) => void) {
  for (const browser of BROWSERS)
    describe.skipIf(!browser.path)(`${title}, in ${browser.name}`, () => suite(useBrowser(browser)));
}

export function blocksOf(html: string) {
  return new Map([...html.matchAll(/ id="data-([\w-]+)">([^<]*)</g)].map(([, name, data]) => [name, data]));
}

/** The page's own reader, run in Node. */
export function storeOf(html: string) {
  const blocks = blocksOf(html);
  return new Store((name) => unpack(blocks.get(name)!));
}

/** All that the file holds, unpacked by other code than the page's. */
export function everythingIn(html: string) {
  const blocks = [...blocksOf(html).values()].map((data) => inflateRawSync(Buffer.from(data, 'base64')).toString());
  return [html, ...blocks].join('\n');
}

export const listOf = (items: object[]) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 1);

/** One browser for a suite. A test fails if a page of it makes a request, logs anything or opens a dialog. */
function useBrowser({ name, path, launch }: (typeof BROWSERS)[number]) {
  let browser: Browser;
  let folder: string;
  let reports = 0;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'ownergraph-'));
    browser = await launch(path);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    /** Playwright cannot print, grant the clipboard or turn scripts off in Firefox. */
    isChromium: name === 'Chromium',
    /** Makes a report, and gives its address. */
    report(args: string[], input?: string) {
      const file = join(folder, `report-${(reports += 1)}.html`);
      expect(runProcess(['report', ...args, '--out', file], { input }).status).toBe(0);
      return pathToFileURL(file).href;
    },
    async open(address: string, options: BrowserContextOptions = {}) {
      const page = await browser.newPage(options);
      const noise: string[] = [];
      page.on('request', (request) => request.url() === address.split('#')[0] || noise.push(request.url()));
      page.on('console', (message) => noise.push(message.text()));
      page.on('pageerror', (error) => noise.push(error.message));
      page.on('dialog', (dialog) => (noise.push(dialog.message()), dialog.dismiss()));
      onTestFinished(async () => {
        await page.close();
        expect(noise).toEqual([]);
      });
      await page.goto(address);
      await page.waitForSelector('h1, pre');
      const reload = async () => (await page.reload(), page.waitForSelector('h1'));
      const texts = (selector: string) => page.locator(selector).allTextContents();
      const shows = (selector: string, text: string | RegExp) =>
        page.locator(selector).filter({ hasText: text }).first().waitFor();
      /** Comes back when the view is drawn. */
      const visit = (fragment: string) =>
        page.evaluate(
          (hash) =>
            new Promise<void>((done) => {
              addEventListener('hashchange', () => done(), { once: true });
              const before = location.hash;
              location.hash = hash;
              if (location.hash === before) done();
            }),
          fragment,
        );
      return { page, noise, texts, shows, visit, reload };
    },
  };
}
