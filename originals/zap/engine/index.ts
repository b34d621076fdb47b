export { createPilot, type PilotOptions } from './pilot.ts';
export { createZap, type Zap, type ZapConfig } from './zap.ts';
export type { Speed } from './speed.ts';
export type { ZapEvent, ZapInput, ZapState } from './state.ts';
