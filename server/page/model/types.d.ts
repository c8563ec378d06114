// The page's own types. Those of the server's messages are made from Rust's, in messages.d.ts.

import type { Event, Identity, ListOptions, Move, PageMessage, Reveal, TableLayout, Target, Who } from "./messages.js";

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

/** A row of a host's list. Its `answers`, and why it is left out, are as the server last read it. */
export interface EditedRow {
  key: number;
  /** In her file. */
  number: number | null;
  cells: string[];
  answers: string[];
  /** What she has written in their place. */
  ownAnswers: string;
  /** Those that she wrote before she turned the list round. */
  otherAnswers: string;
  leftOut: string;
  isHeader: boolean;
  isUsed: boolean;
}

export interface List {
  /** The room has it as it stands. */
  isInUse: boolean;
  /** The column of sentences from before she turned the list round. */
  otherSentences: number | null;
  file: Uint8Array | null;
  /** How her file is to be read. */
  options: Pick<ListOptions, "column" | "header" | "language" | "hint_language" | "encoding" | "sheet">;
  layout: TableLayout;
  rows: EditedRow[];
  /** The rows as they were last sent, unless that was her file. */
  sent: EditedRow[] | null;
  addedColumns: number[];
  firstShown: number;
  isEdited: boolean;
  /** Whether the server has her file. */
  isUploaded: boolean;
  /** A reading is under way. A stale list has changed since it was last sent. */
  isBusy: boolean;
  isStale: boolean;
  preview?: Preview;
  error: string;
  /** The kind of refusal that the error is. */
  question: string;
}

export interface Comfort {
  isEasyToRead: boolean;
  paper: string;
  hasKeysInOrder: boolean;
  /** On a touch screen: the device's, in place of the page's keys alone. */
  hasOwnKeyboard: boolean;
  /** A teacher reads her test aloud, so her device does not. */
  isReadByTeacher: boolean;
}

export type Tone = "info" | "good" | "bad" | "chat";
/** Except in chat, the text has `SLOT` where the name belongs. */
export interface FeedLine { id: number; tone: Tone; text: string; name?: string; isMine?: boolean }
export interface KeptKey { key: string; title: string; date: string }
