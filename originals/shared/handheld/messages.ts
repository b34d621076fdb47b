/** The words of the case. A game adds its `title`, its `help` and any of its own. `{name}` is filled in. */
export const caseMessages = {
  start: 'Start',
  sound: 'Sound',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  score: 'Score',
  best: 'Best',
  pressStart: 'Press start',
  playing: 'Playing',
  paused: 'Paused',
  gameOver: 'Game over',
  newBest: 'New best',
  result: '{status}. Score {score}.',
  soundOn: 'Sound on',
  soundOff: 'Sound off',
  fullScreen: 'Full screen',
  promptKey: 'Press {key}',
  promptTouch: 'Tap to play',
  notSaved: 'Not saved',
  caseHelp: 'Enter starts and pauses. M switches the sound. F fills the screen. Tab leaves the game.',
};

export type CaseMessage = keyof typeof caseMessages | 'title' | 'help';

export type MessageValues = Record<string, string | number>;

export function fillIn(message: string, values: MessageValues = {}): string {
  return message.replace(/\{(\w+)\}/g, (blank, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : blank,
  );
}
