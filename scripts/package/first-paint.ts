/** The box that a game will take, for a page whose script is on its way. */
import {
  boxDeclarations,
  layoutOf,
  sizesIn,
  sizesOf,
  sizeVariables,
  type CaseSize,
} from '../../originals/shared/handheld/case/sizes.ts';
import type { Size } from '../../originals/shared/screen/screen.ts';

/** What a page's default margins take from the viewport's width. */
const margins = 16;

/** `chooseSize` as media queries, with the viewport for the room. Later rules win. */
function sizeRules(selector: string, sizes: Size[]): string[] {
  const rule = (size: Size): string => `${selector}{${sizeVariables(size)}}`;
  const [upright, wide] = ['upright', 'wide'].map((name) =>
    sizes.findLast((size) => layoutOf(size) === name),
  );
  const cramped =
    upright && wide
      ? [rule(upright), `@media (min-aspect-ratio:${wide.width}/${upright.height}){${rule(wide)}}`]
      : sizes.slice(-1).map(rule);
  const roomy = sizes.map(
    (size) => `@media (min-width:${size.width + margins}px) and (min-height:${size.height}px){${rule(size)}}`,
  );
  return [...cramped, ...roomy.reverse()];
}

/** Without specificity, so that a page's rules beat it as they beat `:host`. */
export function firstPaintBox(tag: string, usual: CaseSize): string {
  const selector = (more = ''): string => `:where(${tag}${more}:not(:defined,[hidden]))`;
  const sizes = sizesOf(usual);
  return [
    `${selector()}{${boxDeclarations.cssText}}`,
    // A space in the label font fetches it now, so that the case's words do not move when it comes.
    `${selector()}::before{content:'\\a0';position:absolute;font:600 1px var(--dt-font-label)}`,
    ...sizeRules(selector(), sizes),
    ...['upright', 'wide'].flatMap((layout) =>
      sizeRules(selector(`[layout=${layout}]`), sizesIn(sizes, layout)),
    ),
  ].join('');
}
