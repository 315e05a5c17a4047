//! Who is where.

/// The order of a race and its inverse. A runner is an index into `players`; a place counts from 0.
#[derive(Clone, Debug)]
pub struct Standings {
    runner_at: Vec<u32>,
    place_of: Vec<u32>,
}

impl Standings {
    /// The starting order of so many runners.
    pub fn new(runners: usize) -> Self {
        let order: Vec<u32> = (0..runners as u32).collect();
        Self {
            place_of: order.clone(),
            runner_at: order,
        }
    }

    /// Moves `runner` up one place and returns the place that they left, unless they are leading.
    #[inline]
    pub fn overtake(&mut self, runner: u32) -> Option<u32> {
        let place = self.place_of[runner as usize];
        let ahead = place.checked_sub(1)?;
        let overtaken = std::mem::replace(&mut self.runner_at[ahead as usize], runner);
        self.runner_at[place as usize] = overtaken;
        self.place_of[runner as usize] = ahead;
        self.place_of[overtaken as usize] = place;
        Some(place)
    }

    /// The runners, leader first.
    pub fn order(&self) -> &[u32] {
        &self.runner_at
    }
}
