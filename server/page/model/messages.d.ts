// Made from Rust's types. To make it again: UPDATE_EXPECT=1 cargo test -p wordrace-server --lib types

export type Accents = "Fold" | "Strict";

export type Ask = "Clue" | "Voice" | "Both";

export type Assignment = { words: Array<Text>, 
/**
 * Empty for work that was set without a class.
 */
name: Text, 
/**
 * Empty for a live lesson.
 */
code: Text, 
/**
 * Dates, such as `2027-01-15`. `due` may be empty.
 */
set: Text, due: Text, expires: Text, is_closed: boolean, is_test: boolean, 
/**
 * How many attempts wait for the store, and are not in these marks yet.
 */
unstored: number, };

export type AssignmentChange = { "Describe": { name: Text, due: Text | null, } } | "Close" | "Reopen" | { "GiveTo": Id } | { "LetCatchUp": Id } | { "LetTryAgain": Id } | { "Overrule": { pupil: Id, word: number, is_right: boolean | null, } } | "Delete";

export type AssignmentRecord = { id: Id, name: Text, words: number, is_test: boolean, is_live: boolean, 
/**
 * A live one that has been opened, and not ended.
 */
is_on: boolean, 
/**
 * Also a live one that was held, and left without an end.
 */
is_closed: boolean, set: Text, due: Text | null, 
/**
 * In the order of the pupils. `None` for one who was not given it.
 */
results: Array<PupilResult | null>, };

export type Award = { who: Who, } & ({ "feat": "fastest_solve", word: Text, time: number, } | { "feat": "boldest_miss", typed: Text | null, hidden: number, letters: number, } | { "feat": "best_comeback", from: number, to: number, } | { "feat": "unknown" });

export type Beat = { 
/**
 * At the latest: it closes as soon as everybody has picked.
 */
closes: number, 
/**
 * How many have picked, and of how many. Both are 0 in a large room.
 */
picked: number, players: number, };

export type Bests = { rating: number | null, rated_rounds: number, 
/**
 * Those that were played to their end, against somebody.
 */
matches: number, wins: number, 
/**
 * These two are of races by the usual rules.
 */
best_match: number | null, quickest_solve: number | null, 
/**
 * How many of the ladder's `rungs` she has climbed.
 */
climbed: number, rungs: number, };

export type Capitals = "Auto" | "Strict" | "Fold";

export type Cell = "Hidden" | { "Letter": Text } | { "Mark": Text } | "Space";

export type Challenge = { code: Code, words: number, 
/**
 * Those that the player has yet to begin. She has none if she has played them, here or in the
 * match that they are from.
 */
words_left: number, 
/**
 * Each as it stood at this moment of its own race.
 */
ghosts: Array<Standing>, 
/**
 * Best first, and empty during a race. It holds only what is stored.
 */
table: Array<ChallengeRow>, 
/**
 * The player's own result is not in the table yet.
 */
awaits_store: boolean, };

export type ChallengeRow = { 
/**
 * `None` for somebody who has words left.
 */
rank: number | null, name: Name, reward: number, 
/**
 * Spent on finishing words. Less wins a tie.
 */
time: number, is_mine: boolean, is_challenger: boolean, 
/**
 * Of the challenge with which she has answered.
 */
reply: Code | null, };

export type ChosenLanguages = { 
/**
 * Of the sentences that a connection is sent.
 */
interface: Text, 
/**
 * Of the daily word, and of a new room's words where the server has not chosen any.
 */
words: Text, };

export type Class = { 
/**
 * By name, while a lesson is on.
 */
pupils: Array<Pupil>, 
/**
 * Newcomers whom the host has yet to let in.
 */
waiting: Array<Text>, 
/**
 * The latest whom a host has put out, and who can be let back.
 */
removed: Array<Text>, 
/**
 * How many answers could not be stored yet.
 */
unstored: number, };

export type ClassAnswer = { "About": { 
/**
 * The operator's own.
 */
notice: Text | null, may_make_desk: boolean, 
/**
 * Where other machines find the page, if the server knows better than this browser does.
 */
address: string | null, languages: Array<Text>, } } | { "Qr": Array<Array<string>> } | { "Roster": Roster } | { "Card": Code } | { "Due": DueList } | { "Key": Token } | { "Desk": Desk } | { "Class": [ClassRecord, number] } | { "Marks": MarksGrid } | { "Done": Array<Id> } | { "List": Array<string> };

export type ClassChange = { "Describe": { name: Text, zone: Text, } } | { "AddPupils": string } | "Delete";

export type ClassRecord = { about: ClassSummary, pupils: Array<PupilRecord>, 
/**
 * Oldest first.
 */
assignments: Array<AssignmentRecord>, hardest: Array<HardWord>, misspellings: Array<Misspelling>, };

export type ClassRequest = "About" | { "Qr": Array<Text> } | { "Roster": Code } | { "SignIn": { class: Code, pupil: Id, pictures: Array<number>, } } | { "Due": Code } | { "NewDesk": Code | null } | { "Desk": [Token, DeskRequest] };

export type ClassSummary = { id: Id, name: Text, 
/**
 * A lesson that was held without a class has none.
 */
code: Code | null, zone: Text, today: Text, kept_until: Text, pupils: Array<[Id, Name]>, };

export type Classwork = { class: Text, class_code: Text, 
/**
 * Of the assignment.
 */
name: Text, task: Task, 
/**
 * A pupil's own.
 */
card: Code | null, 
/**
 * A live lesson is played once in a room, and opened again from the desk.
 */
is_over: boolean, };

export type Code = string;

export type Columns = { word: number | null, hint: number | null, category: number | null, sentence: number | null, 
/**
 * The accepted ones, where they are not to be read from the word.
 */
answers: number | null, };

export type Cooldown = "Auto" | { "Fixed": number };

export type Correction = { slip: Slip, 
/**
 * What she typed, letter by letter. A space and a missing letter have no glyph.
 */
letters: Array<[Text, Flaw]>, };

export type Daily = { 
/**
 * Such as `2026-12-26`.
 */
date: Text, 
/**
 * For each move so far, whether it was right.
 */
moves: Array<boolean>, is_over: boolean, is_solved: boolean, 
/**
 * Days in a row that were solved: up to yesterday, and once it is over up to today.
 */
streak: number, 
/**
 * These too count today once it is over.
 */
best_streak: number, played: number, 
/**
 * How many were solved with no miss, with one, and so on.
 */
spread: Array<number>, 
/**
 * A challenge has brought the player to a day that is over. It counts for none of these figures.
 */
is_late: boolean, 
/**
 * The word's, such as `fr`.
 */
language: Text, };

export type Desk = { 
/**
 * If not, the key is that of one lesson or homework, which has a class to itself.
 */
is_for_a_term: boolean, classes: Array<ClassSummary>, lists: Array<ListSummary>, };

export type DeskChange = "DeleteDesk" | { "AddClass": { name: Text, zone: Text, roster: string, } } | { "DeleteList": Id } | { "SetWork": NewWork } | { "Class": [Id, ClassChange] } | { "Pupil": [Id, PupilChange] } | { "Assignment": [Id, AssignmentChange] };

export type DeskRequest = "Open" | { "Class": Id } | { "Marks": Id } | { "ReplaceKey": Token } | { "Change": DeskChange } | { "ReadList": ListOptions } | { "SaveList": { place: ListPlace, options: ListOptions, drops_marks: boolean, } } | { "ShowList": ListPlace } | { "DownloadProgress": { class: Id, is_workbook: boolean, } } | { "DownloadMarks": { assignment: Id, is_workbook: boolean, } };

export type Dictation = { word: Text, sentence: Text, };

export type Difficulty = "Mixed" | "Easy" | "Hard";

export type DueItem = { task: Task, 
/**
 * Empty for her missed words.
 */
name: Text, is_test: boolean, 
/**
 * Her teacher has opened it, and the class does it now.
 */
is_live: boolean, 
/**
 * If not, it only shows how she did.
 */
is_open: boolean, 
/**
 * It may be empty.
 */
due: Text, words: number, score: Score, 
/**
 * If not, it is a test that is not over, and `score.right` is 0.
 */
shows_marks: boolean, };

export type DueList = { class: Text, class_code: Text, pupil: Text, 
/**
 * On the class's calendar, such as `2027-01-15`.
 */
today: Text, 
/**
 * The most urgent first, and then the latest that she has finished.
 */
items: Array<DueItem>, };

export type Ending = "Solved" | "OutOfTime" | "OutOfTries" | "Skipped" | "Abandoned" | "Passed";

export type Entry = { name: Name, identity: Identity, target: Target, watch: boolean, };

export type Event = { "Welcome": Welcome } | "Done" | "Ping" | { "Room": RoomInfo } | { "Pace": Pace } | { "Stage": Stage } | { "Own": Own } | { "Exercise": Exercise } | { "Teams": Array<Team> } | { "Class": Class } | { "Standings": Standings } | { "Rank": number | null } | { "RoundStarted": Round } | { "ReadyAt": number } | { "Award": number } | { "Hint": Text } | { "FreeLetter": { letter: Letter, revealed: Array<Reveal>, } } | { "RoundEnded": RoundEnded } | { "Summary": Summary } | { "Notice": { about: Name, notice: Notice, } } | { "Chat": { from: Name, text: Text, to_team: boolean, } } | { "News": News } | { "Rooms": Array<RoomListing> } | { "Top": Leaders } | { "Stats": Record };

export type Exercise = { 
/**
 * From the start of a word until the next, or the end.
 */
question: Question | null, 
/**
 * Once she is through. In a test, once everybody is.
 */
outcome: Outcome | null, 
/**
 * What she did last could not be stored yet, and has no outcome until it is.
 */
waits_for_store: boolean, };

export type Flaw = "none" | "wrong" | "extra" | "missing" | "swapped";

export type Grade = "right_first_time" | "learnt" | "to_practise";

export type GuessersBoard = { who: Who, cells: Array<Cell>, missed: Array<Letter>, 
/**
 * The latest that the room may show.
 */
wrong_solve: Text | null, };

export type HardWord = { word: Text, right: number, asked: number, };

export type Help = "look" | "length" | "letter" | "bank";

export type Homework = { 
/**
 * Both codes are empty in a class, where she has her card.
 */
code: Text, 
/**
 * Takes this pupil's work to another device.
 */
personal_code: Text, 
/**
 * Such as `2027-01-15`, or empty.
 */
due: Text, 
/**
 * Set if she has finished it before, to how many were right first time. This time is not marked.
 */
marked: number | null, };

export type HomeworkChange = "close" | "reopen" | "delete";

export type HostCommand = "Start" | { "Pause": boolean } | "Skip" | "End" | { "Lock": boolean } | { "Chat": boolean } | { "Kick": Name } | { "Approve": Name | null } | { "Rename": { player: Name, name: Name, } } | { "Set": { rule: Text, value: Text, } } | "ShuffleTeams" | { "AddBot": Level } | "RemoveBots" | { "NextWord": Text } | { "ListPart": { offset: number, bytes: Array<number>, } } | { "ReadList": { options: ListOptions, play: boolean, } } | "ShowList" | { "Assign": { due: Text, zone: Text, } } | { "Results": number };

export type Id = string;

export type Identity = [number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number];

export type Kind = "Practice" | "Test";

export type Ladder = { 
/**
 * That of the latest match, from 1.
 */
rung: number, rungs: number, 
/**
 * Whether that match is over, and the player has won it.
 */
is_won: boolean, };

export type LastRound = "Double" | "Plain";

export type Leader = { name: Name, reward: number, rounds: number, };

export type Leaders = { 
/**
 * Since Monday 00:00 UTC.
 */
week: Array<Leader>, all_time: Array<Leader>, by_skill: SkillLeaders, };

export type Lesson = { 
/**
 * How many the list has. Rounds beyond that are missed words, asked once more.
 */
words: number, 
/**
 * How many were right the first time. 0 for a class that goes together, and in a test.
 */
right: number, is_over: boolean, homework: Homework | null, is_test: boolean, 
/**
 * Codes such as `fr`, or empty where they are not known.
 */
language: Text, clue_language: Text, 
/**
 * For a keyboard on the screen, one character each. It is not clean: it may hold a lone vowel sign.
 */
keys: string, 
/**
 * The list has `quit` or a word like it, so only `/quit` leaves.
 */
quit_is_an_answer: boolean, };

export type Letter = string;

export type Level = "Easy" | "Medium" | "Hard";

export type ListOptions = { 
/**
 * The whole list's bytes, so that a lost part is noticed.
 */
size: number, 
/**
 * The name or number of the word column.
 */
column: Text | null, 
/**
 * Whether the list has a header row.
 */
header: boolean | null, language: Text | null, encoding: Text | null, sheet: Text | null, hint_language: Text | null, 
/**
 * Words and hints change places.
 */
is_reversed: boolean, 
/**
 * Each line is an entry, with tabs between the fields of [`Columns`], and nothing is guessed.
 */
is_exact: boolean, 
/**
 * A preview then comes with the whole [`ListTable`], in place of [`ListRows`].
 */
wants_table: boolean, 
/**
 * The host's own. A list that names none gets it, if its words have only that language's letters.
 */
likely_language: Text | null, };

export type ListPlace = { "New": { name: Text, } } | { "List": { id: Id, name: Text, corrects: boolean, } } | { "Assignment": Id };

export type ListSummary = { id: Id, name: Text, words: number, 
/**
 * How many assignments that were made from it are still out, and would take a correction.
 */
out: number, };

export type ListedRule = { name: Text, value: Text, 
/**
 * What to offer in a menu.
 */
usual: Array<Text>, };

export type MarkCell = { symbol: string, 
/**
 * The same in words.
 */
text: string, is_right: boolean, is_overruled: boolean, was_right_again: boolean, };

export type MarksGrid = { about: Assignment, pupils: Array<PupilRow>, 
/**
 * For each word: how many had it right, how many were asked, and the wrong spellings.
 */
words: Array<[number, number, string]>, hardest: string | null, };

export type Misspelling = { word: Text, typed: Text, pupils: number, };

export type Mode = "Race" | "Class" | "Lesson" | "Wheel" | "Setters" | "Daily" | "Challenge";

export type Move = { "Hit": Letter } | { "Miss": Letter } | { "RepeatedHit": Letter } | { "RepeatedMiss": Letter } | "Solve" | "WrongSolve";

export type Name = string;

export type Names = "Typed" | "Generated" | "Approved";

export type NewWork = { list: Id, name: Text, 
/**
 * Each class, with its chosen pupils unless it is for all.
 */
classes: Array<[Id, Array<Id> | null]>, 
/**
 * Names and values, as a host sets them.
 */
rules: Array<[Text, Text]>, is_live: boolean, due: Text | null, };

export type News = { "what": "time_left", left: number, } | { "what": "last_call", left: number, } | { "what": "final" } | { "what": "turn", who: Who, } | { "what": "turn_missed", who: Who, skipped: boolean, } | { "what": "spun", who: Who, wedge: Wedge, position: number, } | { "what": "pot", who: Who, change: number, pot: number, } | { "what": "only_vowels" } | { "what": "choosing", who: Who, } | { "what": "choice_missed", who: Who, } | { "what": "setter_paid", who: Who, change: number, solved: number, guessers: number, } | { "what": "on_team", team: Text, } | { "what": "team_totals", totals: Array<[Text, number]>, last: boolean, } | { "what": "tried", who: Who, letter: Letter | null, is_right: boolean, has_finished: boolean, 
/**
 * Of a wrong solve, unless the room may not show it.
 */
typed: Text | null, } | { "what": "consoled", change: number, } | { "what": "challenge", code: Code, } | { "what": "company_leaves" } | { "what": "no_ghosts" } | { "what": "run_went_on" } | { "what": "waiting", who: Who, } | { "what": "awaits_approval" } | { "what": "lesson_over" } | { "what": "assigned", code: Code, key: Token, due: Text, expires: Text, } | { "what": "homework_changed", change: HomeworkChange, } | { "what": "announcement", text: Text, } | { "what": "reported", name: Text, } | { "what": "unknown" };

export type Notice = "Joined" | "Watching" | "Dropped" | "Returned" | "Quit" | "Kicked" | "ChoseNextWord";

export type Outcome = { 
/**
 * The first time.
 */
right: number, 
/**
 * Those that she was asked, in the list's order.
 */
words: Array<WordOutcome>, 
/**
 * Those that came back from earlier assignments.
 */
earlier: Array<WordOutcome>, };

export type Own = { 
/**
 * My letter in the open beat.
 */
pick: Letter | null, 
/**
 * After a wrong solve, when the next may come. It binds while the round is contested.
 */
solve_ready_at: number, 
/**
 * Nobody waits for me, and I get no turn, until I try to move.
 */
is_idle: boolean, 
/**
 * The words that I may take, while I am the chooser.
 */
offer: Array<Text>, 
/**
 * An index into the teams.
 */
team: number | null, 
/**
 * I look on until the host lets me in.
 */
awaits_approval: boolean, 
/**
 * For the host: it opens the marks of the room's latest lesson.
 */
teacher_key: Token | null, 
/**
 * In a room that plays a class's assignment.
 */
classwork: Classwork | null, 
/**
 * Among setters, while the others guess my word.
 */
as_setter: SettersView | null, };

export type Pace = { 
/**
 * Whether two or more are playing, so that the fair-play rules hold.
 */
contested: boolean, 
/**
 * When the round or the break ends, while its clock runs.
 */
deadline: number | null, };

export type PageMessage = { "Welcome": [Welcome, Array<ListedRule>] } | { "Room": [RoomInfo, Array<ListedRule>] } | { "Played": [PlayerId, Name, Move, Array<[number, Text]>, number, number, boolean, number | null] } | { "Refused": [string, string] } | { "Closed": [string, string] } | { "ListTable": [TableLayout | null, Array<ShownRow>] } | { "Preview": { entries: number, skipped: number, encoding: Text | null, remarks: Array<string>, has_capitals_as_typed: boolean, } } | { "Spreadsheet": string } | { "Qr": [string, Array<string>] };

export type Phase = "Lobby" | "Playing" | "Break" | "Finished";

export type PlayerId = number;

export type Progress = "not_begun" | "begun" | "finished";

export type Pupil = { name: Text, 
/**
 * The number of their round.
 */
word: number, 
/**
 * From when they count as stuck, unless they get on.
 */
stuck_at: number | null, 
/**
 * With the lesson, or in a class that goes together with this word.
 */
is_done: boolean, is_away: boolean, };

export type PupilChange = { "Rename": Name } | "NewCard" | { "MergeInto": Id } | "Remove";

export type PupilRecord = { id: Id, name: Name, 
/**
 * That of her card, or without a class her personal code.
 */
code: Code, pictures: Array<number>, 
/**
 * Missed, and not yet right on three days.
 */
to_practise: Array<Text>, };

export type PupilResult = { score: Score, 
/**
 * Her teacher has let her do it on her own, even if it is closed or live.
 */
may_catch_up: boolean, 
/**
 * Of the go before this one.
 */
earlier: Score | null, };

export type PupilRow = { id: Id, name: string, score: Score, cells: Array<MarkCell>, };

export type Question = { round: RoundId, 
/**
 * For this device to say, and not to show. In a live test only the teacher's gets it.
 */
say: Dictation | null, 
/**
 * She missed it in an earlier assignment.
 */
is_from_earlier: boolean, 
/**
 * The teacher says the word.
 */
is_read_aloud: boolean, 
/**
 * There is no clue, so without a voice she looks at the word, covers it, and writes it.
 */
may_look: boolean, was_seen: boolean, 
/**
 * With a blank for the word.
 */
sentence: Text, 
/**
 * Each is empty until she has asked for that help.
 */
cells: Array<Cell>, bank: Array<Text>, 
/**
 * Of her latest try.
 */
correction: Correction | null, 
/**
 * All that are right, the usual one first: for her to copy, or once she is done.
 */
answers: Array<Text>, is_done: boolean, 
/**
 * The word is over, and stays until she goes on.
 */
waits: boolean, };

export type Record = { rounds: number, solved: number, guesses: number, misses: number, 
/**
 * The rest is of ranked rounds only.
 */
ranked_rounds: number, reward: number, week_reward: number, rank: number | null, bests: Bests, };

export type Request = { "Enter": Entry } | { "Resume": Token } | "Leave" | "Pong" | { "Locale": ChosenLanguages } | { "Guess": { round: RoundId, letter: Text, } } | { "Solve": { round: RoundId, word: Text, } } | "Spin" | { "Choose": { word: Text, hint: Text, } } | "Pass" | { "Help": { round: RoundId, help: Help, } } | "Next" | { "Chat": { text: Text, to_team: boolean, } } | "TakeSeat" | { "JoinTeam": { team: Text, player: Name | null, } } | { "Report": { player: Name, reason: Text, } } | "Challenge" | "Ghosts" | { "Host": HostCommand } | "Rooms" | "Top" | "Stats" | { "StatsOf": Identity } | { "Marks": { key: Token, page: number, } } | { "ChangeHomework": { key: Token, change: HomeworkChange, } } | { "Due": { card: Code, } } | "Unknown";

export type Reveal = { 
/**
 * Into the round's cells.
 */
index: number, glyph: Text, };

export type RoomInfo = { kind: RoomKind, host: Who | null, rules: Rules, words: WordSource, chat: boolean, locked: boolean, paused: boolean, };

export type RoomKind = { "Open": Name } | { "Hosted": Code } | "Solo";

export type RoomListing = { name: Name, players: number, mode: Mode, };

export type Roster = { class: Text, pupils: Array<[Id, Name]>, };

export type Round = { id: RoundId, 
/**
 * Within the match, from 1.
 */
number: number, category: Text, hint: Text | null, 
/**
 * A lesson has none.
 */
cells: Array<Cell>, 
/**
 * The letters to offer, one character each. Others are legal too.
 */
alphabet: Text, tried: Array<Tried>, 
/**
 * Each player's allowance, if there is one.
 */
tries: number | null, 
/**
 * The host, when they chose the word and sit the round out.
 */
setter: PlayerId | null, 
/**
 * Set once the round is over. In a test it is then empty.
 */
word: Text | null, };

export type RoundEnded = { word: Text, 
/**
 * The cells that were still hidden from anybody.
 */
rest: Array<Reveal>, why: Ending, 
/**
 * Whether the match is over too.
 */
last: boolean, };

export type RoundId = number;

export type Rules = { mode: Mode, rounds: number, tries: Tries, cooldown: Cooldown, tie_window: number, round_time: number, 
/**
 * The break between rounds.
 */
pause: number, 
/**
 * How long a board may stand still before help comes.
 */
stall: number, accents: Accents, 
/**
 * For each move of a turn.
 */
turn_time: number, 
/**
 * How many there are, or 0.
 */
teams: number, 
/**
 * Whether a mode that is self-paced keeps everybody on one word all the same.
 */
together: boolean, 
/**
 * Whether a mode that plays the whole list shuffles it.
 */
shuffle: boolean, names: Names, kind: Kind, ask: Ask, capitals: Capitals, last_round: LastRound, difficulty: Difficulty, };

export type Saved = "Yes" | "Failed" | "NotKept";

export type Score = { progress: Progress, 
/**
 * Words that she has finished, and of those the ones that were right first time.
 */
done: number, right: number, is_late: boolean, };

export type Scorecard = { standing: Standing, 
/**
 * Set in a room too large to list everybody.
 */
rank: number | null, 
/**
 * This round's guesses by letter, in the order first guessed.
 */
counts: Array<[Letter, number]>, tries_used: number, 
/**
 * When the next letter may come.
 */
ready_at: number, };

export type ServerInfo = { web: WebAddress | null, 
/**
 * On the same host as the game.
 */
ssh_port: number | null, 
/**
 * What a host may choose from.
 */
packs: Array<Text>, languages: Array<Text>, 
/**
 * Whether it keeps challenges, and friends can come to it for them.
 */
has_challenges: boolean, };

export type SettersView = { word: Text, 
/**
 * Of the first dozen guessers.
 */
boards: Array<GuessersBoard>, };

export type ShownRow = { number: number, cells: Array<Text>, answers: Array<Text>, 
/**
 * Why it gives no entry: the name of the variant, and its sentence.
 */
left_out: [string, string] | null, };

export type SkillLeaders = { 
/**
 * Each with her rating.
 */
players: Array<[Name, number]>, 
/**
 * The rated rounds that it takes to be among them.
 */
least_rounds: number, 
/**
 * The ratings of the easy, the medium and the hard bot, which never change.
 */
bots: [number, number, number], };

export type Slip = "capital" | "accent" | "apostrophe" | "spacing" | "article_missing" | "article_wrong" | "article_extra" | "letters" | "other_word";

export type Solve = { who: Who, 
/**
 * From the start of the round.
 */
at: number, is_right: boolean, 
/**
 * Of a wrong one, unless the room may not show it.
 */
typed: Text | null, };

export type Stage = { 
/**
 * The one player who may move. Without it, anybody may.
 */
turn: Who | null, beat: Beat | null, 
/**
 * Somebody has solved the word, and the others have until the deadline to do so too.
 */
last_call: boolean, 
/**
 * The round counts double.
 */
is_final: boolean, wheel: Wheel | null, 
/**
 * The player who is choosing the next word.
 */
chooser: Who | null, daily: Daily | null, lesson: Lesson | null, challenge: Challenge | null, ladder: Ladder | null, 
/**
 * After a match: the teams that played it, as they stood at its end, best first.
 */
final_teams: Array<Team>, 
/**
 * From the end of a round until the next: its first solves, right and wrong, in their order.
 */
recap: Array<Solve>, 
/**
 * How many there were beyond those.
 */
more_solves: number, 
/**
 * After a match.
 */
awards: Array<Award>, 
/**
 * From a room's second match on: how many each has won there lately, most first.
 */
tally: Array<[Who, number]>, };

export type Standing = { who: Who, status: Status, 
/**
 * In this match.
 */
reward: number, 
/**
 * Spent on finishing words in this match. Less wins a tie; it stays 0 in a race.
 */
time: number, 
/**
 * The rest is of this round.
 */
gain: number, guesses: number, misses: number, 
/**
 * Cells that this player's own moves uncovered.
 */
found: number, solved: boolean, };

export type Standings = { 
/**
 * Every player in the order of joining, or in a large room the leaders.
 */
rows: Array<Standing>, 
/**
 * Whether events keep the rows current. If not, they are replaced on a tick.
 */
live: boolean, players: number, watchers: number, };

export type Status = "Playing" | "Bot" | "Watching" | "Away" | "Left" | "Ghost";

export type Summary = { round: RoundId, 
/**
 * Rank and standing, best first. In a large room, the leaders and oneself.
 */
rows: Array<[number, Standing]>, 
/**
 * Whether these are the final standings of a match.
 */
last: boolean, saved: Saved, };

export type TableLayout = { 
/**
 * None is taken while the reader has a question.
 */
columns: Columns, language: Text | null, hint_language: Text | null, 
/**
 * Of a workbook: those that hold anything, and the one that was read.
 */
sheets: Array<Text>, sheet: Text, 
/**
 * The list is too long to send whole.
 */
is_cut: boolean, };

export type Target = { "Open": Name } | { "Code": Code } | "Create" | { "CreateAsStaff": { secret: Code, } } | "Solo" | "Ladder" | { "Daily": { date: Text, } } | { "Homework": { code: Code, personal_code: Code, } } | { "Classwork": { card: Code, task: Task, } } | { "Teach": { key: Token, assignment: Id, } };

export type Task = string;

export type Team = { 
/**
 * As commands name it, in every language.
 */
name: Text, 
/**
 * What its average member has earned, in the rounds of this match that are over.
 */
total: number, size: number, 
/**
 * Empty in a room too large to list everybody.
 */
members: Array<PlayerId>, };

export type Text = string;

export type Token = string;

export type Tried = { letter: Letter, hit: boolean, };

export type Tries = "Unlimited" | "Double" | { "Fixed": number };

export type View = { room: RoomInfo, phase: Phase, pace: Pace, me: Scorecard, own: Own, exercise: Exercise, standings: Standings, 
/**
 * Empty in a room without teams.
 */
teams: Array<Team>, class: Class, 
/**
 * The round being played, or the last one.
 */
round: Round | null, stage: Stage, 
/**
 * The latest one, which may be of an earlier round.
 */
summary: Summary | null, };

export type WebAddress = { "Port": number } | { "Url": Text };

export type Wedge = { "amount": number } | "bankrupt" | "lose_turn";

export type Welcome = { token: Token, 
/**
 * The room's clock, on which every moment in the view and in later events is given.
 */
now: number, server: ServerInfo, view: View, };

export type Wheel = { wedges: Array<Wedge>, 
/**
 * The index of the wedge at the pointer.
 */
position: number, 
/**
 * What a consonant earns, from a spin until one is called.
 */
amount: number | null, 
/**
 * What each player has earned in this round.
 */
pots: Array<[PlayerId, number]>, 
/**
 * A solve banks its player's pot, or this if that is less.
 */
least_banked: number, vowel_price: number, 
/**
 * No consonant is hidden any more. Vowels are then free.
 */
only_vowels: boolean, };

export type Who = { id: PlayerId, name: Name, };

export type WordOutcome = { word: Text, grade: Grade, 
/**
 * Her first wrong spelling, if any.
 */
typed: Text, };

export type WordSource = { "Named": Text } | { "HostsList": number };
