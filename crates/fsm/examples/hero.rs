//! A hero walks, jumps and flies, and separately is or is not holding something inhaled.
//! While holding, the hero can neither fly nor inhale.

use banmen_fsm::{Context, Machine, Next, State, States, machine};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    Up,
    Down,
    Inhale,
    Spit,
}

#[derive(Default)]
struct Body {
    stars_spat: u32,
}

machine! {
    type Owner = Body;
    type Input = Button;

    enum Move {
        Walk => Jump | Inhale,
        Jump => Walk | Fly,
        Fly => Walk,
        Inhale => Walk | Holding,
    }

    enum Mouth {
        Empty,
        Holding(&'static str) => Empty,
    }
}

impl State for Walk {
    fn execute(&mut self, cx: Context<Self>, button: Button) -> Next<Self> {
        match (button, cx.global()) {
            (Button::Up, _) => Next::to(Jump),
            (Button::Inhale, Mouth::Empty(_)) => Next::to(Inhale),
            _ => Next::stay(),
        }
    }
}

impl State for Jump {
    fn execute(&mut self, cx: Context<Self>, button: Button) -> Next<Self> {
        match (button, cx.global()) {
            (Button::Up, Mouth::Empty(_)) => Next::to(Fly),
            (Button::Down, _) => Next::to(Walk),
            _ => Next::stay(),
        }
    }
}

impl State for Fly {
    fn execute(&mut self, _: Context<Self>, button: Button) -> Next<Self> {
        if button == Button::Down { Next::to(Walk) } else { Next::stay() }
    }
}

impl State for Inhale {
    fn enter(&mut self, _: Context<Self>) -> Next<Self> {
        Next::to(Walk).and(Holding("an apple"))
    }
}

impl State for Empty {}

impl State for Holding {
    fn execute(&mut self, _: Context<Self>, button: Button) -> Next<Self> {
        if button == Button::Spit { Next::to(Empty) } else { Next::stay() }
    }

    fn exit(&mut self, cx: Context<Self>) {
        println!("        {} comes out as a star", self.0);
        cx.owner.stars_spat += 1;
    }
}

fn main() {
    use Button::{Down, Inhale, Spit, Up};

    let mut body = Body::default();
    let mut moves = Machine::<Move>::start_in(Walk, Empty, &mut body);
    for button in [Inhale, Inhale, Up, Up, Spit, Up, Down] {
        moves.update(&mut body, button);
        let button = format!("{button:?}");
        println!("{button:7} {} and {}", moves.current().name(), moves.global().name());
    }
    println!("stars: {}\n\n{}", body.stars_spat, Move::MERMAID);
}
