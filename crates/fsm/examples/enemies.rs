//! Ten thousand enemies, each with its own two-byte machine, whose hooks borrow the world.

use banmen_fsm::{Context, Machine, Next, State, machine};

struct World {
    hero: i32,
    hits: u32,
}

/// An enemy's turn: everything that its hooks may change.
struct Turn<'a> {
    x: &'a mut i32,
    world: &'a mut World,
}

machine! {
    type Owner<'a> = Turn<'a>;

    enum Mind {
        Wait => Chase,
        Chase => Strike,
        Strike => Wait,
    }
}

impl State for Wait {
    fn execute(&mut self, cx: Context<Self>, (): ()) -> Next<Self> {
        if cx.owner.x.abs_diff(cx.owner.world.hero) < 50 { Next::to(Chase) } else { Next::stay() }
    }
}

impl State for Chase {
    fn execute(&mut self, cx: Context<Self>, (): ()) -> Next<Self> {
        let Turn { x, world } = cx.owner;
        **x += (world.hero - **x).signum();
        if **x == world.hero { Next::to(Strike) } else { Next::stay() }
    }
}

impl State for Strike {
    fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
        cx.owner.world.hits += 1;
        *cx.owner.x -= 100;
        Next::to(Wait)
    }
}

struct Enemy {
    x: i32,
    mind: Machine<Mind>,
}

fn main() {
    let mut world = World { hero: 0, hits: 0 };
    let mut enemies: Vec<_> = (0..10_000)
        .map(|mut x| {
            let mind = Machine::start(Wait, &mut Turn { x: &mut x, world: &mut world });
            Enemy { x, mind }
        })
        .collect();
    for _ in 0..1_000 {
        world.hero += 1;
        for Enemy { x, mind } in &mut enemies {
            mind.update(&mut Turn { x, world: &mut world }, ());
        }
    }
    println!("{} hits; a machine takes {} bytes", world.hits, size_of::<Machine<Mind>>());
}
