import type { Report, Rule } from '../../../graph/rule.js';
import { versionOf } from '../../../model/id.js';
import type { Attachment } from '../../../model/snapshot.js';
import { listCharts, compositionManifests, kindKey, listOffers, type Chart } from '../manifests.js';
import { apiVersionOfChart } from '../names.js';
import { PAUSE_VALUE } from '../pause-value.js';

const REQUEST = 'krateo.io/gracefully-paused';
/** Widgets and REST actions are read on demand, and have no controller to pause. */
const RECONCILED = /^apiVersion: *["']?(?![\w.-]*templates\.krateo\.io)[\w.-]+\.krateo\.io\//m;

export const krateoPauseNotWired: Rule = {
  id: 'krateo-pause-not-wired',
  severity: 'warning',
  summary: 'A graceful pause does not reach what a chart makes',
  description:
    'A graceful pause only sets a value. A Krateo resource keeps reconciling unless its template turns that value into `krateo.io/paused`, and a Composition whose chart never reads it does not pause at all. In a chart that makes no use of the value, such a resource is only a note.',
  remedy: 'Add the annotation `krateo.io/paused: "{{ .Values.global.gracefullyPaused }}"` to the template.',
  *check({ index }) {
    const seen = new Set<Attachment>();
    for (const chart of listCharts(index)) {
      const pausable = readsValue(chart);
      if (!pausable && !listOffers(index).some((offer) => offer.chart === chart)) continue;
      for (const template of chart.templates) {
        if (!seen.has(template)) yield* unwired(template, chart, pausable);
        seen.add(template);
      }
    }
    for (const object of compositionManifests(index)) {
      if (object.annotations[REQUEST] !== 'true') continue;
      const chart = listCharts(index).find(
        ({ name, version = '' }) =>
          kindKey(name) === kindKey(object.kind) && apiVersionOfChart(version) === versionOf(object.apiVersion),
      );
      if (!chart || readsValue(chart)) continue;
      yield {
        object,
        path: ['metadata', 'annotations', REQUEST],
        message: `it will never pause: chart ${chart.name} does not read global.${PAUSE_VALUE}`,
      };
    }
  },
};

function readsValue({ templates }: Chart): boolean {
  return templates.some(({ text }) => text.includes(PAUSE_VALUE));
}

function* unwired({ file, text }: Attachment, chart: Chart, pausable: boolean): Iterable<Report> {
  const inHelper = chart.templates.some(
    (each) => each.text.includes('define') && /krateo\.io\/(gracefully-)?paused/.test(each.text),
  );
  let line = 1;
  for (const document of text.split(/^(?=---)/m)) {
    const start = document.search(RECONCILED);
    const wired = document.includes(PAUSE_VALUE) || /krateo\.io\/(gracefully-)?paused.*\{\{/.test(document);
    if (start >= 0 && !wired && !(inHelper && /\{\{.*\b(include|template) /.test(document))) {
      const kind = /^kind: *["']?(\w+)/m.exec(document)?.[1] ?? 'resource';
      yield {
        object: null,
        source: { file, line: line + document.slice(0, start).split('\n').length - 1 },

        severity: pausable ? 'warning' : 'note',
        message: `this ${kind} keeps reconciling during a graceful pause: it has no templated krateo.io/paused`,
      };
    }
    line += document.split('\n').length - 1;
  }
}
