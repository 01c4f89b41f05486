// The only way that content reaches the page: as text nodes and attributes. Nothing is ever parsed as HTML.
import { safe } from '../../text.js';

export type Content = Node | string | false | null | undefined | readonly Content[];
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** An HTML element. A string in place of the attributes is its class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = '',
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, content);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes | string,
  ...content: Content[]
): SVGElement {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);
}

export function fill(parent: Element, content: Content): void {
  if (!content) return;
  if (typeof content === 'string') parent.append(safe(content));
  else if (content instanceof Node) parent.append(content);
  else for (const each of content) fill(parent, each);
}

export function replace(parent: Element, content: Content): void {
  parent.replaceChildren();
  fill(parent, content);
}

export function joined(parts: readonly Content[], separator: string): Content {
  return parts.filter(Boolean).map((part, position) => [position > 0 && separator, part]);
}

function build<E extends Element>(element: E, attributes: Attributes | string, content: Content): E {
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value === undefined || value === false || (name === 'class' && value === '')) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, content);
  return element;
}
