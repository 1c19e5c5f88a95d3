// AssemblyScript expects a JavaScript host. These stand in for it, by asc's flags
// --use abort=gladcode/wasiAbort, trace=gladcode/wasiTrace, seed=gladcode/wasiSeed
// and console=gladcode/wasiConsole.

@external("wasi_snapshot_preview1", "fd_write")
declare function writeStream(stream: i32, pieces: usize, count: i32, written: usize): i32;
@external("wasi_snapshot_preview1", "random_get")
declare function fillRandom(bytes: usize, count: i32): i32;

export namespace wasiConsole {
  export function log(message: string = ""): void {
    const bytes = String.UTF8.encode(message + "\n");
    const piece = memory.data(12, 4);
    store<usize>(piece, changetype<usize>(bytes));
    store<i32>(piece, bytes.byteLength, 4);
    writeStream(1, piece, 1, piece + 8);
  }
  export function debug(message: string = ""): void { log(message); }
  export function info(message: string = ""): void { log(message); }
  export function warn(message: string = ""): void { log(message); }
  export function error(message: string = ""): void { log(message); }
}

export function wasiAbort(message: string | null = null, file: string | null = null, line: u32 = 0, column: u32 = 0): void {
  wasiConsole.log(`${message ? message : "abort"} at ${file ? file : "?"}:${line}:${column}`);
  unreachable();
}

export function wasiTrace(message: string, count: i32 = 0, a: f64 = 0, b: f64 = 0, c: f64 = 0, d: f64 = 0, e: f64 = 0): void {
  wasiConsole.log(count > 0 ? message + " " + [a, b, c, d, e].slice(0, count).join(", ") : message);
}

export function wasiSeed(): f64 {
  const bytes = memory.data(8, 8);
  fillRandom(bytes, 8);
  return load<f64>(bytes);
}
