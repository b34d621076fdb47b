/** A label outside a shadow root does not reach the element with the role, so a control copies its text. */

const indexes = new Map<Node, Map<string, string>>();

/** A label may wrap a selector, whose options are no part of its name. */
function wordsOf(node: Node): string {
  if (node.nodeName === 'OPTION') return '';
  return node.nodeType === Node.TEXT_NODE ? (node as Text).data : [...node.childNodes].map(wordsOf).join('');
}

/** `labels` walks the page for each control that asks. This walks it once for all that ask in one turn. */
function textsByIdIn(root: Node): Map<string, string> {
  let texts = indexes.get(root);
  if (texts) return texts;
  indexes.set(root, (texts = new Map<string, string>()));
  queueMicrotask(() => indexes.delete(root));
  for (const label of (root as Element).querySelectorAll<HTMLLabelElement>('label[for]')) {
    texts.set(label.htmlFor, `${texts.get(label.htmlFor) ?? ''} ${wordsOf(label)}`);
  }
  return texts;
}

/** The text of the `<label>` elements that name a control. Call it from a microtask, once the page has settled. */
export function labelTextOf(control: HTMLElement): string {
  const around = control.closest<HTMLLabelElement>('label:not([for])');
  const aroundText = around && (around.control ?? control) === control ? wordsOf(around) : '';
  const namedText = control.id && textsByIdIn(control.getRootNode()).get(control.id);
  return `${namedText ?? ''} ${aroundText}`.trim();
}

/** The elements whose ids an attribute lists, in the same document or shadow root. */
export function elementsNamedBy(host: Element, ids: string | null): HTMLElement[] {
  const root = host.getRootNode() as Partial<Document>;
  return ids?.split(/\s+/).flatMap((id) => root.getElementById?.(id) ?? []) ?? [];
}
