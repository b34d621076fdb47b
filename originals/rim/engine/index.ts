export type { Point } from '../../shared/engine/index.ts';
export type {
  BonusRoundRules,
  ClawRules,
  Level,
  MessageKey,
  Palette,
  Power,
  PowerUpRules,
  Release,
  RimConfig,
} from './config/config.ts';
export type { BehaviourName, ClimbProgram, Kind } from './config/kinds.ts';
export { withWebs } from './config/with-webs.ts';
export { createPilot } from './pilot/pilot.ts';
export { tempest2000Preset, type Tempest2000Options } from './presets/tempest-2000.ts';
export { tempestPreset, type TempestOptions } from './presets/tempest.ts';
export { tourPreset, type TourOptions } from './presets/tour.ts';
export { createRimShooter, type RimShooter } from './shooter.ts';
export type { Body, BonusRound, Enemy, RimEvent, RimInput, RimState, Shot } from './state.ts';
export { generateWeb, type WebOptions, type WebShape } from './webs/generate.ts';
export { tempest2000Webs } from './webs/neon.ts';
export { laneAt, perspective, webPoint, webView, type WebView } from './webs/view.ts';
export { nearestLane, validateWeb, type Web } from './webs/web.ts';
export { tempestWebs } from './webs/wells.ts';
