use banmen_fsm::{Context, Next, State, machine};

machine! {
    type Owner = ();
    const DEPTH = 1;

    enum Move {
        Walk => Jump,
        Jump => Fly,
        Fly,
    }
}

impl State for Jump {}
impl State for Fly {}

impl State for Walk {
    fn execute(&mut self, _: Context<Self>, (): ()) -> Next<Self> {
        Next::pop()
    }
}

fn main() {}
