import { LitElement } from 'lit';

/** A piece of the manual. It has no shadow root, so that the page's stylesheets reach what it draws. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Has the observer watch this element whenever it is in the page. */
  protected observeWith(observer: ResizeObserver | IntersectionObserver): void {
    this.addController({
      hostConnected: () => observer.observe(this),
      hostDisconnected: () => observer.disconnect(),
    });
  }
}
