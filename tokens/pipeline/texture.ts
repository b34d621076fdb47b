import type { TokenValues } from './contrast.ts';

/** Noise costs by the pixel, so only a pattern broad enough to be seen repeating gets the large tile. */
function tileSide(strength: number, frequency: number): number {
  return strength > 0 && frequency < 0.03 ? 512 : 128;
}

/** How far wood's grain wanders across its length, in pixels, and how slowly it does so along and across. */
const wander = { reach: 90, along: 0.002, across: 0.004 };

/** Folds broad noise into growth rings. A ring darkens slowly through the year and ends sharply. */
function fold(rings: number): string {
  const table = '.8 .65 .45 .1 '.repeat(rings).trim();
  const channels = ['R', 'G', 'B'].map(
    (channel) => `<feFunc${channel} type='table' tableValues='${table}'/>`,
  );
  return `<feComponentTransfer>${channels.join('')}</feComponentTransfer>`;
}

/** Makes noise an opaque grey from its red channel. */
function grey(scale = 1, offset = 0, result = ''): string {
  return `<feColorMatrix ${result}values='${`${scale} 0 0 0 ${offset} `.repeat(3)}0 0 0 0 1'/>`;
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
  const size = `width='${side('x')}' height='${side('y')}'`;
  // Rings that are drawn out along one axis are a plank's. Round ones are a crackle or a hammered paint.
  const stretch = read('figure-y') / read('figure-x');
  const isWood = rings > 0 && (stretch > 2 || stretch < 0.5);

  const noise = (x: number, y: number, octaves: number): string =>
    `<feTurbulence ${isWood ? `x='0' y='0' ${size} ` : ''}type='fractalNoise' baseFrequency='${x} ${y}' numOctaves='${octaves}' seed='11' stitchTiles='stitch'/>`;
  const layer = (name: string, octaves: number): string =>
    noise(read(`${name}-x`), read(`${name}-y`), octaves);

  // A slow noise bends the rings, so that the grain flows. It draws on the tiles around this one.
  const [slow, channels] =
    stretch > 1
      ? [noise(wander.along, wander.across, 2), `xChannelSelector='G' yChannelSelector='R'`]
      : [noise(wander.across, wander.along, 2), `xChannelSelector='R' yChannelSelector='G'`];
  const bend =
    `<feTile result='s'/>${slow}<feColorMatrix values='1 0 0 0 0 0 0 0 0 .5 0 0 0 0 0 0 0 0 0 1'/>` +
    `<feDisplacementMap in='s' scale='${wander.reach}' ${channels}/>`;
  const region = isWood ? `x='-.1' y='-.1' width='1.2' height='1.2'` : `x='0' y='0' width='1' height='1'`;
  const offset = Number((0.5 - (figure + fibre) / 2).toFixed(4));

  const fibreAlone = layer('fibre', 2) + grey(fibre, offset);
  const both =
    `${layer('fibre', 2)}${grey(1, 0, `result='f' `)}${layer('figure', isWood ? 4 : 3)}${grey()}` +
    `${isWood ? bend : ''}${rings > 0 ? fold(rings) : ''}` +
    `<feComposite in2='f' operator='arithmetic' k2='${figure}' k3='${fibre}' k4='${offset}'/>` +
    // The sum also thins the alpha, which would brighten the colour; laying it on black undoes that.
    `<feComposite in2='SourceGraphic'/>`;
  const svg =
    `<svg xmlns='http://www.w3.org/2000/svg' ${size}>` +
    `<filter id='t' ${region} color-interpolation-filters='sRGB'>${figure === 0 ? fibreAlone : both}</filter>` +
    `<rect ${size} filter='url(#t)'/></svg>`;
  return `url("data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}")`;
}
