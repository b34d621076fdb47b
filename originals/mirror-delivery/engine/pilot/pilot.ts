import { object, oneOf, optional, type Pilot } from '../../../shared/engine/index.ts';
import { roles, type MirrorDeliveryInput, type MirrorDeliveryState, type Role } from '../state.ts';
import { pilotCrow } from './crow-pilot.ts';
import { pilotLuke } from './luke-pilot.ts';
import { skills, type Skill } from './skills.ts';

export interface PilotConfig {
  /** Luke by default. */
  role?: Role;
  /** `normal` by default. */
  skill?: Skill;
}

export type MirrorDeliveryPilot = Pilot<{ readonly state: MirrorDeliveryState }, MirrorDeliveryInput>;

const checkConfig = object<PilotConfig>({ role: optional(oneOf(roles)), skill: optional(oneOf(skills)) });

/** A computer player for one side. It sets only that side's inputs, so two can be merged with a spread. */
export function createPilot(config: PilotConfig = {}): MirrorDeliveryPilot {
  const { role = 'luke', skill = 'normal' } = checkConfig(config, 'config');
  let run: { state: MirrorDeliveryState; next: () => MirrorDeliveryInput } | undefined;
  return ({ state }) => {
    // A reset or a load replaces the state object, and what the pilot had in mind goes with it.
    if (run?.state !== state)
      run = { state, next: role === 'luke' ? pilotLuke(state, skill) : pilotCrow(state, skill) };
    return state.phase === 'over' ? {} : run.next();
  };
}
