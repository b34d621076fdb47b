import { faultOf, type Fault } from '../engine/fault.ts';
import { parseLevel } from '../engine/level-text.ts';
import type { Level } from '../engine/level.ts';
import type { Message } from '../messages.ts';
import { isLevelLink, readLink } from './link.ts';

const faultMessages: Record<Fault, Message> = {
  empty: 'importEmpty',
  size: 'importTooLarge',
  syntax: 'importCutShort',
  quotes: 'importQuotes',
  link: 'importLink',
  newer: 'importNewer',
  name: 'importName',
  time: 'importTime',
  crates: 'importCrates',
  position: 'importPosition',
  map: 'importMap',
  zone: 'importNoZone',
};

/** What to tell a player about an error from reading a level. */
export function messageFor(error: unknown): Message {
  const fault = faultOf(error);
  return fault ? faultMessages[fault] : 'importNotLevel';
}

export function levelInText(text: string): Level {
  return isLevelLink(text) ? readLink(text) : parseLevel(text);
}
