import { engineContract } from '../../../tests/contracts/engine.ts';
import { createPilot, createSnake } from './index.ts';

engineContract('Snake', { create: createSnake, createPilot });
