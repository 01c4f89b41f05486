import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { listPackages } from '../packages.js';

export const kudoNamespaceInTemplate: Rule = {
  id: 'kudo-namespace-in-template',
  severity: 'error',
  summary: 'A template holds a Namespace',
  description:
    "The CLI's verifier refuses a package in which any template but `namespaceManifest` has the text `kind: Namespace`. An OperatorVersion deploys, but the Namespace outlives its Instance; there it is a note.",
  remedy: 'Name the template as `namespaceManifest` in `operator.yaml`, or create the Namespace separately.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      const { object, spec, templates } = pkg;
      for (const [name, source] of object?.live ? [] : (templates ?? [])) {
        const position = source.search(object ? /^kind: *["']?Namespace\b/m : /kind:\s*Namespace/);
        if (position < 0 || name === getString(spec, 'namespaceManifest') || !/\.ya?ml$/.test(name)) continue;
        const place = pkg.placeInTemplate(name, source.slice(0, position).split('\n').length);
        if (object)
          yield {
            ...place,
            severity: 'note',
            message: `template ${name} makes a Namespace, which stays when its Instance is deleted`,
          };
        else yield { ...place, message: `template ${name} has the text "kind: Namespace", which the KUDO CLI refuses` };
      }
    }
  },
};
