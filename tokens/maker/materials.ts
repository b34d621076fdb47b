export const materials = ['metal', 'plastic', 'wood', 'enamel', 'paper'] as const;
export type Material = (typeof materials)[number];
export const defaultMaterial: Material = 'plastic';

export function isMaterial(name: string): name is Material {
  return materials.some((material) => material === name);
}

export interface Character {
  description: string;
  /** How much darker the bottom of the case is than the top, in OKLCH lightness. */
  fall: number;
  /** The share of the colour's chroma that the surface shows. */
  chroma: number;
  /** What print on the case aims for. It is above the gate's 4.5, because texture eats into it. */
  inkContrast: { white: number; black: number };
  /** How much white its brightest reflection lays over the case, which light print has to survive. */
  glare: number;
  material: Record<string, number>;
  texture: Record<string, number>;
}

export const characters: Record<Material, Character> = {
  metal: {
    description: 'Anodised metal',
    fall: 0.12,
    chroma: 0.92,
    inkContrast: { white: 5.05, black: 6 },
    glare: 0.105,
    material: { metal: 0.7 },
    texture: {
      figure: 0.07,
      'figure-x': 0.004,
      'figure-y': 0.05,
      fibre: 0.3,
      'fibre-x': 0.006,
      'fibre-y': 1.3,
    },
  },
  plastic: {
    description: 'Moulded plastic',
    fall: 0.08,
    chroma: 1,
    inkContrast: { white: 5.05, black: 5.75 },
    glare: 0.01,
    material: { gloss: 0.1 },
    texture: { fibre: 0.22, 'fibre-x': 0.8, 'fibre-y': 0.8 },
  },
  wood: {
    description: 'Stained wood',
    fall: 0.09,
    chroma: 0.8,
    inkContrast: { white: 5.2, black: 6 },
    glare: 0.03,
    material: { gloss: 0.35, tint: 0.18 },
    texture: {
      figure: 0.14,
      'figure-x': 0.011,
      'figure-y': 0.0016,
      rings: 10,
      fibre: 0.22,
      'fibre-x': 0.7,
      'fibre-y': 0.025,
    },
  },
  enamel: {
    description: 'Glazed enamel',
    fall: 0.11,
    chroma: 1,
    inkContrast: { white: 4.85, black: 5.5 },
    glare: 0.07,
    material: { gloss: 0.9 },
    texture: {
      figure: 0.1,
      'figure-x': 0.012,
      'figure-y': 0.012,
      fibre: 0.08,
      'fibre-x': 0.5,
      'fibre-y': 0.5,
    },
  },
  paper: {
    description: 'Ink on card',
    fall: 0,
    chroma: 1,
    inkContrast: { white: 4.5, black: 4.5 },
    glare: 0,
    material: { print: 1, tint: 0 },
    texture: {},
  },
};
