export const difficulties = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof difficulties)[number];

/** `speed` and `enemies` multiply a level's, and `shots` is added to its cap on enemy shots. */
export const difficultyScales = {
  easy: { speed: 7 / 8, enemies: 1, shots: -1 },
  medium: { speed: 1, enemies: 1, shots: 0 },
  hard: { speed: 9 / 8, enemies: 9 / 8, shots: 1 },
};
