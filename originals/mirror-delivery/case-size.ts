/** A phone held sideways. The screen takes the room, and the pads may lie over its corners. */
export const sideways = '(max-height: 500px) and (orientation: landscape)';

/** A phone held upright. The two control groups go under the screen. */
export const upright = '(max-width: 560px) and (orientation: portrait)';

export const caseSize = {
  width: 1012,
  height: 540,
  variants: [
    { media: sideways, width: 620, height: 344 },
    { media: `${sideways} and (min-aspect-ratio: 2/1)`, width: 700, height: 344 },
    { media: `${sideways} and (min-aspect-ratio: 15/7)`, width: 760, height: 344 },
    { media: upright, width: 328, height: 604 },
  ],
};
