import type { BehaviourName, Kind } from '../config/kinds.ts';
import type { Behaviour } from './behaviour.ts';
import { flipper } from './flipper.ts';
import { fuseball } from './fuseball.ts';
import { mirror } from './mirror.ts';
import { pulsar } from './pulsar.ts';
import { spark } from './spark.ts';
import { spiker } from './spiker.ts';
import { tanker } from './tanker.ts';
import { ufo } from './ufo.ts';

const behaviours: Record<BehaviourName, Behaviour> = {
  flipper,
  tanker,
  spiker,
  fuseball,
  pulsar,
  spark,
  mirror,
  ufo,
};

export function behaviourOf(kind: Kind): Behaviour {
  return behaviours[kind.behaviour];
}
