/** A label outside a shadow root does not reach the element with the role, so a control copies its text. */

const waiting = new Map<HTMLElement, (text: string) => void>();

/** A label may wrap a selector, whose options are no part of its name. */
function wordsOf(node: Node): string {
  if (node.nodeName === 'OPTION') return '';
  return node.nodeName === '#text' ? (node as Text).data : [...node.childNodes].map(wordsOf).join('');
}

function textsByIdIn(root: Node): Map<string, string> {
  const texts = new Map<string, string>();
  for (const label of (root as Element).querySelectorAll<HTMLLabelElement>('label[for]')) {
    texts.set(label.htmlFor, `${texts.get(label.htmlFor) ?? ''} ${wordsOf(label)}`);
  }
  return texts;
}

/** `labels` walks the page for each control that asks. This walks it once for all that are waiting. */
function answerAll(): void {
  const indexes = new Map<Node, Map<string, string>>();
  const asked = [...waiting];
  waiting.clear();
  for (const [control, onFound] of asked) {
    const root = control.id && control.getRootNode();
    if (root && !indexes.has(root)) indexes.set(root, textsByIdIn(root));
    const named = root && indexes.get(root)!.get(control.id);
    const around = control.closest<HTMLLabelElement>('label:not([for])');
    const isWrapped = around && (around.control ?? control) === control;
    onFound(`${named ?? ''} ${isWrapped ? wordsOf(around) : ''}`.trim());
  }
}

/** Finds the text of a control's `<label>` elements, after a microtask: one may be the next thing added to the page. */
export function findLabelText(control: HTMLElement, onFound: (text: string) => void): void {
  if (waiting.size === 0) queueMicrotask(answerAll);
  waiting.set(control, onFound);
}

/** The elements whose ids an attribute lists, in the same document or shadow root. */
export function elementsNamedBy(host: Element, ids: string | null): HTMLElement[] {
  const root = host.getRootNode() as Partial<Document>;
  return ids?.split(/\s+/).flatMap((id) => root.getElementById?.(id) ?? []) ?? [];
}
