use banmen_fsm::{State, machine};

machine! {
    type Owner = ();

    enum Scene {
        Play => push Pause,
        Pause => pop,
    }
}

impl State for Play {}
impl State for Pause {}

fn main() {}
