/** Chooses what the panel shows: the mine with any words over it, or an ending. */
import { drawEnding, type Frame, type PixelScreen } from '../../shared/game.ts';
import { lastLevel, opensSeam } from '../engine/campaign/seams.ts';
import { endingSteps, pointsPerHelmet, stepsPerSecond } from '../engine/tuning.ts';
import type { TampGame } from '../types.ts';
import { coveredRows, paintBanner, type Banner } from './banner.ts';
import { paintPithead } from './pithead.ts';
import { screenWidth } from './places.ts';
import { paintScene } from './scene.ts';

const levelBannerSeconds = 1.4;
const seamBannerSeconds = 4.5;
const spellingSeconds = 0.35;

/** The ending has faded in, and said what to press, by then. */
const endingSeconds = 1;

export function isStillEnding({ status, reducedMotion }: TampGame, { sinceEnd, still }: Frame): boolean {
  return status === 'over' && !still && !reducedMotion && sinceEnd < endingSeconds;
}

/** With `whole`, the words are never caught half spelt. */
function bannerOf(game: TampGame, whole: boolean): Banner | undefined {
  const { phase, phaseAge, level, player, seam } = game.state;
  if (game.status === 'waiting') return { words: game.prompt, shown: 1, low: true };
  if (game.status === 'paused')
    return { words: game.text('pause'), shown: 1, low: coveredRows.includes(player.y) };
  if (phase !== 'playing') return undefined;
  const seconds = phaseAge / stepsPerSecond;
  const shown = whole ? 1 : Math.min(seconds / spellingSeconds, 1);
  // A seam's sign stays long enough to be read, unless the player comes near it.
  if (seam && level <= lastLevel && opensSeam(level) && seconds < seamBannerSeconds && player.y < 4)
    return { words: game.text(seam.name), note: game.text(`${seam.name}Hint`), shown, low: true };
  return seconds < levelBannerSeconds ? { words: game.text('levelNumber', { level }), shown } : undefined;
}

function drawResult(screen: PixelScreen, game: TampGame, frame: Frame): void {
  const { level, seam } = game.state;
  const levelNumber = game.text('levelNumber', { level });
  drawEnding(screen, game, frame, {
    color: 'yellow',
    note: seam ? `${levelNumber}: ${game.text(seam.name)}` : levelNumber,
    art: (_, box) => paintPithead(screen, { ...box, x: 0, width: screenWidth }, game.state, 0),
  });
}

/** The run goes on after this ending, so it keeps time by the state. */
function drawDaylight(screen: PixelScreen, game: TampGame, frame: Frame): void {
  const { phaseAge, lives, score } = game.state;
  const seconds = phaseAge / stepsPerSecond;
  drawEnding(
    screen,
    game,
    { ...frame, sinceEnd: seconds },
    {
      title: game.text('ending'),
      color: 'yellow',
      note: game.text('endingNote', { points: lives * pointsPerHelmet }),
      best: game.isRealPlay && score > game.best ? game.text('newBest') : `${game.text('best')} ${game.best}`,
      prompt: phaseAge < endingSteps ? ' ' : game.text('digOn', { key: game.controlName('charge') }),
      art: (_, box) =>
        paintPithead(
          screen,
          { ...box, x: 0, width: screenWidth },
          game.state,
          game.reducedMotion ? 0 : seconds,
        ),
    },
  );
}

export function drawScreen(screen: PixelScreen, game: TampGame, frame: Frame): void {
  const { state, status, reducedMotion } = game;
  // A stopped clock gives a fraction of 1, which here means the state exactly as it is.
  paintScene(screen, state, frame.fraction % 1, reducedMotion);
  if (status === 'over') return drawResult(screen, game, frame);
  if (state.phase === 'ending') drawDaylight(screen, game, frame);
  const banner = bannerOf(game, frame.still || reducedMotion);
  if (banner) paintBanner(screen, banner);
}
