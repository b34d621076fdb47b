import {
  fail,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
  record,
  text,
  type Check,
  type Shape,
} from '../../../shared/engine/index.ts';
import { climbPrograms, type BehaviourName, type Flipping, type Kind, type KindBase } from './kinds.ts';
import { count, countFromOne, duration, height, points, rate, seconds, share, speed } from './measures.ts';

function checkLine(value: unknown, field: string): number[] {
  const line = list(number({ min: -4, max: 4 }), { min: 4 })(value, field);
  return line.length % 2 === 0 ? line : fail(field, 'pairs of x and y', value);
}

const base: Shape<KindBase> = {
  points: (value, field) => (Array.isArray(value) ? list(points, { min: 1 }) : points)(value, field),
  hits: countFromOne,
  speed,
  fireRate: rate,
  rimSeconds: nullable(seconds),
  outline: optional(list(checkLine, { min: 1 })),
};

const flipping: Shape<Flipping> = {
  climb: nullable(oneOf(climbPrograms)),
  flipSeconds: duration,
  restSeconds: seconds,
};

type Parameters = {
  [Name in BehaviourName]: Shape<Omit<Extract<Kind, { behaviour: Name }>, keyof KindBase | 'behaviour'>>;
};

const parameters: Parameters = {
  flipper: flipping,
  tanker: { cargo: list(text(), { max: 16 }), splitDepth: share },
  spiker: { reach: number({ min: 0.05, max: 0.95 }), retreatSpeed: speed, trips: countFromOne },
  fuseball: {
    rideSeconds: duration,
    crossSeconds: duration,
    chaseChance: share,
    retreatChance: number({ min: 0, max: 0.45 }),
  },
  pulsar: { ...flipping, range: share, turnDepth: share, bounces: count },
  spark: { runSpeed: speed },
  mirror: { holdDepth: share, returnSpeed: speed },
  ufo: { height, driftSpeed: speed, warnSeconds: seconds, strikeSeconds: duration, strikes: countFromOne },
};

const behaviourNames = Object.keys(parameters) as BehaviourName[];

const anyObject = record((value) => value);

function checkKind(value: unknown, field: string): Kind {
  const behaviour = oneOf(behaviourNames);
  const name = behaviour(anyObject(value, field).behaviour, `${field}.behaviour`);
  const shape: Record<string, Check<unknown>> = { behaviour, ...base, ...parameters[name] };
  return object(shape as Shape<Kind>)(value, field) as Kind;
}

/** A tanker that carried itself, however indirectly, would make a level endless. */
function checkCargo(
  kinds: Record<string, Kind>,
  carriers: string[],
  field: string,
  sound: Set<string>,
): void {
  const name = carriers.at(-1)!;
  const kind = kinds[name]!;
  if (kind.behaviour !== 'tanker' || sound.has(name)) return;
  kind.cargo.forEach((carried, index) => {
    const place = `${field}.${name}.cargo[${index}]`;
    oneOf(Object.keys(kinds))(carried, place);
    const chain = [...carriers, carried];
    if (carriers.includes(carried)) {
      throw new TypeError(`${place} makes a tanker carry itself: ${chain.join(' carries ')}`);
    }
    checkCargo(kinds, chain, field, sound);
  });
  sound.add(name);
}

export function checkKinds(value: unknown, field: string): Record<string, Kind> {
  const kinds = record(checkKind)(value, field);
  const sound = new Set<string>();
  for (const name of Object.keys(kinds)) checkCargo(kinds, [name], field, sound);
  return kinds;
}
