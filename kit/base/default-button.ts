/** A native button or a key, as a form sees it. */
export interface Submitter extends HTMLElement {
  type: string;
  name: string;
  value: string;
}

/** The button or key that Enter presses: https://html.spec.whatwg.org/#default-button */
export function defaultButtonOf(form: HTMLFormElement | null): Submitter | undefined {
  return ([...(form?.elements ?? [])] as Submitter[]).find(({ type }) => type === 'submit');
}
