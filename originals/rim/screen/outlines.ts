/** Pictures as lines of `x, y, x, y…`: `x` runs from -1 to 1 across a lane, and `y` toward the eye. */
import type { BehaviourName, Kind } from '../engine/index.ts';

export type Outline = readonly (readonly number[])[];

/** Lines are parted by `|`. One that ends where it began is filled in the neon look. */
function lines(text: string): number[][] {
  return text.split('|').map((line) => line.trim().split(/[ ,]/).map(Number));
}

function turning(
  count: number,
  point: (share: number, at: number) => [turns: number, radius: number],
): number[] {
  return Array.from({ length: count + 1 }, (_, at) => {
    const [turns, radius] = point(at / count, at);
    return [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
  }).flat();
}

const hull = '-.85,0 -.45,.62 .45,.62 .85,0 .45,-.62 -.45,-.62 -.85,0';

const byBehaviour: Record<BehaviourName, Outline> = {
  flipper: lines('0,0 -1,.5 -.7,0 -1,-.5 0,0 | 0,0 1,.5 .7,0 1,-.5 0,0'),
  tanker: lines(`${hull} | -.42,.24 .42,-.24 .42,.24 -.42,-.24 -.42,.24`),
  spiker: [turning(20, (share) => [1.75 * share, 0.1 + 0.8 * share])],
  fuseball: [0.95, 0.6, 0.85, 0.65, 0.95, 0.55, 0.8].map((length, arm) =>
    turning(4, (share, at) => [arm / 7 + (at % 2) * (arm % 2 ? 0.04 : -0.04), length * share]),
  ),
  pulsar: lines('-1,0 -.7,0 -.5,.6 -.25,-.6 0,.6 .25,-.6 .5,.6 .7,0 1,0'),
  spark: [turning(8, (share, at) => [share, at % 2 ? 0.2 : 0.75])],
  mirror: lines('-.9,-.4 -.7,.4 .9,.4 .7,-.4 -.9,-.4 | -.4,-.2 -.1,.2 | .05,-.2 .35,.2'),
  ufo: lines(
    '-1,0 -.5,.28 .5,.28 1,0 .45,-.24 -.45,-.24 -1,0 | -.4,-.24 -.25,-.62 .25,-.62 .4,-.24 | -1,0 1,0',
  ),
};

const byName: Record<string, Outline> = {
  'fuseball-tanker': lines(`${hull} | -.3,.3 .3,-.3 | -.3,-.3 .3,.3 | -.45,0 .45,0`),
  'pulsar-tanker': lines(`${hull} | -.5,0 -.3,.32 -.1,-.32 .1,.32 .3,-.32 .5,0`),
  'demon-head': lines(
    '0,-.75 -.5,-.35 -.62,.2 -.95,.9 -.3,.45 .3,.45 .95,.9 .62,.2 .5,-.35 0,-.75 | -.38,.15 -.12,-.05 | .38,.15 .12,-.05 | -.2,-.35 .2,-.35',
  ),
  'mutant-flipper': lines(
    '-.2,0 -.7,.65 -.65,.22 -1.05,0 -.65,-.22 -.7,-.65 -.2,0 | .2,0 .7,.65 .65,.22 1.05,0 .65,-.22 .7,-.65 .2,0 | -.2,0 0,.3 .2,0 0,-.3 -.2,0',
  ),
};

export const clawOutline = lines(
  '-1,0 -.7,-.55 0,-.85 .7,-.55 1,0 .42,.55 .62,-.02 0,-.36 -.62,-.02 -.42,.55 -1,0',
)[0]!;

export function outlineOf(name: string, kind: Kind): Outline {
  return kind.outline ?? (Object.hasOwn(byName, name) ? byName[name]! : byBehaviour[kind.behaviour]);
}
