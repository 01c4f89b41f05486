import type { KubeObject } from '../../model/object.js';

export const system = 'kudo';
export const FINALIZER = 'kudo.dev.instance.cleanup';
export const IMAGES = ['kudobuilder/controller'];

export function isKudoGroup(group: string): boolean {
  return group === 'kudo.dev' || group === 'kudo.k8s.io';
}

/** Many API groups have an Instance or an Operator. */
export function isKudo({ group, kind }: KubeObject, ...kinds: string[]): boolean {
  return isKudoGroup(group) && kinds.includes(kind);
}

/** Before 0.3 an operator was a framework. */
export function isOperatorVersion(object: KubeObject): boolean {
  return isKudo(object, 'OperatorVersion', 'FrameworkVersion');
}
