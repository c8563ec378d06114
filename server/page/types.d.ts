// What the server sends the page: see src/doors/web/messages.rs. Only the fields that are used.

export interface Who { id: number; name: string }

export interface Standing {
  who: Who;
  status: "Playing" | "Bot" | "Watching" | "Away" | "Left";
  guesses: number;
  found: number;
  solved: boolean;
}

export type Cell = "Hidden" | "Space" | { Letter: string } | { Mark: string };

export interface Round {
  id: number;
  number: number;
  category: string;
  hint: string | null;
  cells: Cell[];
  word: string | null;
}

export interface View {
  room: {
    kind: "Solo" | { Open: string } | { Hosted: string };
    host: Who | null;
    settings: { rounds: number };
    words: string;
    chat: boolean;
    locked: boolean;
    paused: boolean;
  };
  phase: "Lobby" | "Playing" | "Break" | "Finished";
  me: { standing: Standing };
  standings: { players: number; watchers: number };
  round: Round | null;
}

export interface Key { letter: string; capital: string; hit: boolean | null; count: number }
export interface Score { rank: number; standing: Standing; reward: string; gain: string; is_mine: boolean }
export interface Rule { name: string; value: string; usual: string[] }
export interface Line { tone: "Info" | "Good" | "Bad" | "Chat" | "Refusal"; text: string }

export interface PageState {
  view: View;
  is_host: boolean;
  obstacle: string | null;
  guidance: string | null;
  has_picked: boolean;
  cooldown: number;
  time_left: number | null;
  tries_left: number | null;
  reward: string;
  outcome: Line | null;
  letters: number;
  spoken_board: string;
  keys: Key[];
  scores: Score[];
  results: { scores: Score[]; verdict: string | null; unsaved: boolean } | null;
  rules: Rule[];
  class: string[];
  waiting: string[];
  is_lesson: boolean;
  is_homework: boolean;
  own_boards: boolean;
  suits_class_mode: boolean;
}

export interface SeatInfo {
  token: string;
  server: { packs: string[]; languages: string[] };
  invitation: { link: string; qr: string[] } | null;
}

export interface Preview { notes: string[]; sample: string[][]; entries: number; skipped: number }
export interface Listing { name: string; players: number; mode: string }

export interface News {
  lines: Line[];
  seat: SeatInfo | null;
  report: { title: string; lines: string[] } | null;
  rooms: Listing[] | null;
  preview: Preview | null;
  assigned: [string, string] | null;
  csv: string | null;
  turned_away: string | null;
  closed: string | null;
  may_return: boolean;
}

export type Place = "create" | { room: string } | { code: string };

/** Where this tab plays. It is kept for a reload. */
export interface Visit { name: string; place: Place; watch: boolean; token: string | null; muted: string[] }
