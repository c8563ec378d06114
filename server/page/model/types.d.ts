// The page's own types. Those of the server's messages are made from Rust's, in messages.d.ts.

import type { Event, Identity, Move, PageMessage, Reveal, Target, Who } from "./messages.js";

export type * from "./messages.js";

/** A variant of a Rust enum, as its name and its content. */
type Untagged<Variant> = Variant extends string ? [Variant, null] : { [Name in keyof Variant]: [Name, Variant[Name]] }[keyof Variant];
type ContentOf<Name> = Extract<Message, [Name, unknown]>[1];

/** A message for the page is sent in place of the event that has its name. */
export type Message = Untagged<PageMessage> | Exclude<Untagged<Event>, [Untagged<PageMessage>[0], unknown]>;
export type Preview = ContentOf<"Preview">;
export type ShortPlayed = ContentOf<"Played">;

export interface Played {
  who: Who; kind: Untagged<Move>[0]; letter: string | null;
  revealed: Reveal[]; spin: number; change: number; used_try: boolean; finished: number | null;
}

export type Purpose = "party" | "lesson" | "homework" | "bots";

/** All that it takes to get a seat, or to get it back. */
export interface Visit {
  name: string; identity: Identity; place: Target; watch: boolean;
  token?: string; purpose?: Purpose; personalCode?: string;
  /** The names whose chat is hidden. */
  muted?: string[];
  /** Whether chat goes to the team alone. */
  toTeam?: boolean;
}

export type Tone = "info" | "good" | "bad" | "chat";
/** Except in chat, the text has `SLOT` where the name belongs. */
export interface FeedLine { id: number; tone: Tone; text: string; name?: string; isMine?: boolean }
export interface KeptKey { key: string; title: string; date: string }
