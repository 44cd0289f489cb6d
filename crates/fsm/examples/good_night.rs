//! Two states that print each hook: three updates, a change, and one more update.

use banmen_fsm::{Context, Machine, Next, State, machine};

machine! {
    type Owner = ();

    enum Day {
        GetUp,
        GoodNight,
        _ => GoodNight,
    }
}

impl State for GetUp {
    fn enter(&mut self, _: Context<Self>) -> Next<Self> {
        println!("get up: enter");
        Next::stay()
    }

    fn execute(&mut self, _: Context<Self>, (): ()) -> Next<Self> {
        println!("get up: execute");
        Next::stay()
    }

    fn exit(&mut self, _: Context<Self>) {
        println!("get up: exit");
    }
}

impl State for GoodNight {
    fn enter(&mut self, _: Context<Self>) -> Next<Self> {
        println!("good night: enter");
        Next::stay()
    }

    fn execute(&mut self, _: Context<Self>, (): ()) -> Next<Self> {
        println!("good night: execute");
        Next::stay()
    }

    fn exit(&mut self, _: Context<Self>) {
        println!("good night: exit");
    }
}

fn main() {
    let mut day = Machine::start(GetUp, &mut ());
    for _ in 0..3 {
        day.update(&mut (), ());
    }
    day.apply(Next::to(GoodNight), &mut ());
    day.update(&mut (), ());
}
