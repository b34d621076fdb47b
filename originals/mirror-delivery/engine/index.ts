export { createMirrorDelivery, type MirrorDeliveryConfig, type MirrorDeliveryEngine } from './game.ts';
export { formatLevel, parseLevel } from './level-text.ts';
export type { Level } from './level.ts';
export { levelOrder, levels } from './levels.ts';
export { createPilot, type MirrorDeliveryPilot, type PilotConfig } from './pilot/pilot.ts';
export type { Skill } from './pilot/skills.ts';
export type { MirrorDeliveryEvent, MirrorDeliveryInput, MirrorDeliveryState, Role } from './state.ts';
