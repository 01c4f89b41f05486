import { documents, live, MARK, testRule } from '../../../support/rule-tester.js';
import { composition, queue, xrd } from './manifests.js';

const TWO = documents(
  composition(undefined, 'name: fifo, labels: {order: strict}'),
  composition(undefined, 'name: standard'),
);
const choosing = (choice: string, mark = '') => queue(`{crossplane: {${choice}}}${mark}`);

testRule('crossplane-composition-selection', {
  valid: {
    'a selector that leaves one': documents(
      xrd(),
      TWO,
      choosing('compositionSelector: {matchLabels: {order: strict}}'),
    ),
    'a default': documents(xrd('defaultCompositionRef: {name: fifo}'), TWO, queue('{}')),
    'Compositions that are kept elsewhere': documents(xrd(), choosing('compositionRef: {name: fifo}')),
    'the enforced one, named again': documents(
      xrd('enforcedCompositionRef: {name: fifo}'),
      TWO,
      choosing('compositionRef: {name: fifo}'),
    ),
    'a composite that has made its choice': { code: documents(xrd(), TWO, queue('{}')), cluster: live(queue('{}')) },
  },
  invalid: {
    'no choice among several': {
      code: documents(xrd(), TWO, queue(`{}${MARK}`)),
      errors: ['warning: Crossplane will pick at random among the Compositions fifo and standard'],
    },
    'a Composition of another type': {
      code: documents(
        xrd(),
        composition(undefined, 'name: topic', '{apiVersion: example.org/v1, kind: Topic}'),
        choosing('compositionRef: {name: topic}', MARK),
      ),
      errors: ['error: the Composition topic is for Topic.example.org, not Queue.example.org'],
    },
    'a selector that matches none, whatever the default': {
      code: documents(
        xrd('defaultCompositionRef: {name: fifo}'),
        TWO,
        choosing('compositionSelector: {matchLabels: {order: loose}}', MARK),
      ),
      errors: ['error: no Composition for Queue.example.org matches its selector'],
    },
    'a misspelt default': {
      code: documents(xrd(`defaultCompositionRef: {name: fido}${MARK}`), TWO),
      errors: ['error: the Composition fido is not in the input, which has fifo and standard'],
    },
    'a choice against the enforced one': {
      code: documents(
        xrd('enforcedCompositionRef: {name: fifo}'),
        TWO,
        choosing('compositionRef: {name: standard}', MARK),
      ),
      errors: ['warning: its choice of Composition is replaced by fifo, which the XRD enforces'],
    },
  },
});
