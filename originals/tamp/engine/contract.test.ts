import { engineContract } from '../../../tests/contracts/engine.ts';
import { directions } from '../../shared/engine/direction.ts';
import { createPilot, createTamp } from './index.ts';

engineContract('Tamp', { create: createTamp, createPilot, samples: { tap: [...directions] } });

engineContract("Tamp's campaign", {
  create: (config) => createTamp({ ...config, campaign: true, level: 10 }),
  createPilot,
  samples: { tap: [...directions] },
});
