//! What a clear sends.

use crate::Clear;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AttackTable {
    /// By the spin, and then for one to four rows.
    pub(crate) rows: [[u32; 4]; 3],
    pub(crate) back_to_back: u32,
    pub(crate) combos: Combos,
    pub(crate) perfect: Perfect,
    /// For a hard clear that takes out garbage.
    pub(crate) dig: u32,
    /// The least charge that a broken run releases.
    pub(crate) surge: Option<u32>,
    pub(crate) rise: Option<Rise>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Combos {
    /// What each clear in a row adds. The last figure holds from there on.
    Add(Vec<u32>),
    /// Each adds a quarter of the attack, and a long run of singles still sends a little.
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Perfect {
    /// It sends this and nothing else.
    Only(u32),
    /// It sends this as well, and is a hard clear.
    Plus(u32),
}

/// From so many seconds on, every attack grows by so many thousandths of itself each second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rise {
    pub(crate) after: u32,
    pub(crate) thousandths: u32,
}

/// What a clear's attack depends on, besides the clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// The hard clears in a row just before it.
    pub hard_clears: u32,
    /// Whether it takes out a row of garbage.
    pub digs: bool,
    /// The milliseconds that have been played.
    pub at: u64,
}

/// The rows that one clear sends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attack {
    /// What breaking a back-to-back run releases.
    pub surge: u32,
    /// The clear's own.
    pub clear: u32,
    /// What an empty board adds.
    pub perfect: u32,
}

impl Attack {
    /// All of them.
    pub fn total(self) -> u32 {
        self.surge.saturating_add(self.clear).saturating_add(self.perfect)
    }

    /// The parts that are sent one by one, each with its own hole. A surge has three.
    pub(crate) fn packets(self) -> impl Iterator<Item = u32> {
        let third = self.surge.saturating_add(1) / 3;
        [third, third, self.surge - 2 * third, self.clear, self.perfect]
            .into_iter()
            .filter(|&rows| rows > 0)
    }
}

impl AttackTable {
    pub(super) fn modern() -> Self {
        Self {
            rows: [[0, 1, 2, 4], [0, 1, 2, 4], [2, 4, 6, 6]],
            back_to_back: 1,
            combos: Combos::Add(vec![0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            perfect: Perfect::Only(10),
            dig: 0,
            surge: None,
            rise: None,
        }
    }

    pub(super) fn league() -> Self {
        Self {
            rows: [[0, 1, 2, 4], [0, 1, 2, 10], [2, 4, 6, 10]],
            back_to_back: 1,
            combos: Combos::Multiply,
            perfect: Perfect::Plus(5),
            dig: 1,
            surge: Some(4),
            rise: Some(Rise { after: 180, thousandths: 8 }),
        }
    }

    pub(super) fn is_hard(&self, clear: Clear) -> bool {
        clear.is_difficult() || clear.perfect && matches!(self.perfect, Perfect::Plus(_))
    }

    pub(super) fn of(&self, clear: Clear, streak: Streak) -> Attack {
        if clear.lines == 0 {
            return Attack::default();
        }
        let (is_hard, factor) = (self.is_hard(clear), self.factor(streak.at));
        let scaled = |rows: f64| (rows * factor) as u32;
        let bonus = if is_hard && streak.hard_clears > 0 { self.back_to_back } else { 0 };
        let rows =
            f64::from(self.rows[clear.spin as usize][clear.lines.min(4) as usize - 1] + bonus);
        let combo = f64::from(clear.combo);
        let rows = match &self.combos {
            Combos::Add(steps) => {
                rows + f64::from(steps[(clear.combo as usize).min(steps.len() - 1)])
            }
            // A quarter more of any other attack outgrows this.
            Combos::Multiply if rows == 0.0 && clear.combo >= 2 => (1.25 * combo).ln_1p(),
            Combos::Multiply => rows * (1.0 + combo / 4.0),
        };
        let own = scaled(rows).saturating_add(if streak.digs && clear.is_difficult() {
            self.dig
        } else {
            0
        });
        let charge = streak.hard_clears.saturating_sub(1);
        let is_released = !is_hard && self.surge.is_some_and(|least| charge >= least);
        let surge = if is_released { scaled(charge.into()) } else { 0 };
        match self.perfect {
            Perfect::Only(rows) if clear.perfect => {
                Attack { surge, clear: 0, perfect: scaled(rows.into()) }
            }
            Perfect::Plus(rows) if clear.perfect => {
                Attack { surge, clear: own, perfect: scaled(rows.into()) }
            }
            _ => Attack { surge, clear: own, perfect: 0 },
        }
    }

    fn factor(&self, ms: u64) -> f64 {
        let gain = |rise: Rise| {
            ms.saturating_sub(1000 * u64::from(rise.after)) * u64::from(rise.thousandths)
        };
        1.0 + self.rise.map_or(0, gain) as f64 / 1e6
    }
}
