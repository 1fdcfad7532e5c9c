// Written by `python -m tools.page_types` from the Python annotations. Change those, not this file.

export interface Commands {
  accept_invitation: { args: { code: string; name?: string }; answer: Table };
  accept_phone_invitation: { args: { text: string; name: string; keys: Keys; by_relay: boolean }; answer: Mailbox };
  answer_undo: { args: { game: string; version: number; agrees: boolean; seat?: number | null }; answer: Table };
  ask_hint: { args: { game: string; version: number; seat?: number | null }; answer: Hint };
  ask_verdict: { args: { game: string; version: number; moves: string[]; seat?: number | null }; answer: Verdict };
  check_position: { args: { rules: string; entries: string[] }; answer: CheckedPosition };
  continue_lesson: { args: { game: string }; answer: Table };
  delete_game: { args: { game: string }; answer: null };
  erase_data: { args: { [none: string]: never }; answer: null };
  explain_move: { args: { game: string; position: number }; answer: Explained | null };
  export_data: { args: { [none: string]: never }; answer: Blob };
  export_record: { args: { game: string }; answer: RecordFile };
  gesture: { args: { game: string; version: number; moves: string[]; pause?: boolean; seat?: number | null }; answer: Table };
  give_up: { args: { game: string; version?: number | null; seat?: number | null }; answer: Table };
  hello: { args: { [none: string]: never }; answer: Greeting };
  import_data: { args: { file: Blob }; answer: ImportReport };
  import_record: { args: { file: Blob }; answer: Table };
  invite: { args: { game: string }; answer: Link };
  invite_phone: { args: { game: string; keys: Keys; by_relay: boolean }; answer: Mailbox };
  join_rematch: { args: { game: string }; answer: Table };
  leave_phone_invitation: { args: { mailbox: string }; answer: null };
  let_chance_choose: { args: { game: string; version: number; seat?: number | null }; answer: Table };
  link_device: { args: { [none: string]: never }; answer: Link };
  list_farewells: { args: { game: string | null; mailbox?: string | null }; answer: Farewell[] };
  list_games: { args: { status?: string | null; before?: string | null; limit?: number }; answer: GamesPage };
  list_lessons: { args: { [none: string]: never }; answer: LessonList };
  list_mailboxes: { args: { [none: string]: never }; answer: Mailbox[] };
  look_deeper: { args: { game: string; version: number }; answer: Trials };
  new_experts_game: { args: { game: string }; answer: Added };
  new_game: { args: { rules?: string; seed?: number | string | null; mode?: string | null; names?: string[] | null; challenge?: string | null; today?: string | null }; answer: Table };
  new_paper_game: { args: { rules?: string; record?: string | null }; answer: Table };
  new_puzzle: { args: { theme?: string | null; level?: string }; answer: Added };
  new_second_try: { args: { game: string; version: number; line: number }; answer: Added };
  new_winnable: { args: { rules?: string; mode?: string | null; names?: string[] | null }; answer: Table };
  note_carried: { args: { mailbox: string; edition: string; how: "shared" | "delivered" }; answer: null };
  offer_rematch: { args: { game: string; same_deal?: boolean }; answer: Table };
  play_on: { args: { game: string }; answer: Added };
  rank_moves: { args: { game: string; version: number }; answer: Hint };
  read_code: { args: { code: string }; answer: CodeReading };
  read_deal: { args: { rules: string; seed: string; challenge?: string; by?: string; today?: string | null }; answer: SharedDeal };
  read_invitation: { args: { code: string }; answer: Invitation };
  read_phone_invitation: { args: { text: string }; answer: InvitationRead };
  redeem_code: { args: { code: string; bring: boolean }; answer: Greeting };
  share_board: { args: { game: string }; answer: BoardText };
  show_calendar: { args: { today: string }; answer: Calendar };
  show_difficulty: { args: { rules: string }; answer: Difficulty };
  show_game: { args: { game: string; seat?: number | null }; answer: Table };
  show_guide: { args: { [none: string]: never }; answer: Guide };
  show_journey: { args: { [none: string]: never }; answer: Journey };
  show_lead: { args: { [none: string]: never }; answer: Lead | null };
  show_lines: { args: { game: string }; answer: Lines };
  show_log: { args: { game: string; seat?: number | null }; answer: WholeLog };
  show_mailbox: { args: { mailbox: string }; answer: Mailbox };
  show_past: { args: { game: string; position: number; seat?: number | null }; answer: Table };
  show_position_form: { args: { rules: string }; answer: PositionForm };
  show_practice: { args: { [none: string]: never }; answer: PracticeStanding };
  show_rematch: { args: { game: string }; answer: RematchState };
  show_review: { args: { game: string }; answer: ReviewSoFar };
  show_score: { args: { game: string }; answer: Score };
  show_statistics: { args: { rules?: string; aided?: boolean | null; paper?: boolean }; answer: Statistics };
  start_daily: { args: { day: string; today: string }; answer: Table };
  start_dream: { args: { dream: string }; answer: Table };
  start_lesson: { args: { lesson: string }; answer: Table };
  study_deal: { args: { rules?: string }; answer: Added };
  study_game: { args: { game: string; position?: number | null }; answer: Added };
  study_record: { args: { record: string }; answer: Added };
  survey_data: { args: { [none: string]: never }; answer: ExportEffects };
  take_letter: { args: { mailbox: string; sender: string; letter: string | null }; answer: Received };
  take_line: { args: { game: string; version: number; line: number | null; seat?: number | null }; answer: Table };
  try_principle: { args: { principle: string }; answer: Added };
  undo: { args: { game: string; version: number; seat?: number | null }; answer: Table };
  write_letter: { args: { mailbox: string }; answer: Written };
}

export type About = {
  day?: string;
  dream?: string;
  lesson?: string;
  origin?: string;
  puzzle?: string;
  challenge?: string;
}

export type Account = {
  accuracy: number | null;
  on_luck: Phrase;
  finest: Moment | null;
  lesson: Takeaway | null;
  others: Takeaway[];
  terms: [string, number][];
}

export type Added = {
  id: string;
}

export type Allows = {
  feature: "daily" | "journey" | "lessons" | "practice" | "study" | "paper" | "phones" | null;
  badge: string | null;
  coach: "adviser" | "board" | "puzzle" | "expert" | null;
  menu: ("replay" | "share" | "export" | "give-up" | "study")[];
  names_draws: boolean;
  own_pause: boolean;
  travels: boolean;
}

export type Attempt = {
  id: string | null;
  is_late: boolean;
  ending: string | null;
  turns: number;
  doors: number | null;
  aided: boolean;
  moved: boolean;
}

export type Batch = {
  kind: string;
  cards: string[];
}

export type BoardText = {
  record: string;
  is_position: boolean;
}

export type Calendar = {
  first: string;
  days: Record<string, Attempt>;
  streak: number;
  best: number;
  week: Night[];
  words_met: string[];
}

export type CardTraits = {
  role: string;
  symbol: string;
  color: string | null;
  look: number;
  module: string | null;
  details: Record<string, unknown>;
}

export type Chance = {
  purpose: string;
  from_bottom: boolean;
  draws: Draw[];
}

export type ChangeMade = {
  kind: "none" | "deal" | "move" | "undo" | "undo-declined" | "give-up";
  from: number | null;
}

export type CheckedPosition = {
  record: string | null;
  deck: number | null;
  fault: PositionFault | null;
  left: Record<string, number>;
}

export type CodeReading = {
  kind: "own" | "device" | "owner";
  name: string;
  has_games: boolean;
}

export type Components = {
  colors: string[];
  run_length: number;
  hand_size: number;
  base: Record<string, number>;
  cards: Record<string, CardTraits>;
  modules: ModuleTraits[];
}

export type Course = {
  opening: Phrase[];
  turn: number;
  chance: number;
  result: string | null;
}

export type DeckCount = {
  cards: Record<string, number>;
  exact: boolean;
}

export type Depth = {
  yardstick: number;
  expert: number | null;
  depth: number;
  is_estimate: boolean;
}

export type Difficulty = {
  measured: Depth | null;
  expert_knows: boolean;
}

export type Dismissal = {
  detail: string;
  code: string;
  type: "error";
}

export type DoorOutcome = {
  color: string;
  outcome: string;
}

export type DoorSlot = {
  color: string;
  lit: boolean;
  goal: number | null;
  seat: number | null;
}

export type Draw = {
  move: string;
  name: string;
  copies: number;
}

export type Dream = {
  name: string;
  chapter: string;
  door: string;
  rules: string;
  games: number;
  wins: number;
  unaided: number;
  running: string | null;
  measured: Depth | null;
}

export type Example = {
  game: string;
  line: number;
}

export type Explained = {
  side: Side;
  plan: Phrase | null;
}

export type ExportEffects = {
  secret: number;
  spoiled: number;
}

export interface Facts {
  question: "turn" | "pick" | "arrange" | "options" | null;
  moves: Record<string, MoveFacts>;
  hand: HandFacts[];
  runs: RunFacts[];
  doors: DoorSlot[];
  zones: ZoneFacts[];
  counter: DeckCount;
  notes: Record<string, string[]>;
  paused: string | null;
  run_length: number;
  hand_size: number;
}

export type Farewell = {
  mailbox: Mailbox;
  letter: string;
  name: string;
  was_exported: boolean;
}

export type FinishedRun = {
  color: string;
  last: number;
}

export type FirstEnding = {
  ending: string;
  aided: boolean;
}

export type GameEvent = {
  kind: string;
  seat: number;
  turn: number;
  card?: string;
  source?: string;
  target?: string;
  owner?: number;
  name?: string;
  step?: string;
  forced?: boolean;
  auto?: boolean;
  said?: Said;
}

export type GamesPage = {
  games: Summary[];
  next: string | null;
}

export type Greeting = {
  key: string;
  owner: boolean;
  name: string;
  games: number;
  version: string;
  server: Server | null;
}

export type Guide = {
  principles: Principle[];
}

export type Habit = {
  name: string;
  games_for_a_win: number | null;
  theme: string | null;
  principle: string | null;
  example: Example | null;
}

export type Habits = {
  games: number;
  worst: Habit[];
}

export type HandFacts = {
  card: string;
  source: string | null;
  in_hand: boolean;
  play: string[];
  discard: string | null;
  why: string | null;
}

export type Hint = {
  options: Rated[];
  afterward: Phrase | null;
  pause: boolean;
  also: Named | null;
  rival: Side | null;
  trade: Phrase | null;
  reason: Phrase | null;
  principle: string | null;
}

export type ImportReport = {
  counts: Record<string, number>;
  first_fault: string | null;
}

export type Invitation = {
  rules: string;
  host: string;
  table: string | null;
}

export type InvitationRead = {
  rules: string;
  host: string;
  by_relay: boolean;
  known: Mailbox | null;
  rival: string | null;
}

export type Journey = {
  dreams: Dream[];
  next: string | null;
}

export type Keys = {
  private: string;
  public: string;
}

export type Lead = {
  id: string;
  version: number;
  rules: string;
  mode: Mode;
  allows: Allows;
  about: About;
  ending: string | null;
  turn: number;
  result: "won" | "lost" | null;
  aided: string[];
  doors: string[];
  doors_needed: number;
  hidden_hands: boolean;
  counting: "open" | "settled" | "paper" | "never";
  puzzles: number;
  has_copy: boolean;
  started: number;
  played: number;
  your_step: boolean;
  partner: string | null;
  waiting_for_guest: boolean;
  waits: "move" | "send" | null;
}

export type Lesson = {
  name: string;
  step: string | null;
  sight: string | null;
  number: number;
  steps: number;
  moves: string[];
  first: string | null;
  next: string | null;
}

export type LessonLine = {
  name: string;
  steps: number;
  finished: boolean;
  progress: Lesson | null;
}

export type LessonList = {
  lessons: LessonLine[];
}

export type Level = {
  share: number;
  low: number;
  high: number;
  games: number;
}

export type Line = {
  course: Course;
  is_on_table: boolean;
}

export type Lines = {
  lines: Line[];
}

export type Link = {
  url: string;
  qr: string;
  reach: "loopback" | "lan" | "public";
}

export type Loss = {
  cards: number;
  keys: number;
}

export type Mailbox = {
  name: string;
  game: string | null;
  keys: Keys;
  partner: string | null;
  writers: string[] | null;
  by_relay: boolean;
  edition: string | null;
  delivery: "none" | "unsent" | "shared" | "delivered";
  invitation: string;
  host: string;
}

export type Mode = "solo" | "device" | "link" | "computer" | "api";

export type ModuleTraits = {
  name: string;
  levels: string[];
  options: string[];
  edition: number;
  cards: Record<string, number>;
  zones: string[];
}

export type Moment = {
  line: number;
  turn: number;
  seat: number;
  verdict: Verdict;
}

export interface MoveFacts {
  wins?: boolean;
  fatal?: boolean;
  run?: RunSoFar;
  breaks?: RunSoFar;
  door?: DoorOutcome;
  erases?: number;
  look?: number;
  leads_to?: string;
  loses?: Loss;
  confirm?: string;
  verb: string;
  card?: string;
  source?: string;
  other?: string;
  side?: string;
  name?: string;
  numbers?: number[];
}

export type Named = {
  moves: string[];
  phrases: Phrase[];
  picture: string | null;
}

export type Night = {
  yardstick: number;
  expert: number | null;
  depth: number;
  is_estimate: boolean;
  rules: string;
  doors: number;
}

export type Order = {
  key: string;
  values: Record<string, any>;
}

export type Outcome = {
  won: boolean;
  count: number;
  needed: number;
  aided: boolean;
  name: string;
}

export type Phrase = {
  key: string;
  values: Record<string, number | string | string[]>;
}

export type PositionFault = {
  key: string;
  text: string;
}

export type PositionForm = {
  rules: string;
  keys: PositionKey[];
}

export type PositionKey = {
  name: string;
  shape: string;
  words: string[];
  usual: string | null;
}

export type Post = {
  mailbox: string;
  by_relay: boolean;
  delivery: "none" | "unsent" | "shared" | "delivered";
  after: string | null;
  offer: RematchOffer | null;
}

export type PracticeStanding = {
  waiting: number;
  waiting_in: Record<string, number>;
  resting: number;
  solved: number;
  worst: Habit | null;
  themes: string[];
  levels: string[];
}

export type Principle = {
  name: string;
  theme: string;
  worth: number;
}

export type Rated = {
  decision: Named;
  chance: number;
  is_equal: boolean;
  reason: Phrase | null;
}

export type Received = {
  fate: "taken" | "known" | "replaced";
  game: string | null;
  edition: string | null;
}

export type RecentGame = {
  ending: string;
  doors: number;
  of: number;
}

export type RecordFile = {
  filename: string;
  text: string;
  rules: string;
  seed: number | null;
  outcome: Outcome | null;
  challenge: string | null;
}

export type RematchOffer = {
  invitation: string;
  same_deal: boolean;
}

export type RematchState = {
  state: "none" | "offered" | "seated";
  same_deal: boolean;
}

export type Review = {
  id: string;
  version: number;
  rules: string;
  mode: Mode;
  result: "won" | "lost" | null;
  ending: string | null;
  doors: DoorSlot[];
  names: string[];
  you: number | null;
  has_deal: boolean;
  end: number;
  turns: Turn[];
  gesture_ends: number[];
  luckiest: Swing | null;
  unluckiest: Swing | null;
  account: Account;
}

export type ReviewSoFar = {
  progress: number;
  review: Review | null;
}

export type RuleSet = {
  rules: string;
  aided: boolean;
  games: number;
  wins: number;
  best_score: number | null;
  expert: number | null;
}

export type RunFacts = {
  color: string | null;
  count: number;
  fits: string[];
  start: number;
  thread: Stretch[];
  finished: FinishedRun[];
}

export type RunSoFar = {
  color: string;
  count: number;
}

export type Said = {
  key: string;
  tone: string;
  values: Record<string, any>;
}

export type Score = {
  own: Outcome;
  best: number | null;
  is_best: boolean;
  lights: string | null;
  sender: Outcome | null;
}

export type Seat = {
  name: string;
  kind: "you" | "partner" | "computer" | "open";
  present: boolean;
  left: boolean;
}

export type Server = {
  reach: "loopback" | "lan" | "public";
  url: string;
}

export type SharedDeal = {
  rules: string;
  seats: number;
  hidden_hands: boolean;
  sender: Outcome | null;
  own: Outcome | null;
  running: string | null;
  is_own: boolean;
  day: string | null;
}

export type Side = {
  decision: Named;
  chance: number;
  reason: Phrase | null;
}

export type Statistics = {
  group: "unaided" | "aided" | "paper";
  sets: RuleSet[];
  games: number;
  wins: number;
  streak: number;
  best_streak: number;
  recent: RecentGame[];
  losses: Record<string, number>;
  doors_at_loss: number[];
  accuracy: TrendPoint[];
  level: Level | null;
  games_to_level: number;
  habits: Habits;
  is_reviewing: boolean;
  has_paper: boolean;
}

export type Stretch = {
  color: string;
  length: number;
}

export type Summary = {
  id: string;
  version: number;
  rules: string;
  mode: Mode;
  allows: Allows;
  about: About;
  ending: string | null;
  turn: number;
  result: "won" | "lost" | null;
  aided: string[];
  doors: string[];
  doors_needed: number;
  hidden_hands: boolean;
  counting: "open" | "settled" | "paper" | "never";
  puzzles: number;
  has_copy: boolean;
  started: number;
  played: number;
  your_step: boolean;
  partner: string | null;
  waiting_for_guest: boolean;
}

export type Swing = {
  turn: number;
  batches: Batch[];
  before: number;
  after: number;
}

export type Table = {
  id: string;
  version: number;
  mode: Mode;
  allows: Allows;
  about: About;
  lesson: Lesson | null;
  rules: string;
  seat: number;
  view: View | null;
  facts: Facts | null;
  chance: Chance | null;
  change: ChangeMade;
  events: GameEvent[];
  event_count: number;
  latest_events_from: number;
  gestures: number;
  position: number;
  result: "won" | "lost" | null;
  ending: string | null;
  aided: string[];
  has_coach: boolean;
  gave_up_by: number | null;
  counting: "open" | "settled" | "paper" | "never";
  first_result: FirstEnding | null;
  rematch: string | null;
  is_rematch: boolean;
  seed: number | null;
  undo: UndoState;
  seats: Seat[];
  cover: number | null;
  missed: GameEvent[];
  orders: Order[];
  post: Post | null;
}

export type Takeaway = {
  habit: string;
  moments: Moment[];
}

export type TrendPoint = {
  game: number;
  mean: number;
  smooth: number;
  over: number;
}

export type Trial = {
  decision: Named;
  deals: number;
  wins: number;
  interval: [number, number];
  won_alone: number;
  lost_alone: number;
  lead: [number, number];
}

export type Trials = {
  deals: number;
  most: number;
  moves: Trial[];
}

export type Turn = {
  number: number;
  line: number;
  chance: number;
  doors: string[];
}

export type UndoState = {
  possible: boolean;
  is_end_final: boolean;
  asked_by: number | null;
  outcome: string | null;
}

export type Update = {
  type: "table";
  table: Table;
}

export type Verdict = {
  played: Side;
  better: Side;
  cost: number;
  grade: number;
  measure: "chance" | "cards";
  kind: string;
  habit: string;
  trade: Phrase | null;
  plan: Phrase | null;
  principle: string | null;
  is_good: boolean;
  is_mistake: boolean;
  is_blunder: boolean;
}

export interface View {
  rules: string;
  step: string;
  seat: number;
  result: string | null;
  legal: string[];
  hand: string[];
  shared: string[];
  partner: string[];
  labyrinths: string[][];
  doors: string[][];
  deck: number;
  top: string[];
  bottom: string[];
  drawn: string | null;
  looking: string[];
  discard: string[];
  limbo: string[];
  extra: Record<string, any>;
}

export type WholeLog = {
  version: number;
  events: GameEvent[];
}

export type Written = {
  letter: string;
  edition: string;
}

export type ZoneFacts = {
  key: string;
  shape: string;
  module: string;
}
