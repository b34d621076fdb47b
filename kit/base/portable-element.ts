import { adoptStyles, LitElement, type CSSResult, type PropertyValues } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed sheet can be used only in the document whose window made it. */
function sheetIn(view: Window & typeof globalThis, style: CSSResult): CSSStyleSheet {
  const sheets = sheetsByDocument.get(view.document) ?? new Map<CSSResult, CSSStyleSheet>();
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    sheetsByDocument.set(view.document, sheets.set(style, sheet));
  }
  return sheet;
}

/**
 * A Lit element that keeps its styles in a frame or a pop-out, and takes over from a server's drawing.
 *
 * It draws afresh instead of hydrating, whether or not Lit's hydration is loaded. A server cannot see a
 * fieldset, a label or a child, so its drawing may differ from the first one here, and hydration would keep it.
 */
export class PortableElement extends LitElement {
  #hadFocus = false;

  /** @internal */
  adoptedCallback(): void {
    if (this.renderRoot) this.#adoptStyles(this.renderRoot as ShadowRoot);
  }

  protected override createRenderRoot(): ShadowRoot {
    const drawn = this.shadowRoot;
    this.#hadFocus = Boolean(drawn?.activeElement);
    drawn?.replaceChildren();
    const root = drawn ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    this.#adoptStyles(root);
    return root;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (!this.#hadFocus) return;
    this.#hadFocus = false;
    this.focus({ preventScroll: true });
  }

  #adoptStyles(root: ShadowRoot): void {
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    const view = this.ownerDocument.defaultView;
    if (this.ownerDocument === document) adoptStyles(root, styles);
    else if (view) root.adoptedStyleSheets = styles.map((style) => sheetIn(view, style));
  }
}
