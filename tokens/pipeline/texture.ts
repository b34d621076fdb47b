import type { TokenValues } from './contrast.ts';

/** Noise costs by the pixel, so only a pattern broad enough to be seen repeating gets the large tile. */
function tileSide(strength: number, frequency: number): number {
  return strength > 0 && frequency < 0.03 ? 512 : 128;
}

/**
 * A seamless tile of grey noise around mid grey, to be laid over the case with `overlay`.
 * It is inline, because a relative `url()` in a custom property resolves against the page that uses it.
 */
export function textureImage(values: TokenValues): string {
  const read = (name: string): number => Number(values[`texture.${name}`]);
  const [figure, fibre, rings] = [read('figure'), read('fibre'), Math.round(read('rings'))];
  if (figure === 0 && fibre === 0) return 'none';

  const side = (axis: string): number =>
    Math.max(tileSide(figure, read(`figure-${axis}`)), tileSide(fibre, read(`fibre-${axis}`)));
  const noise = (layer: string, octaves: number): string =>
    `<feTurbulence type='fractalNoise' baseFrequency='${read(`${layer}-x`)} ${read(`${layer}-y`)}' numOctaves='${octaves}' seed='11' stitchTiles='stitch'/>` +
    `<feColorMatrix values='${'1 0 0 0 0 '.repeat(3)}0 0 0 0 1'/>`;
  // A ring darkens slowly through the year and ends sharply.
  const table = rings > 0 ? '.8 .65 .45 .1 '.repeat(rings).trim() : '0 1';
  const fold = ['R', 'G', 'B']
    .map((channel) => `<feFunc${channel} type='table' tableValues='${table}'/>`)
    .join('');
  const offset = Number((0.5 - (figure + fibre) / 2).toFixed(4));

  const svg =
    `<svg xmlns='http://www.w3.org/2000/svg' width='${side('x')}' height='${side('y')}'>` +
    `<filter id='t' x='0' y='0' width='1' height='1' color-interpolation-filters='sRGB'>` +
    `${noise('figure', 3)}<feComponentTransfer result='f'>${fold}</feComponentTransfer>${noise('fibre', 2)}` +
    `<feComposite in2='f' operator='arithmetic' k2='${fibre}' k3='${figure}' k4='${offset}'/>` +
    // The sum also thins the alpha, which would brighten the colour; laying it on black undoes that.
    `<feComposite in2='SourceGraphic'/></filter>` +
    `<rect width='${side('x')}' height='${side('y')}' filter='url(#t)'/></svg>`;
  return `url("data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}")`;
}
