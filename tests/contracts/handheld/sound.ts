import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import type { Cue } from '../../../originals/shared/handheld/sound/synth.ts';
import { forgetAudio, peakOf, renderCues } from '../../support/audio.ts';
import { frames, snapshot } from '../../support/games.ts';
import type { Subject } from './subject.ts';

const sampleRate = 44_100;
const lead = 0.01;

function renderCue(cue: Cue): Promise<Float32Array> {
  const seconds = Math.max(...cue.map(({ at = 0, seconds }) => at + seconds));
  return renderCues([[lead, cue]], lead + seconds + 0.05, sampleRate);
}

export function soundContract({ open, stage, definition }: Subject): void {
  it('has cues that differ, can be heard, and neither click nor clip', async () => {
    const cues = Object.entries(definition.sounds ?? {});
    expect(new Set(cues.map(([, cue]) => JSON.stringify(cue))).size).toBe(cues.length);
    for (const [name, cue] of cues) {
      const samples = await renderCue(cue);
      const first = samples.findIndex((sample) => sample !== 0);
      const last = samples.findLastIndex((sample) => sample !== 0);
      expect(peakOf(samples), `${name} is audible`).toBeGreaterThan(0.005);
      expect(peakOf(samples), `${name} leaves room for a second cue`).toBeLessThan(0.5);
      expect(peakOf(samples.subarray(first, first + 4)), `${name} fades in`).toBeLessThan(0.01);
      expect(peakOf(samples.subarray(last - 4)), `${name} fades out`).toBeLessThan(0.002);
    }
  });

  it('makes one audio context for the page, and only on a gesture', async () => {
    forgetAudio();
    let made = 0;
    vi.stubGlobal(
      'AudioContext',
      class extends AudioContext {
        constructor() {
          super();
          made++;
        }
      },
    );
    const both = [open({ sound: true }), open({ sound: true })];
    both[0]!.hooks.start();
    frames.run(0.3);
    expect(made).toBe(0);
    for (const { element } of both) {
      element.focus();
      await userEvent.keyboard('{Enter}');
    }
    expect(made).toBe(1);
  });

  it('wakes for a gamepad, which sends the case no event', async () => {
    await userEvent.keyboard('a');
    forgetAudio();
    const resume = vi.spyOn(AudioContext.prototype, 'resume');
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === 9 }));
    vi.spyOn(navigator, 'getGamepads').mockReturnValue([
      { index: 0, mapping: 'standard', buttons, axes: [] } as unknown as Gamepad,
    ]);
    open({ sound: true }).element.focus();
    expect(resume).toHaveBeenCalled();
  });

  it("takes a press of the page's own button as that gesture", async () => {
    forgetAudio();
    const resume = vi.spyOn(AudioContext.prototype, 'resume');
    const button = stage.appendChild(
      Object.assign(document.createElement('button'), { textContent: 'Begin from the page' }),
    );
    button.onclick = open({ sound: true }).hooks.start;
    await userEvent.click(button);
    expect(resume).toHaveBeenCalled();
  });

  it('plays on with no Web Audio', async () => {
    forgetAudio();
    vi.stubGlobal('AudioContext', undefined);
    const game = open({ sound: true });
    game.element.focus();
    await userEvent.keyboard('{Enter}');
    const started = snapshot(game);
    frames.run(0.5);
    expect(game.hooks.status).toBe('playing');
    expect(snapshot(game)).not.toEqual(started);
  });
}
