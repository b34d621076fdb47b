import { CaseDialog, type Answer, type Question } from './case/dialog.ts';
import { sessionOf } from './create-game.ts';
import type { GameTypes } from './definition.ts';
import type { Game } from './game.ts';

/** Pauses the game, and opens a dialog on its case. Resolves with `undefined` if it is dismissed. */
export async function ask<Types extends GameTypes>(
  game: Game<Types>,
  question: Question,
): Promise<Answer | undefined> {
  const session = sessionOf(game);
  game.pause();
  const answer = await (session.dialog ??= new CaseDialog(session.host)).ask(question);
  game.refresh();
  return answer;
}
