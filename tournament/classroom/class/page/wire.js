// What the class's server says of assignments and marks. The Go types of the same names declare the same.

/**
 * @typedef {import("web/language.js").Message} Message
 *
 * @typedef {object} Task An assignment, as a student sees it. Its times are ISO texts.
 * @property {string} id
 * @property {Message} title
 * @property {Message} task
 * @property {string} [deadline]
 * @property {boolean} open
 * @property {string} [closed]
 *
 * @typedef {{title: string, task: string, against: string[], deadline?: string}} Brief
 * @typedef {Task & {brief: Brief, kept: boolean, marking?: {marked: number, of: number, problem?: Message}, problem?: Message}} Assignment
 *
 * @typedef {object} Mark
 * @property {number | null} score
 * @property {boolean} [waiting]
 * @property {boolean} plays Any problem is only with how it played.
 * @property {Message} [problem]
 * @property {string} file
 * @property {{name: string, wins: number, matches: number, miss?: Message}[]} rungs
 * @property {number} closing Which of the assignment's, for a mark that is kept.
 * @property {boolean} [late]
 * @property {string} [closed] When it was closed, for a mark that is kept.
 * @property {{name: string, sha256: string}[]} [files]
 *
 * @typedef {object} Standing One student's in one assignment.
 * @property {string} assignment
 * @property {boolean} takes Whether they may hand in.
 * @property {string[]} handedIn
 * @property {Mark[]} kept The last one counts.
 * @property {Mark} [live]
 * @property {number | null} score
 * @property {boolean} final
 *
 * @typedef {{name: string, handedIn: boolean, mark?: Mark}} Program
 * @typedef {{id: string, name: string, programs: Program[], standings: Standing[], stuck?: Message, trouble?: Message}} Progress
 */

export {};
