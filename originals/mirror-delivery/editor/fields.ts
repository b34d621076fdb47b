/** Reads what people type into the editor's dialogs. Each reader gives undefined for what it cannot accept. */
import { levelLimits } from '../engine/level.ts';

/** Weights from 1 to 5, parted by spaces or commas. A full stop marks a fraction. */
export function readWeights(typed: string): number[] | undefined {
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const weights = words.map((word) => (/^\d+(\.\d+)?$/.test(word) ? Number(word) : NaN));
  const isAllowed = weights.length > 0 && weights.length <= levelLimits.crates;
  return isAllowed && weights.every((weight) => weight >= 1 && weight <= 5) ? weights : undefined;
}

/** Seconds, or minutes and seconds as in 1:30. */
export function readSeconds(typed: string): number | undefined {
  const [, minutes = 0, afterColon, alone] =
    /^(?:(\d+):([0-5]\d)|(\d+(?:\.\d+)?) ?s?)$/.exec(typed.trim()) ?? [];
  const seconds = Number(minutes) * 60 + Number(afterColon ?? alone);
  return seconds >= 1 && seconds <= levelLimits.seconds ? seconds : undefined;
}

export function readName(typed: string): string | undefined {
  const name = typed.trim();
  return name !== '' && name.length <= levelLimits.nameLength ? name : undefined;
}

export function formatTime(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
