use banmen_fsm::{Machine, Next, State, machine};

machine! {
    type Owner = ();

    enum Move {
        Walk => Jump,
        Jump,
    }
}

impl State for Walk {}
impl State for Jump {}

fn main() {
    Machine::start(Walk, &mut ()).apply(Next::to(Jump), &mut ());
}
