export const skills = ['easy', 'normal', 'hard'] as const;

export type Skill = (typeof skills)[number];

/** In steps. No pilot sees the other side sooner than a person does, which is a quarter of a second. */
export const reactionSteps: Record<Skill, number> = { easy: 20, normal: 15, hard: 15 };
