// A squad to start from. docs/marines-api.md lists all that it can do.
#[macro_use]
mod gladcode;
use gladcode::*;

program!(Squad);

/// What it remembers.
struct Squad {
    target: i32,
}

impl Program for Squad {
    /// Runs once, before the battle.
    fn setup() -> Self {
        Squad { target: ENEMY }
    }

    /// Runs once a tick. Orders return at once.
    fn play(&mut self) {
        if get_status(ENEMY) == STATUS_DEAD {
            self.target = ENEMY + 1;
        }
        let age = get_age(self.target);
        let lost = age == UNKNOWN as f32 || age > 5.0;
        for marine in 0..SQUAD {
            if lost && fire_flare(marine) == ORDER_OK {
                return;
            }
            if get_cooldown(marine) == 0.0 {
                shoot_at(marine, get_x(self.target), get_y(self.target));
            } else {
                run_to(marine, get_x(self.target), get_y(self.target));
            }
        }
    }
}
