// What Korol sends. protocol/commands/screens writes the scene, and ../board_frontend.cpp all round it.

/** @import { Arrow, Hand } from "../../boards/web/board.js" */
/** @import { Child } from "../../boards/web/dom.js" */

/**
 * @typedef {"white" | "black"} Side
 * @typedef {"position" | "learn" | "play" | "review"} ScreenName
 *
 * @typedef {object} Figure A marked board.
 * @property {Record<string, { drawing: string, side: Side, name: string }>} men By square.
 * @property {{ square: string, kind: string }[]} marks
 * @property {Arrow[]} arrows
 * @property {Side} view
 *
 * @typedef {object} Speech
 * @property {string[]} [sentences]
 * @property {string[][]} [mentions] The squares that each sentence speaks of.
 * @property {Figure} [board]
 * @property {Figure} [example]
 * @property {"right" | "wrong" | "hint" | "titled"} [tone]
 *
 * @typedef {Speech & { ok: boolean, notes: string[], result?: any, error?: { cause: string, message: string } }} Reply
 *
 * @typedef {object} Move A legal one.
 * @property {string} word As a command names it.
 * @property {string} from
 * @property {string[]} to Where the piece may be put to make it.
 * @property {string} lands
 * @property {string} [promotes] A drawing.
 *
 * @typedef {object} Army
 * @property {number} points
 * @property {number} lead
 * @property {string[]} surplus The drawings of the pieces that the other side has no match for.
 * @property {Record<string, number>} controls How many of its pieces attack each square.
 *
 * @typedef {object} Game
 * @property {number} ply
 * @property {string} result
 * @property {boolean} hasEnded At this ply.
 * @property {number} [fork] After so many plies it has left its record, for a side line.
 * @property {string} [event] A title takes its place.
 * @property {string} white
 * @property {string} black
 * @property {{ number: number, side: Side, text: string, word: string, from: string, to: string }[]} moves
 * @property {{ ply: number, text: string }[]} variations Each stands in for the move after so many plies.
 *
 * @typedef {object} Review
 * @property {number[]} chances White's, in per cent, at each ply.
 * @property {{ ply: number, grade: string, sign: string, title: string }[]} mistakes
 * @property {string[]} verdicts
 *
 * @typedef {object} Question
 * @property {"squares" | "moves" | "words"} form
 * @property {boolean} wantsAll
 * @property {boolean} isAnswered
 * @property {boolean} inSteps Korol answers each move.
 * @property {boolean} hasSlipped
 * @property {boolean} opensTopic
 * @property {boolean} showsMoves
 * @property {string} topic
 * @property {string} introduction
 * @property {string} [caption] Of the topic's example.
 * @property {string} prompt
 * @property {string} how
 * @property {string} facts
 * @property {{ word: string, label: string }[]} words
 * @property {number} [passed] In the course, so many were right of those that are `needed`.
 * @property {number} [needed]
 * @property {number} [left] Of a series that has an end.
 * @property {{ fingerprint: number, size: number, right: number }} [homework] If that is a lesson from a link.
 * @property {string} bookmark The command that sets it again. It may be empty.
 *
 * @typedef {Record<"name" | "title" | "chapter", string> & Record<"right" | "asked", number> &
 *   Record<"isPassed" | "isNext" | "hasFiveMen", boolean>} Topic
 *
 * @typedef {object} Course
 * @property {Topic[]} topics
 * @property {number} needed
 * @property {number} due
 * @property {boolean} hasUnreviewed
 * @property {boolean} isBlank The profile has nothing that would be missed.
 * @property {number} longestLesson
 *
 * @typedef {object} Scene All that one screen shows.
 * @property {ScreenName} screen
 * @property {string} language
 * @property {boolean} untouched Nothing has been done on it since Korol started.
 * @property {number} elo
 * @property {string} fen
 * @property {Side} view
 * @property {Side} turn
 * @property {Record<Side, Army>} armies
 * @property {{ title: string, isHeld: boolean, changed: string }[]} rights To castle.
 * @property {Move[]} moves
 * @property {string} [check] The king's square.
 * @property {boolean} [isEnding] Korol can tell its outcome.
 * @property {Game} [game] Unless the position is not playable.
 * @property {{ person: Side, isOver: boolean, takeBack?: number }} [sparring]
 * @property {Review} [review]
 * @property {Question} [question]
 * @property {string} [offer] The topic that needs an ending solved first.
 * @property {Course} [course]
 * @property {{ name: string, count: number, picked: number, title?: string }} [file]
 */

/**
 * @typedef {object} Layout What a screen makes of the scene.
 * @property {Hand} [hand] Without one there is no board, and the panel has the whole page.
 * @property {Child[]} [heading]
 * @property {Child[]} [above] The panel, above and below what Korol says.
 * @property {Child[]} [below]
 * @property {Speech} [speech] In the place of the scene's own.
 * @property {boolean} [showsMoves] Those of the piece in hand.
 * @property {Side[]} [shaded]
 */

export {};
