// A gladiator for gladCode 2.x to start from. docs/gladcode2-api.md lists all that it can do.
#[macro_use]
mod gladcode;
use gladcode::*;

program!(Gladiator);

/// What it remembers.
struct Gladiator {
    post: (f32, f32),
}

impl Program for Gladiator {
    /// Runs once. The attributes must cost exactly 50: the first six points of each
    /// cost 1, the next six cost 2, and so on.
    fn setup() -> Self {
        set_str(18);
        set_agi(8);
        set_int(4);
        Gladiator { post: (12.5, 12.5) }
    }

    /// Runs again and again. An action, such as move_to, returns when it is done.
    fn play(&mut self) {
        let (post_x, post_y) = self.post;
        upgrade_str(5);
        if get_close_enemy() {
            if get_dist_to_target() > 1.5 {
                move_to_target();
            } else if turn_to_target() {
                attack_melee();
            }
        } else if get_dist(post_x, post_y) > 1.0 {
            move_to(post_x, post_y);
        } else {
            turn_right(50.0);
        }
    }
}
