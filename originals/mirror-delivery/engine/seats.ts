/** Seats people and pilots at one game, and has the pilots wait for a person who is still reading. */
import type { Point } from '../../shared/engine/index.ts';
import { tutorial } from './levels.ts';
import { createPilot, type MirrorDeliveryPilot } from './pilot/pilot.ts';
import type { Skill } from './pilot/skills.ts';
import type { MirrorDeliveryInput, MirrorDeliveryState, Role } from './state.ts';
import { stepsPerSecond } from './world.ts';

export const playerChoices = ['both', 'luke', 'crow', 'none'] as const;

/** The sides that people play. The computer takes the rest. */
export type Players = (typeof playerChoices)[number];

/** The computer gives a person this long to read a level's opening, unless they move first. */
const openingSteps = 3 * stepsPerSecond;

/** The tutorial stands still once its player has touched nothing for this long. */
const idleLimit = 2 * stepsPerSecond;

export function isPerson(players: Players, role: Role): boolean {
  return players === 'both' || players === role;
}

/** The side of someone who plays alone. */
export function soloRole(players: Players): Role | undefined {
  return players === 'luke' || players === 'crow' ? players : undefined;
}

/** One run's seats. */
export class Seats {
  /** Whether the tutorial is standing still for its player. */
  isWaiting = false;

  readonly players: Players;
  readonly skill: Skill;
  readonly #pilots: Record<Role, MirrorDeliveryPilot>;
  #idleSteps = Infinity;
  #hasCrowEaten = false;
  #pointer?: Point;

  constructor(players: Players, skill: Skill) {
    this.players = players;
    this.skill = skill;
    this.#pilots = { luke: createPilot({ skill }), crow: createPilot({ role: 'crow', skill }) };
  }

  /** The input for a step: people's for their sides, and the pilots' for the rest. Only `isPatient` pilots wait. */
  input(
    game: { readonly state: MirrorDeliveryState },
    given: MirrorDeliveryInput,
    isPatient: boolean,
  ): MirrorDeliveryInput {
    const { players } = this;
    const { level, steps, luke, crow } = game.state;
    const { pointer, flyX, flyY, shoot, peck, ...keys } = given;
    const people = {
      ...(isPerson(players, 'luke') && keys),
      ...(isPerson(players, 'crow') && { pointer, flyX, flyY, shoot, peck }),
    };
    this.#watch(people);
    this.#hasCrowEaten ||= crow.shots > 0;

    const waits = isPatient && players !== 'none';
    const isTutorial = waits && level === tutorial;
    this.isWaiting = isTutorial && this.#idleSteps >= idleLimit && luke.stance !== 'air';
    if (this.isWaiting) return { wait: true };
    const isOpening = waits && this.#idleSteps === Infinity && steps < openingSteps;
    const isCrowLearning = isTutorial && players === 'crow' && !this.#hasCrowEaten;
    if (isOpening || isCrowLearning) return people;
    return {
      ...people,
      ...(!isPerson(players, 'luke') && this.#pilots.luke(game)),
      ...(!isPerson(players, 'crow') && this.#pilots.crow(game)),
    };
  }

  /** A mouse that lies on the screen gives a pointer in every step, so only a change of it counts. */
  #watch({ pointer, ...buttons }: MirrorDeliveryInput): void {
    const hasMoved = pointer != null && (pointer.x !== this.#pointer?.x || pointer.y !== this.#pointer.y);
    this.#pointer = pointer;
    this.#idleSteps = hasMoved || Object.values(buttons).some(Boolean) ? 0 : this.#idleSteps + 1;
  }
}
