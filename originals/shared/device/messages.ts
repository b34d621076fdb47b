import { caseMessages as released } from '../handheld/messages.ts';

/** The words of the case. A game adds its `title`, its `help` and any of its own. `{name}` is filled in. */
export const caseMessages = {
  ...released,
  fullScreen: 'Full screen',
  promptKey: 'Press {key}',
  promptTouch: 'Tap to play',
};

export type CaseMessage = keyof typeof caseMessages | 'title' | 'help';
