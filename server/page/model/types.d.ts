// The page's own types. Those of the server's messages are made from Rust's, in messages.d.ts.

import type { ClassAnswer, Event, Id, Identity, ListOptions, ListPlace, Move, PageMessage, Reveal, TableLayout, Target, Who } from "./messages.js";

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

export type AnswerName = Untagged<ClassAnswer>[0];
export type Answer<Name> = Extract<Untagged<ClassAnswer>, [Name, unknown]>[1];

export type Purpose = "party" | "lesson" | "bots";

export type ClassTab = "work" | "pupils" | "progress" | "settings";
/** With `isOneOff`, it is of a lesson or homework that has a key of its own. */
export type Route = { isOneOff?: boolean } & (
  | { at: "class-door"; code: string | null }
  | { at: "given-key" | "desk" | "link" | "new-class" }
  | { at: "class"; class: Id; tab: ClassTab }
  | { at: "cards"; class: Id; pupil?: Id }
  | { at: "marks"; class: Id; assignment: Id }
  | { at: "setting"; class?: Id; list?: Id; keepsChoices?: boolean }
  | { at: "list"; place: ListPlace; back: Route }
  | { at: "sheet"; place: ListPlace; name: string; due: string | null; code: string | null; back: Route });
export type RouteAt<Name> = Extract<Route, { at: Name }>;

/** All that it takes to get a seat, or to get it back. */
export interface Visit {
  name: string; identity: Identity; place: Target; watch: boolean;
  token?: string; purpose?: Purpose; personalCode?: string;
  /** Of a class's work: the screen that she returns to. */
  cameFrom?: Route;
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

/** Sends a list to be read. Returns whether it is on its way. */
export type ListReader = (list: List, bytes: Uint8Array, options: ListOptions) => boolean;

export interface List {
  reader: ListReader;
  /** What was last sent to be read, with which it is then used. */
  lastRead: { bytes: Uint8Array; options: ListOptions } | null;
  /** The room or the desk has it as it stands. */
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
  /** Until it is drawn, and given the focus. */
  addedRow: EditedRow | null;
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

/** What the list editor has to know of where it stands: in a room, or at a desk. */
export interface ListSetting {
  reader: ListReader;
  isLesson: boolean;
  /** The words are hidden from those who look on. */
  isVeiled: boolean;
  languages: string[];
  /** The label of the button that uses a list of so many words, and what it does. */
  useLabel: (entries: number) => string;
  use: () => void;
  /** `null` once capitals have been decided on. It is left out where that is done later, as work is set. */
  makeCapitalsCount?: (() => void) | null;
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
