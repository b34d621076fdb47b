export type PartName =
  | 'panel'
  | 'tray'
  | 'key'
  | 'switch'
  | 'knob'
  | 'fader'
  | 'lamp'
  | 'grille'
  | 'lcd'
  | 'vfd'
  | 'dpad'
  | 'pad'
  | 'digits'
  | 'bar'
  | 'matrix';

/** One of a game's own options. Its words are its JSDoc; this adds what the source does not show plainly. */
export interface OptionHint {
  /** Left out of snippets, and shown in the table. */
  default?: string | number | boolean;
  /** For a type that is a named union. */
  choices?: readonly (string | number)[];
}

/** All that the manual says about a game. It feeds the docs page, the prompt and llms.txt. Prose is Markdown. */
export interface GameDescription {
  /** Its folder in originals/, and its tag less `dt-`. */
  id: string;
  /** One sentence. */
  summary: string;
  /** What it is, in a paragraph or two. */
  about: readonly string[];
  /** For the datasheet: a few words each. */
  mechanisms: readonly string[];
  /** What it draws on, for the datasheet. */
  screen: string;
  howToPlay: readonly string[];
  /** `keys` are drawn as key caps. The keys of every case (pause, sound, full screen) are added. */
  keys: readonly { action: string; keys: readonly string[]; touch: string }[];
  /** The names that `hooks.press` takes, besides the case's own. */
  controls: readonly string[];
  /**
   * The call-outs on the case. Each points at the first `<dt-part>` in it, or at `selector`.
   * The panel, lamp, switch and grille of every case are added.
   */
  anatomy: readonly { part: PartName; name?: string; selector?: string; note: string }[];
  /** Each has a story of the same name. */
  states: readonly { name: string; shows: string }[];
  sound: {
    onByDefault: boolean;
    /** When each cue of the definition is heard, by the cue's name. */
    cues: Readonly<Record<string, string>>;
    notes?: string;
  };
  reducedMotion: string;
  /** Notes of its own. Those of every game are added. */
  usage: readonly string[];
  options?: Readonly<Record<string, OptionHint>>;
  /** Each engine event, by its `type`. */
  events: Readonly<Record<string, string>>;
  howItWorks: readonly { title: string; text: string }[];
}
