use banmen_fsm::{State, machine};

machine! {
    type Owner = ();

    enum Scene {
        Menu,
    }
}

machine! {
    type Owner = ();

    enum Move {
        Walk => Menu,
    }
}

impl State for Menu {}
impl State for Walk {}

fn main() {}
