// A gladiator to start from. docs/api.md lists all that it can do.
#[macro_use]
mod gladcode;
use gladcode::*;

program!(Gladiator);

/// What it remembers.
struct Gladiator {
    post: (f32, f32),
}

impl Program for Gladiator {
    /// Runs once. Share 15 points between strength, agility and intellect.
    fn setup() -> Self {
        set_str(8);
        set_agi(5);
        set_int(2);
        let post = ((SCREEN_W / 2) as f32, (SCREEN_H / 2) as f32);
        Gladiator { post }
    }

    /// Runs again and again. An action, such as move_to, returns when it is done.
    fn play(&mut self) {
        let (post_x, post_y) = self.post;
        match get_close_enemy() {
            Some((x, y)) if get_dist(x, y) <= 1.0 => attack_melee(x, y),
            Some((x, y)) => move_to(x, y),
            None if get_dist(post_x, post_y) > 1.0 => move_to(post_x, post_y),
            None => turn(50.0),
        }
    }
}
