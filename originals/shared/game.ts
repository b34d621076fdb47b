/** `detent/game`: all that a game sees of the handheld. */
export { defineGame, type DefinedGame } from './handheld/define-game.ts';
export type { Frame, GameDefinition, GameTypes, Layout, Program, Scene } from './handheld/definition.ts';
export type { GameElement, Handle } from './handheld/element.ts';
export type { EngineView, Game } from './handheld/game.ts';
export type { Status } from './handheld/types.ts';

export { ask } from './handheld/ask.ts';
export type { Answer, Question } from './handheld/case/dialog.ts';
export type { CaseSize } from './handheld/case/sizes.ts';
export {
  caseControls,
  directionControls,
  type Control,
  type InputDevice,
} from './handheld/input/controls.ts';
export type { ScreenPointer } from './handheld/input/screen-input.ts';
export type { OptionsOf } from './handheld/options.ts';
export type { Save } from './handheld/store.ts';
export { booleanFromText, jsonFromText, numberFromText, type OptionRules } from './handheld/options.ts';
export { checkAddress, copyText, pageAt } from './handheld/sharing.ts';

export { dpad } from './handheld/layout/dpad.ts';
export { arrow, key, tray, type KeyLook } from './handheld/layout/keys.ts';
export { figure, gauge, lcd, scoreboard, tally, words } from './handheld/layout/readouts.ts';
export { stick } from './handheld/layout/stick.ts';

export { createMusic, type Music } from './handheld/music.ts';
export type { Tune } from './handheld/sound/sequencer.ts';
export { arpeggio, pitchOf, type Cue, type Voice } from './handheld/sound/synth.ts';

export type { DotScreen } from './screen/dot-picture.ts';
export { dots } from './screen/dots.ts';
export { drawEnding, type Ending } from './screen/ending.ts';
export { capHeight, lineHeight, textWidth, wrapText, type Font } from './screen/font.ts';
export type { Ink } from './screen/palette.ts';
export { pixels } from './screen/pixels.ts';
export type { Size } from './screen/screen.ts';
export { sprite, turned, type Legend, type Sprite } from './screen/sprite.ts';
export type { PixelScreen, SpriteOptions, TextOptions } from './screen/surface.ts';
export { vectors } from './screen/vectors.ts';
export type { Lettering, Pen, VectorScreen, Wash } from './screen/vectors/vector-screen.ts';
