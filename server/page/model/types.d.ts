// The protocol's types as JSON (protocol/src/), and the messages of doors/web/messages.rs.

export interface Who { id: number; name: string }
export type Cell = "Hidden" | "Space" | { Letter: string } | { Mark: string };
export interface Reveal { index: number; glyph: string }

export interface Standing {
  who: Who;
  status: "Playing" | "Bot" | "Watching" | "Away" | "Left";
  reward: number; time: number; gain: number; guesses: number; misses: number; found: number;
  solved: boolean;
}
export interface Standings { rows: Standing[]; live: boolean; players: number; watchers: number }
export interface Summary { round: number; rows: [number, Standing][]; last: boolean; saved: "Yes" | "Failed" | "NotKept" }

export interface Round {
  id: number; number: number; category: string; hint: string | null; cells: Cell[]; alphabet: string;
  tried: { letter: string; hit: boolean }[]; tries: number | null; setter: number | null; word: string | null;
}

export interface Room {
  kind: { Open: string } | { Hosted: string } | "Solo";
  host: Who | null;
  settings: { mode: "Race" | "Class"; rounds: number };
  words: string; chat: boolean; locked: boolean; paused: boolean;
}

export interface View {
  room: Room;
  phase: "Lobby" | "Playing" | "Break" | "Finished";
  pace: { contested: boolean; deadline: number | null };
  me: { standing: Standing; rank: number | null; counts: [string, number][]; tries_used: number; ready_at: number };
  standings: Standings;
  round: Round | null;
  summary: Summary | null;
}

export interface Rule { name: string; value: string; usual: string[] }
export type Wedge = { amount: number } | "bankrupt" | "lose_turn";
export interface Wheel { wedges: Wedge[]; position: number; amount: number | null; pots: [number, number][]; vowel_price: number; only_vowels: boolean }
export interface Daily { date: string; moves: boolean[]; is_over: boolean; is_solved: boolean; streak: number }
export interface Lesson { words: number; right: number; is_over: boolean; homework: { code: string; personal_code: string; due: string } | null }
export interface Stage {
  turn: Who | null; chooser: Who | null; last_call: boolean;
  beat: { closes: number; picked: number; players: number } | null;
  wheel: Wheel | null; daily: Daily | null; lesson: Lesson | null;
}
export interface Team { name: string; total: number; size: number; members: number[] }
export interface Pupil { name: string; word: number; stuck_at: number | null; is_done: boolean; is_away: boolean }

export interface Details {
  setup: { mode: { name: string; summary: string }; rules: Rule[] };
  ssh_port: number | null;
  stage: Stage;
  teams: Team[];
  class: { pupils: Pupil[]; waiting: string[] };
  own: { pick: string | null; solve_ready_at: number; is_idle: boolean; offer: string[]; team: number | null; awaits_approval: boolean; teacher_key: string | null };
}

/** What events keep current. */
export interface Game { view: View; details: Details }
export interface ServerInfo { web: { Url: string } | { Port: number } | null; packs: string[]; languages: string[] }

export interface Played {
  who: Who;
  kind: "Hit" | "Miss" | "RepeatedHit" | "RepeatedMiss" | "Solve" | "WrongSolve";
  letter: string | null; revealed: Reveal[]; spin: number; change: number; used_try: boolean; finished: number | null;
}
export type ShortPlayed = [number, string, Played["kind"], string | null, [number, string][], number, number, boolean, number | null];

export type News =
  | { what: "turn" | "choosing" | "choice_missed" | "waiting" | "turn_missed"; who: Who }
  | { what: "spun"; who: Who; wedge: Wedge; position: number }
  | { what: "pot" | "setter_paid"; who: Who; change: number }
  | { what: "tried"; who: Who; letter: string | null; is_right: boolean; has_finished: boolean }
  | { what: "time_left" | "last_call"; left: number }
  | { what: "announcement" | "removed"; text: string }
  | { what: "reported"; name: string }
  | { what: "consoled"; change: number }
  | { what: "on_team"; team: string }
  | { what: "assigned"; code: string; key: string; due: string; expires: string }
  | { what: "homework_changed"; change: "close" | "reopen" | "delete" }
  | { what: "only_vowels" | "team_totals" | "awaits_approval" | "lesson_over" };

export interface Listing { name: string; players: number }
export interface Leader { name: string; reward: number; rounds: number }
export interface PlayerRecord { rounds: number; solved: number; guesses: number; misses: number; reward: number; week_reward: number; rank: number | null }
export interface Preview { notes: string[]; sample: [string, string, string][]; entries: number; skipped: number }
export interface ListRows { rows: string[][]; word: number | null; hint: number | null; category: number | null }

export interface MarksGrid {
  about: { words: string[]; code: string; set: string; due: string; expires: string; is_closed: boolean };
  pupils: { name: string; progress: "NotBegun" | "Begun" | "Finished"; is_late: boolean; right: number; cells: [string, string][] }[];
  /** How many had it right, how many were asked, and the wrong spellings. */
  words: [number, number, string][];
  hardest: string | null;
}

export type Message =
  | ["Welcome", { token: string; now: number; server: ServerInfo; view: View }]
  | ["Done" | "Ping" | "Reload", null]
  | ["Refused" | "Closed", [kind: string, sentence: string]]
  | ["Room", Room] | ["Pace", View["pace"]] | ["Standings", Standings] | ["Rank", number | null]
  | ["RoundStarted", Round] | ["Played", ShortPlayed] | ["ReadyAt", number] | ["Hint", string]
  | ["FreeLetter", { letter: string; revealed: Reveal[] }]
  | ["RoundEnded", { word: string; rest: Reveal[]; why: string; last: boolean }]
  | ["Summary", Summary] | ["Notice", { about: string; notice: string }] | ["Chat", { from: string; text: string }]
  | ["Rooms", Listing[]] | ["Top", { week: Leader[]; all_time: Leader[] }] | ["Stats", PlayerRecord]
  | ["Preview", Preview] | ["list_rows", ListRows]
  | ["details", Details] | ["setup", Details["setup"]] | ["stage", Partial<Stage>] | ["teams", { teams: Team[] }]
  | ["class", Details["class"]] | ["own", Details["own"]] | ["award", { change: number }] | ["news", News]
  | ["Marks", [MarksGrid, string]] | ["Spreadsheet", string] | ["Qr", [link: string, rows: string[]]];

export type Place = { Open: string } | { Code: string } | "Create" | "Solo" | "Daily";
export type Purpose = "party" | "lesson" | "homework" | "bots";

/** All that it takes to get a seat, or to get it back. */
export interface Visit {
  name: string; identity: number[]; place: Place; watch: boolean;
  token?: string; purpose?: Purpose; personalCode?: string;
  /** The names whose chat is hidden. */
  muted?: string[];
}

export type Tone = "info" | "good" | "bad" | "chat";
export interface FeedLine { id: number; tone: Tone; text: string; name?: string }
export interface KeptKey { key: string; title: string; date: string }
