// Back and Forward return to a view as it was left: scrolled, with its cards open and its lists shown in full.

interface SavedView {
  readonly hash: string;
  readonly title: string;
  readonly nodes: readonly Node[];
  readonly top: number;
  /** Taking an element out of the document resets its scroll position. */
  readonly scrolled: readonly (readonly [element: Element, left: number, top: number])[];
  readonly focused: Element | null;
}

const MOST_SAVED = 30;

export class ViewHistory {
  private readonly saved = new Map<string, SavedView>();
  private current: { key: string; hash: string } | undefined;
  private entries = 0;

  constructor(private readonly main: HTMLElement) {
    history.scrollRestoration = 'manual';
  }

  /** Saves the view that is being left. Returns whether it put back an earlier view for the new entry. */
  switchEntry(): boolean {
    this.save();
    // An entry keeps its key across a reload, so the keys of this load must differ from those of earlier ones.
    if (typeof history.state !== 'string') history.replaceState(`${performance.timeOrigin} ${(this.entries += 1)}`, '');
    this.current = { key: String(history.state), hash: location.hash };
    const view = this.saved.get(this.current.key);
    if (view?.hash !== location.hash) return false;
    document.title = view.title;
    this.main.replaceChildren(...view.nodes);
    for (const [element, left, top] of view.scrolled) element.scrollTo(left, top);
    if (view.focused instanceof HTMLElement || view.focused instanceof SVGElement)
      view.focused.focus({ preventScroll: true });
    scrollTo(0, view.top);
    return true;
  }

  private save(): void {
    if (!this.current) return;
    const { key, hash } = this.current;
    const { activeElement } = document;
    this.saved.delete(key);
    this.saved.set(key, {
      hash,
      title: document.title,
      nodes: [...this.main.childNodes],
      top: scrollY,
      scrolled: Array.from(this.main.querySelectorAll('.canvas, .sheet'), (element) => [
        element,
        element.scrollLeft,
        element.scrollTop,
      ]),
      focused: this.main.contains(activeElement) ? activeElement : null,
    });
    const [oldest = ''] = this.saved.keys();
    if (this.saved.size > MOST_SAVED) this.saved.delete(oldest);
  }
}
