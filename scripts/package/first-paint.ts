/**
 * The box that a game will take, for a page whose script is on its way.
 *
 * The script chooses a size by the container's width, which no media query can see. So the choice is made in
 * arithmetic: in `max-width`, 100% is the container, and in the padding of `::before` it is the box that resulted.
 */
import {
  boxDeclarations,
  layoutOf,
  sizesIn,
  sizesOf,
  sizeVariables,
  widestUpTo,
  type CaseSize,
} from '../../originals/shared/handheld/case/sizes.ts';
import type { Size } from '../../originals/shared/screen/screen.ts';

/** `chooseSize`'s score for each size, out of 1000px. Each loses a tie to those before it. */
function scores(sizes: Size[]): string[] {
  // By more than the 1/64 px that a browser takes off a width, which must not tip the second choice.
  return sizes.map(
    ({ width, height }, at) =>
      `--_score${at}:calc(min(100%*1000/${width},100svh*1000/${height},1000px) - ${at}*0.03px);`,
  );
}

/** The length for whichever size scores highest. The others fall far below zero. */
function chosen(sizes: Size[], lengthFor: (size: Size) => string): string {
  const terms = sizes.map((size, at) => {
    const leads = sizes.flatMap((_, other) => (other === at ? [] : `var(--_score${other})`));
    return `${lengthFor(size)} - max(0px,max(${leads.join()}) - var(--_score${at}))*1e6`;
  });
  return sizes.length > 1 ? `max(${terms.join()})` : lengthFor(sizes[0] as Size);
}

/**
 * `aspect-ratio` and the width asked for take no percentages, so they go by the window. They are those of the
 * flattest wide size wherever the window leaves one possible, and `::before` and `max-width` then correct them.
 */
function windowRules(selector: string, sizes: Size[]): string[] {
  const rule = (size: Size, span: Size): string =>
    `${selector}{${sizeVariables(size)}--_span:${widestUpTo(sizes, span).width}px}`;
  const upright = sizes.find((size) => layoutOf(size) === 'upright');
  const wides = sizes.filter((size) => layoutOf(size) === 'wide');
  const [flattest] = wides.toSorted((one, other) => one.height / one.width - other.height / other.width);
  const smallest = wides.at(-1);
  const uprightRule = upright ? rule(upright, upright) : '';
  if (!flattest || !smallest) return [uprightRule];
  const wideRule = rule(flattest, smallest);
  if (!upright) return [wideRule];
  const whereWhole = ({ width, height }: Size): string =>
    `(min-width:${width}px) and (min-height:${height}px)`;
  const [cramped, first] = [`(min-aspect-ratio:${smallest.width}/${upright.height})`, sizes[0] === upright];
  return [
    uprightRule,
    `@media ${cramped},${whereWhole(smallest)}{${wideRule}}`,
    first ? `@media ${whereWhole(upright)}{${uprightRule}}` : '',
  ];
}

function sizeRules(selector: string, sizes: Size[]): string[] {
  const maxWidth = chosen(sizes, ({ width, height }) => `min(100%,100svh*${width}/${height})`);
  const height = chosen(sizes, (size) => `100%*${size.height}/${size.width}`);
  return [
    `${selector}{${scores(sizes).join('')}max-width:${maxWidth};--_tall:calc(${height})}`,
    ...windowRules(selector, sizes),
  ];
}

/** Without specificity, so that a page's rules beat it as they beat `:host`. */
export function firstPaintBox(tag: string, usual: CaseSize): string {
  const selector = (more = ''): string => `:where(${tag}${more}:not(:defined,[hidden]))`;
  const sizes = sizesOf(usual);
  return [
    // In a row, so that a page's fallback words add no height. Firefox would not grow the box for a float.
    `${selector()}{${boxDeclarations.cssText}display:flex;min-height:auto}`,
    // A space in the label font fetches it now, so that the case's words do not move when it comes.
    `${selector()}::before{content:'\\a0';display:block;height:0;padding-top:var(--_tall);font:600 1px var(--dt-font-label)}`,
    ...sizeRules(selector(), sizes),
    ...['upright', 'wide'].flatMap((layout) =>
      sizeRules(selector(`[layout=${layout}]`), sizesIn(sizes, layout)),
    ),
  ].join('');
}
