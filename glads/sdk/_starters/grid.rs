// A bot to start from. docs/grid-api.md lists all that it can do.
#[macro_use]
mod gladcode;
use gladcode::*;

program!(Bot);

/// What it remembers.
struct Bot {
    heading: i32,
}

impl Program for Bot {
    /// Runs once, before the match.
    fn setup() -> Self {
        Bot { heading: NORTH }
    }

    /// Runs again and again. An action, such as r#move, returns on your next turn.
    fn play(&mut self) {
        let mut cells = [0; 9];
        scan(1, &mut cells);
        // A scan of radius 1 has three rows of three.
        let toward = |direction| match direction {
            NORTH => i32::from(cells[1]),
            EAST => i32::from(cells[5]),
            SOUTH => i32::from(cells[7]),
            _ => i32::from(cells[3]),
        };
        for direction in NORTH..=WEST {
            match toward(direction) {
                CELL_BOT if get_turn() > 1 => return shoot(direction),
                CELL_POD => self.heading = direction,
                _ => {}
            }
        }
        for _ in 0..4 {
            if toward(self.heading) == CELL_WALL {
                self.heading = self.heading % 4 + 1;
            }
        }
        r#move(self.heading);
    }
}
