// What the lab, a tournament and the server must agree on about pilots.

export const PILOT_LIMITS = {
  /** At two bytes for each, this many characters fit one value of the database. */
  sourceLength: 30_000,
  roundSeconds: 10,
  /** The longest that a pilot may take to return its buttons. */
  answerSeconds: 3,
  rounds: 20,
  /** A member's results must fit one value of the database. */
  heatsInRoom: 16,
  errorLength: 300,
};

export const USUAL_ROUNDS = 10;
