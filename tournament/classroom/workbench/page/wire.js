// What the page and its server say to each other. The Go types beside each route declare the same.

/**
 * @typedef {import("web/language.js").Message} Message
 *
 * @typedef {object} About
 * @property {string} file
 * @property {string} language
 * @property {Entry[]} entries The API.
 * @property {{id: string, name: string, group: string, title?: Message}[]} rivals A drill has a title.
 * @property {string[]} chosen The ids of the first round's rivals.
 * @property {import("./blocks/api.js").Table} [blocks]
 * @property {number} mostRivals
 * @property {string} seed
 * @property {boolean} hasEditor Whether the server has CodeMirror.
 * @property {boolean} [inCourse]
 * @property {string} [home] The address of the page that leads here.
 * @property {string} [student] Whose page it is, in a class.
 * @property {import("./lesson.js").Lesson} [lesson]
 *
 * @typedef {{name: string, signature: string, help: Message, function?: string}} Entry An alias names its function.
 * @typedef {{number: number, kept: string}} Version
 * @typedef {{text: string, base: string}} Edit A text, and the version that it was made from.
 * @typedef {{text: string, version: string, gone?: boolean, unsaved?: Edit}} Source
 * @typedef {{text: string, rivals: string[], seed: string}} Bout All that decides a round.
 *
 * @typedef {object} Finding
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column]
 * @property {"error" | "warning"} severity
 * @property {Message} message
 * @property {Message} [mend]
 * @property {number} [tick] When it happened in the round that is shown.
 *
 * @typedef {[first: number, last: number]} Span Ticks in a row.
 *
 * @typedef {object} Trace
 * @property {{line: number, function: string, ticks: Span[]}[]} sites Line 0 stands for an unknown one.
 * @property {{line: number, ticks: Span}[]} actions
 * @property {boolean} complete Whether every call has its line.
 * @property {boolean} [pending] It is empty, and has yet to be asked for.
 * @property {boolean} [optimised] The build for debugging played another round, so there are no values.
 * @property {string} stamp Identifies the files that played.
 *
 * @typedef {{findings: Finding[], round?: import("viewer/wire.js").Stretch, trace?: Trace, crash?: Finding, task?: Task}} Played
 * @typedef {Partial<Record<"title" | "task" | "hint", Message>>} Task A drill's.
 *
 * @typedef {object} Step One API call, or the crash.
 * @property {number} tick
 * @property {string} words
 * @property {number[]} lines Its own, then those of the calls that led to it.
 * @property {Message} [cause] The words of a crash.
 * @property {Message} [note] Why it did nothing.
 * @property {"call" | "action" | "crash"} kind
 * @property {Variable[]} variables The global ones.
 * @property {{function: string, variables: Variable[]}[]} [locals] Those of each running function, innermost first.
 *
 * @typedef {{name: string, value: string}} Variable
 *
 * @typedef {{steps: Step[], more: number, running?: Step}} Steps
 * @typedef {{id: string, name: string, wins: number, matches: number, beaten: boolean, loss?: string, miss?: Message, next?: string}} Rung
 *   `loss` is a seed, and `next` an address in the course.
 * @typedef {{rungs: Rung[], score: number, problem?: Message}} Mark
 */

export {};
