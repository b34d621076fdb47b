/** A setting that cannot be used: the attribute's name, what it was given, and what is used in its place. */
export type Fault = readonly [attribute: string, given: unknown, used: unknown];
