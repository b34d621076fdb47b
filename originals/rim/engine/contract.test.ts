import { engineContract } from '../../../tests/contracts/engine.ts';
import { createPilot, createRimShooter, tempest2000Preset } from './index.ts';

const samples = {
  target: [null, 0, 5, 11],
  tap: [-1, 1],
  spin: [-1.5, 0.4],
  aimX: [-1, 0.5],
  aimY: [-0.5, 1],
};

engineContract('Rim, 1981', { create: createRimShooter, createPilot, samples });

engineContract('Rim, 2000', {
  create: (config) => createRimShooter({ ...tempest2000Preset(), ...config }),
  createPilot,
  samples,
});
