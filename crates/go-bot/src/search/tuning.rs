//! The constants of the search.

/// Declares each constant once: its field, its value, and its name for `learn`.
macro_rules! constants {
    ($($(#[$meaning:meta])* $name:ident = $value:literal,)*) => {
        /// The values come from games of `learn play` on 9x9, 13x13 and 19x19.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Tuning {
            $($(#[$meaning])* pub $name: f32,)*
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $value,)* }
            }
        }

        #[cfg(feature = "learn")]
        impl Tuning {
            pub(crate) fn constant(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

constants! {
    /// The most visits that a move's RAVE record can be worth.
    rave_worth = 450.0,
    /// How many playouts a RAVE record starts with.
    rave_start = 16.0,
    /// How much better than its parent's average those playouts are taken to be.
    hope = 0.015,
    /// A move's weight in RAVE has halved when it comes this share of the board's area later.
    rave_reach = 0.6,
    /// The weight of the bonus for moves with few visits and a high prior.
    exploration = 0.32,
    /// The weight of the log of the prior in a move's value.
    bias = 0.014,
    /// The visits after which that weight has halved.
    bias_life = 180.0,
    /// A node considers its best `width * (4 + sqrt(visits))` moves.
    width = 2.7,
    /// The visits that a move needs before its replies get a node.
    ripeness = 2.0,
    /// The network's outputs are multiplied by this.
    sharpness = 0.9,
    /// The steps from a move at which a point no longer depends on it.
    reach = 5.8,
    /// The share of a playout's luck that is left out of its reward.
    discount = 0.95,
    /// The playouts after which that share has halved.
    discount_life = 30_000.0,
    /// How much of the luck around a move counts in its RAVE record.
    local = 0.55,
    /// How much of what the tree's distant moves achieved is left out of that record.
    purity = 0.75,
    /// The share of the results' variance by which every margin is doubted.
    doubt = 0.1,
}
