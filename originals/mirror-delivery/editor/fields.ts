/** Reads what people type into the editor's dialogs. Each reader gives undefined for what it cannot accept. */
import { levelLimits } from '../engine/level.ts';

/** Weights from 1 to 5, parted by spaces or commas. A full stop marks a fraction. */
export function readWeights(typed: string): number[] | undefined {
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const weights = words.map((word) => (/^\d+(\.\d+)?$/.test(word) ? Number(word) : NaN));
  const isAllowed = weights.length > 0 && weights.length <= levelLimits.crates;
  return isAllowed && weights.every((weight) => weight >= 1 && weight <= 5) ? weights : undefined;
}

/** Seconds, minutes and seconds as in 1:30, or hours too as in 1:00:00. */
export function readSeconds(typed: string): number | undefined {
  const [, clock, alone] = /^(?:(\d+(?::[0-5]\d){1,2})|(\d+(?:\.\d+)?) ?s?)$/.exec(typed.trim()) ?? [];
  const seconds = clock?.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) ?? Number(alone);
  return seconds >= 1 && seconds <= levelLimits.seconds ? seconds : undefined;
}

export function readName(typed: string): string | undefined {
  const name = typed.trim();
  return name !== '' && name.length <= levelLimits.nameLength ? name : undefined;
}

/** As in 1:30, or from 100 minutes up, 1:40:00. */
export function formatTime(seconds: number): string {
  const whole = Math.ceil(seconds);
  const minutes = Math.floor(whole / 60);
  const [first, ...rest] =
    minutes < 100 ? [minutes, whole % 60] : [Math.floor(minutes / 60), minutes % 60, whole % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}
