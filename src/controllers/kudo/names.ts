import type { KubeObject } from '../../model/object.js';

export const system = 'kudo';
export const INSTANCE = 'Instance.kudo.dev';
export const FINALIZER = 'kudo.dev.instance.cleanup';
export const LAST_APPLIED = 'kudo.dev/last-applied-configuration';
export const IMAGES = ['kudobuilder/controller'];

export function isKudoGroup(group: string): boolean {
  return group === 'kudo.dev' || group === 'kudo.k8s.io';
}

/** The group is checked too, because many API groups have a kind called Instance or Operator. */
export function isKudo({ group, kind }: KubeObject, ...kinds: string[]): boolean {
  return isKudoGroup(group) && kinds.includes(kind);
}

/** Before KUDO 0.3, an operator was called a framework. */
export function isOperatorVersion(object: KubeObject): boolean {
  return isKudo(object, 'OperatorVersion', 'FrameworkVersion');
}
