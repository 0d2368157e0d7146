// tools/update-generated writes this from kunstwerk_qt/server/page/.

/** An art card that lies by itself. */
interface ShownCard {
  id: string;
  look: string;
  title: string;
  adjective: boolean;
  leans: "left" | "center" | "right";
  face: string[][];
  subjects: string[];
  spoken: string;
}

/** A card's motif in its pose. */
interface ShownMotif {
  look: string;
  box: [number, number, number, number];
}

/** What a stack of cards shows on any background. */
interface ShownStack {
  motifs: ShownMotif[];
  face: string[][];
  title: string;
}

/** What a painting earns from one source of points, and why. */
interface ShownAward {
  sign: string;
  name: string;
  reason: string;
  ribbons: number;
  points: number | null;
}

/** A finished painting, with its plaque. */
interface ShownPainting {
  seat: number;
  number: number;
  stack: ShownStack;
  background: string;
  own_title: string;
  sealed: boolean;
  awarded: boolean;
  by: string;
  earned: ShownAward[];
  points: string;
  file: string;
  spoken: string;
}

/** Five swatches, with what a scoring card makes of them. */
interface ShownExample {
  face: string[][];
  hit: boolean;
  heading: string;
  reason: string;
}

/** Both sides of a scoring card. */
interface ShownScoringCard {
  name: string;
  line: string;
  explanation: string;
  pictogram: string;
  points: number[];
  examples: ShownExample[];
  spoken: string;
}

/** An open commission's letter. */
interface ShownCommission {
  patron: string;
  portrait: string;
  line: string;
  wants: string[];
  points: number;
  spoken: string;
}

/** A market card, with its price and the tokens on it. */
interface ShownOffer {
  card: ShownCard;
  tokens: number;
  free: boolean;
  price: string;
  take: string;
  drop: string;
  objection: string;
  spoken: string;
}

/** Who has a seat, from the lobby on. A free one has no name. */
interface ShownSeat {
  name: string | null;
  expects: string | null;
  initial: string;
  colour: string;
  portrait: string | null;
  notes: string[];
  computer: boolean;
  stand_in: boolean;
  away: boolean;
}

/** A seat's standing, hand and paintings. */
interface ShownPlayer {
  points: number;
  tokens: number;
  ribbons: [string, number][];
  hand: ShownCard[];
  paintings: ShownPainting[];
  spoken: string;
}

/** A background that a player can choose. */
interface ShownBackground {
  id: string;
  name: string;
  subject: string | null;
}

/** What this device's player has to paint with. */
interface ShownEasel {
  backgrounds: ShownBackground[];
  own_backgrounds: number;
  mirror: boolean;
  can_pay_for_mirror: boolean;
  arrangement: boolean;
  hint: boolean;
  basis: string;
}

/** A position, and how it came about. */
interface ShownGame {
  turn: number | null;
  status: string;
  scoring: ShownScoringCard[];
  commissions: ShownCommission[] | null;
  market: ShownOffer[];
  players: ShownPlayer[];
  vincent: string;
  variants: [string, string][];
  log: string[];
  latest: string[];
  easel: ShownEasel | null;
}

/** A player's line in the final scoring. */
interface ShownScore {
  seat: number;
  place: number;
  head_start: string;
  parts: number[];
  total: number;
}

/** The vote for the audience award, as far as this device may know it. */
interface ShownVote {
  stage: "choosing" | "waiting" | "tied" | "decided";
  heading: string;
  line: string;
  pictures: [number, number][];
  among: number;
  under_way: boolean;
  can_count: boolean;
}

/** The result of a finished game. */
interface ShownFinale {
  headline: string;
  note: string;
  sources: [string, string][];
  scores: ShownScore[];
  vote: ShownVote | null;
}

/** All that one device shows of a table. */
interface Display {
  release: string;
  stamp: string;
  seat: number | null;
  seats: ShownSeat[];
  heading: string;
  game: ShownGame | null;
  finale: ShownFinale | null;
  rematch: string | null;
  trouble: string;
}

/** A card within a stack, with the positions in which a card above hides it. */
interface ShownLayer {
  face: string[][];
  hidden: number[];
  spoken: string;
}

/** What a stack comes to on one background. */
interface ShownOutcome {
  total: number;
  commission: ShownAward | null;
  subjects: string[];
}

/** What a stack on the easel would be and earn. */
interface StackPreview {
  stack: ShownStack;
  layers: ShownLayer[];
  awards: ShownAward[];
  outcomes: Record<string, ShownOutcome>;
}

/** The previews of all stacks that a hand can make with certain market cards. */
interface PreviewBundle {
  basis: string;
  previews: Record<string, StackPreview>;
  forecast: string;
}

/** What the best arrangement or a hint proposes: a card to take, or a stack. */
interface ShownAdvice {
  take: string | null;
  cards: string[];
  turned: string | null;
  background: string | null;
  points: number | null;
  words: string;
}

/** A link as guests can reach it, with its QR code. */
interface ShownInvitation {
  link: string;
  reachable: boolean;
  modules: string[];
}

/** A scenario that a host can choose. */
interface ShownScenario {
  id: string;
  name: string;
}

/** What the page needs before it shows anything. */
interface Primer {
  release: string;
  language: string;
  words: Record<string, string>;
  marks: Record<string, string>;
  elements: string[];
  longest_name: number;
  longest_title: number;
  most_players: number;
  most_on_trial: number;
  example: ShownCard[];
  example_stack: ShownStack;
  scenarios: ShownScenario[];
}

type Word =
  | "aboutBonus"
  | "aboutCommissions"
  | "aboutMirror"
  | "aboutNewLink"
  | "aboutTokens"
  | "aboutVincent"
  | "alone"
  | "animal"
  | "anotherPlayer"
  | "anyName"
  | "arrange"
  | "arrangeBriefly"
  | "atRandom"
  | "atTheTable"
  | "award"
  | "awardDecided"
  | "background"
  | "building"
  | "callOff"
  | "cannotPay"
  | "chooseLayer"
  | "close"
  | "code"
  | "commissionRule"
  | "commissions"
  | "computerOfLevel"
  | "connecting"
  | "continue"
  | "countWithout"
  | "countsOnce"
  | "done"
  | "drawLots"
  | "easel"
  | "emptyEasel"
  | "emptyHand"
  | "exhibition"
  | "finalScoring"
  | "finish"
  | "forGood"
  | "freeSeat"
  | "freeTheSeat"
  | "getsLink"
  | "giveAward"
  | "gone"
  | "guest"
  | "headStart"
  | "headStartOf"
  | "hint"
  | "hints"
  | "hue"
  | "invitation"
  | "invite"
  | "invited"
  | "joinAs"
  | "joinRematch"
  | "layer0"
  | "layer1"
  | "layer2"
  | "letsPlay"
  | "log"
  | "losesSeat"
  | "market"
  | "master"
  | "mirror"
  | "moreBackgrounds"
  | "moreOptions"
  | "name"
  | "nameForHeadStart"
  | "newGame"
  | "newLink"
  | "noAnswer"
  | "noCommission"
  | "noHeadStart"
  | "noLink"
  | "nobodyComes"
  | "notHereYet"
  | "notYourOwn"
  | "novice"
  | "onEasel"
  | "onTrial"
  | "oneMoment"
  | "othersVote"
  | "outOfTouch"
  | "ownTitle"
  | "plant"
  | "playHere"
  | "player"
  | "putBack"
  | "reallyCallOff"
  | "rematch"
  | "rematchBegun"
  | "remove"
  | "ruleEnd"
  | "ruleHandling"
  | "rulePaint"
  | "ruleScore"
  | "ruleTake"
  | "ruleTurn"
  | "rules"
  | "save"
  | "scanToPlay"
  | "scanToWatch"
  | "scoringCards"
  | "seats"
  | "sending"
  | "shape"
  | "showCode"
  | "sitDown"
  | "skilled"
  | "sky"
  | "slot0"
  | "slot1"
  | "slot2"
  | "sound"
  | "standsIn"
  | "swap0"
  | "swap1"
  | "takeOff"
  | "tapToSave"
  | "texture"
  | "theNewLink"
  | "titleAndBackground"
  | "toComputer"
  | "tokens"
  | "tone"
  | "total"
  | "tryOut"
  | "turnOver"
  | "turningCosts"
  | "unreachable"
  | "vincent"
  | "voteFor"
  | "voteNotOver"
  | "watch"
  | "watching"
  | "water"
  | "whatItEarns"
  | "whatToCheck"
  | "whyGone"
  | "whyNoLink"
  | "whyUnreachable"
  | "wings"
  | "withSwatches"
  | "wrongHost"
  | "you"
  | "yourCards"
  | "yourName"
  | "yourTurn";
