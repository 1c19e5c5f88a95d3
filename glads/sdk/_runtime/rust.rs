//! The API of a game, for the target wasm32-unknown-unknown.
//! Declare it as `#[macro_use] mod gladcode;`.
#![allow(dead_code, unused_macros)]

/// A program, with whatever it remembers. Name yours in `program!`.
pub trait Program {
    /// Runs once, before the first round.
    fn setup() -> Self;
    /// The `loop` of the other languages: runs again and again while you live.
    fn play(&mut self);
}

/// Exports a [`Program`] as the module's `setup` and `loop`.
macro_rules! program {
    ($program:ty) => {
        const _: () = {
            static mut STATE: Option<$program> = None;

            #[export_name = "setup"]
            extern "C" fn exported_setup() {
                std::panic::set_hook(Box::new(|panic| println!("{panic}")));
                let state = <$program as $crate::gladcode::Program>::setup();
                unsafe { STATE = Some(state) }
            }

            #[export_name = "loop"]
            extern "C" fn exported_loop() {
                // There is one thread, and the host never enters it twice.
                if let Some(state) = unsafe { &mut *std::ptr::addr_of_mut!(STATE) } {
                    $crate::gladcode::Program::play(state)
                }
            }
        };
    };
}

// On this target the standard macros print nothing, so these take their place.
macro_rules! print {
    ($($part:tt)*) => { $crate::gladcode::write_console(&format!($($part)*)) };
}
macro_rules! println {
    () => { print!("\n") };
    ($($part:tt)*) => { print!("{}\n", format_args!($($part)*)) };
}
macro_rules! eprint {
    ($($part:tt)*) => { print!($($part)*) };
}
macro_rules! eprintln {
    ($($part:tt)*) => { println!($($part)*) };
}

#[link(wasm_import_module = "wasi_snapshot_preview1")]
extern "C" {
    fn fd_write(stream: i32, pieces: *const [usize; 2], count: usize, written: *mut usize) -> i32;
    fn random_get(bytes: *mut u8, count: usize) -> i32;
}

/// Writes to the program's console.
pub fn write_console(text: &str) {
    unsafe { fd_write(1, &[text.as_ptr() as usize, text.len()], 1, &mut 0) };
}

/// Returns a random number, decided by the seed.
pub fn random() -> u32 {
    let mut bytes = [0; 4];
    unsafe { random_get(bytes.as_mut_ptr(), bytes.len()) };
    u32::from_le_bytes(bytes)
}
