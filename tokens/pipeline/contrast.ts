import { interpolate, wcagContrast, type Color } from 'culori';

/** Resolved CSS values by dotted token path. */
export type TokenValues = Readonly<Record<string, string>>;

export interface ContrastPair {
  purpose: 'text' | 'control edge' | 'focus ring' | 'lit against unlit';
  /** The best of these counts: a cap may stand out by itself or by its outline. */
  figures: string[];
  ground: string;
  /** The ground also carries a ghost of the figure, as an unlit dot does. */
  ghosted?: boolean;
}

export interface ContrastResult extends ContrastPair {
  ratio: number;
  minimum: number;
  passes: boolean;
}

/** The case is a gradient, so whatever sits on it is checked at both ends. */
const caseEnds = ['color.case-top', 'color.case-bottom'];
const controlGrounds = [...caseEnds, 'color.well'];

function pairs(purpose: ContrastPair['purpose'], figures: string[], grounds: string[]): ContrastPair[] {
  return grounds.map((ground) => ({ purpose, figures, ground }));
}

function ghost(figure: string, ground: string): ContrastPair {
  return { purpose: 'lit against unlit', figures: [figure], ground, ghosted: true };
}

const contrastPairs: readonly ContrastPair[] = [
  ...pairs('text', ['color.ink'], caseEnds),
  ...pairs('text', ['color.well-ink'], ['color.well']),
  ...pairs('text', ['color.key-ink'], ['color.key']),
  ...pairs('text', ['color.accent-ink'], ['color.accent']),
  ...pairs('text', ['color.lcd-ink'], ['color.lcd']),
  ...pairs('text', ['color.lit'], ['color.glass']),
  ...pairs('control edge', ['color.key', 'color.edge'], controlGrounds),
  ...pairs('control edge', ['color.accent', 'color.edge'], controlGrounds),
  ...pairs('focus ring', ['color.focus'], controlGrounds),
  ghost('color.matrix', 'color.glass'),
  ghost('color.lit', 'color.glass'),
  ghost('color.lcd-ink', 'color.lcd'),
  ...['green', 'amber', 'red'].flatMap((hue) =>
    pairs('lit against unlit', [`color.lamp-${hue}`], ['color.lamp-off']),
  ),
];

export function measureContrast(values: TokenValues): ContrastResult[] {
  const valueOf = (path: string): string => {
    const value = values[path];
    if (value === undefined) throw new Error(`${path} is missing`);
    return value;
  };
  return contrastPairs.map((pair) => {
    const groundUnder = (figure: string): string | Color =>
      pair.ghosted
        ? interpolate([valueOf(pair.ground), valueOf(figure)], 'rgb')(Number(valueOf('material.ghost')))
        : valueOf(pair.ground);
    const ratio = Math.max(
      ...pair.figures.map((figure) => wcagContrast(valueOf(figure), groundUnder(figure))),
    );
    const minimum = pair.purpose === 'text' ? 4.5 : 3;
    return { ...pair, ratio, minimum, passes: ratio >= minimum };
  });
}

/** Rounds down, so that a pair which falls short never reads as if it passed. */
export function formatRatio(ratio: number): string {
  return `${(Math.floor(ratio * 100) / 100).toFixed(2)}:1`;
}

/** Such as "key or edge on well". */
export function pairName({ figures, ground }: ContrastPair): string {
  return `${figures.join(' or ')} on ${ground}`.replaceAll('color.', '');
}

export function describeShortfall({ figures, ground, ratio, minimum, purpose }: ContrastResult): string {
  return `${figures.join(' or ')} on ${ground} is ${formatRatio(ratio)}; ${purpose} needs ${minimum}:1`;
}
