/** A server cannot see a part's children, so it sends styles that dress them as what the script will make of them. */
import { html, type CSSResult, type TemplateResult } from 'lit';

/** The same before and after the build shrinks it. */
function bare(selector: string): string {
  return selector.replace(/[\s']/g, '');
}

function rewriteRules(styles: CSSResult, selectorFor: (selector: string) => string | undefined): string {
  const rules = String(styles).replace(/\/\*[^]*?\*\//g, '');
  return rules.replace(/([^{}]*)\{([^{}]*)\}/g, (_, selector: string, body: string) => {
    const target = selectorFor(selector);
    const declarations = body.split(';').filter((declaration) => declaration.trim());
    return target ? `${target}{${declarations.map((one) => `${one} !important`).join(';')}}` : '';
  });
}

/** Every declaration made `!important`, since any rule of the page beats a plain `::slotted()` one. */
export function overriding(styles: CSSResult): string {
  return rewriteRules(styles, (selector) => selector);
}

/** Overriding copies of the rules whose selectors are the keys of `standIns`, each for the selector beside it. */
export function copyRules(styles: CSSResult, standIns: Record<string, string>): string {
  const targets = new Map(Object.entries(standIns).map(([selector, target]) => [bare(selector), target]));
  return rewriteRules(styles, (selector) => targets.get(bare(selector)));
}

/** A CSS string in which no character can end the string, the rule or the `<style>`. */
export function quoted(text: string): string {
  return `"${text.replace(/[^\w]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;
}

/** Lit's server takes no binding inside a `<style>`, and importing `unsafeHTML` would add it to browsers' bundles. */
export function styleElement(rules: string[]): TemplateResult {
  const strings = [`<style>${rules.join('')}</style>`];
  return html(Object.assign(strings, { raw: strings }));
}
