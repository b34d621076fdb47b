/** How a part looks until its script arrives. The build turns each `x.first-paint.ts` into rules in the stylesheets. */
import { css, unsafeCSS, type CSSResult } from 'lit';

export interface FirstPaint {
  /** The part's own styles, after `hostStyles`. Their `:host` rules are copied, which gives it its own box. */
  styles: CSSResult[];
  /** The selectors in `styles` of up to two inner elements. Their rules are copied to `::before` and `::after`. */
  before?: string;
  after?: string;
  /** Further rules for `:host`, `:host::before`, `:host::after` and `::slotted()`. */
  plain?: CSSResult;
  /** Rules about its neighbours, which its own styles cannot see. They hold after it is defined too. */
  page?: CSSResult;
}

/**
 * 1, or 0 if a server has drawn the part. Such a part is still not defined, so these rules match it too:
 * it drops their `::before` and `::after`, and whatever else would show twice must be multiplied by this.
 */
export const undrawn = css`var(--_undrawn)`;

/** Rules that set `--_children` to the number of children that match. Only the page can count them. */
export function countChildren(child: string, most: number): CSSResult {
  const rules = Array.from(
    { length: most },
    (_, index) => `:host(:has(> :nth-child(${index + 1} of ${child}))) { --_children: ${index + 1} }`,
  );
  return unsafeCSS(`:host { --_children: 1 } ${rules.join('')}`);
}
