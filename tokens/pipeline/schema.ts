/** Which tokens each layer has. A token added here later needs a default, so that users' files stay valid. */
import finishDefaults from '../base/finish-defaults.tokens.json' with { type: 'json' };
import scale from '../base/scale.tokens.json' with { type: 'json' };
import { listTokens, type TokenType } from './source.ts';

export const formatVersion = 1;

export interface TokenRule {
  type: TokenType;
  description: string;
  /** Absent for a token that every file must give. */
  fallback?: unknown;
  /** Numbers run from 0 to this. */
  max?: number;
}

export type Schema = ReadonlyMap<string, TokenRule>;

const maxima: Record<string, number> = {
  'texture.rings': 32,
  'texture.figure-x': 2,
  'texture.figure-y': 2,
  'texture.fibre-x': 2,
  'texture.fibre-y': 2,
};

function required(type: TokenType, descriptions: Record<string, string>): [string, TokenRule][] {
  return Object.entries(descriptions).map(([path, description]) => [path, { type, description }]);
}

function withDefaults(json: unknown): [string, TokenRule][] {
  return listTokens(json).map(({ path, type, value, description = 'Game art' }) => [
    path,
    { type: type as TokenType, description, fallback: value, max: maxima[path] },
  ]);
}

export const finishSchema: Schema = new Map([
  ...required('color', {
    'color.case-top': 'The case, at its top edge',
    'color.case-bottom': 'The case, at its bottom edge',
    'color.ink': 'Print on the case',
    'color.well': 'The floor of a tray or slot',
    'color.edge': 'The outline of a control',
    'color.key': 'A key cap',
    'color.key-ink': 'The legend on a key cap',
    'color.accent': 'The cap of a primary key',
    'color.accent-ink': 'The legend on a primary key',
    'color.glass': 'The glass of a VFD or a matrix',
    'color.lit': 'What glows behind VFD glass',
    'color.matrix': 'A lit dot of a matrix',
    'color.lcd': 'The ground of an LCD',
    'color.lcd-ink': 'The figures on an LCD',
  }),
  ...withDefaults(finishDefaults),
]);

export const volumeSchema: Schema = new Map(
  required('number', {
    'volume.depth': 'How far things stand out and sink in',
    'volume.sheen': 'How much surfaces reflect',
    'volume.glow': 'How much lit things bloom',
    'volume.grain': 'How much the texture shows',
  }),
);

export const scaleSchema: Schema = new Map(withDefaults(scale));
