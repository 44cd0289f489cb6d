//! Instructions per update for 10,000 machines, beside a hand-written `match` and statig.
//!
//! `cargo bench -p banmen-fsm` runs each of the three under valgrind's callgrind.

use std::hint::black_box;
use std::process::{Command, ExitCode};

const ENEMIES: u32 = 10_000;
const FRAMES: u32 = 200;

/// An enemy patrols until the hero is near, chases until tired, and rests.
#[derive(Clone, Copy)]
struct Body {
    x: i32,
    stamina: i32,
    shouts: u32,
}

impl Body {
    fn patrol(&mut self, hero: i32) -> bool {
        self.x += 1;
        (self.x - hero) & 31 == 0
    }

    fn chase(&mut self, hero: i32) -> bool {
        self.x += (hero - self.x).signum();
        self.stamina -= 1;
        self.stamina == 0
    }

    fn rest(&mut self) -> bool {
        self.stamina += 2;
        self.stamina >= 20
    }
}

trait Enemy {
    fn new(body: Body) -> Self;
    fn update(&mut self, hero: i32);
    fn body(&self) -> &Body;
}

mod by_hand {
    use super::{Body, Enemy};

    enum Mind {
        Patrol,
        Chase,
        Rest,
    }

    pub(super) struct Guard(Body, Mind);

    impl Enemy for Guard {
        fn new(body: Body) -> Self {
            Self(body, Mind::Patrol)
        }

        #[inline]
        fn update(&mut self, hero: i32) {
            let Self(body, mind) = self;
            match mind {
                Mind::Patrol if body.patrol(hero) => {
                    body.shouts += 1;
                    *mind = Mind::Chase;
                }
                Mind::Chase if body.chase(hero) => *mind = Mind::Rest,
                Mind::Rest if body.rest() => *mind = Mind::Patrol,
                _ => {}
            }
        }

        fn body(&self) -> &Body {
            &self.0
        }
    }
}

mod ours {
    use super::{Body, Enemy};
    use banmen_fsm::{Context, Machine, Next, State, machine};

    machine! {
        type Owner = Body;
        type Input = i32;

        enum Mind {
            Patrol => Chase,
            Chase => Rest,
            Rest => Patrol,
        }
    }

    impl State for Patrol {
        fn execute(&mut self, cx: Context<Self>, hero: i32) -> Next<Self> {
            if cx.owner.patrol(hero) { Next::to(Chase) } else { Next::stay() }
        }
    }

    impl State for Chase {
        fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
            cx.owner.shouts += 1;
            Next::stay()
        }

        fn execute(&mut self, cx: Context<Self>, hero: i32) -> Next<Self> {
            if cx.owner.chase(hero) { Next::to(Rest) } else { Next::stay() }
        }
    }

    impl State for Rest {
        fn execute(&mut self, cx: Context<Self>, _: i32) -> Next<Self> {
            if cx.owner.rest() { Next::to(Patrol) } else { Next::stay() }
        }
    }

    pub(super) struct Guard(Body, Machine<Mind>);

    impl Enemy for Guard {
        fn new(mut body: Body) -> Self {
            let mind = Machine::start(Patrol, &mut body);
            Self(body, mind)
        }

        #[inline]
        fn update(&mut self, hero: i32) {
            self.1.update(&mut self.0, hero);
        }

        fn body(&self) -> &Body {
            &self.0
        }
    }
}

#[allow(unreachable_pub)]
mod with_statig {
    use super::{Body, Enemy};
    use statig::blocking::InitializedStateMachine;
    use statig::prelude::*;

    pub struct Mind(Body);

    #[state_machine(initial = "State::patrol()")]
    impl Mind {
        #[state]
        fn patrol(&mut self, event: &i32) -> Outcome<State> {
            if self.0.patrol(*event) { Transition(State::chase()) } else { Handled }
        }

        #[action]
        fn shout(&mut self) {
            self.0.shouts += 1;
        }

        #[state(entry_action = "shout")]
        fn chase(&mut self, event: &i32) -> Outcome<State> {
            if self.0.chase(*event) { Transition(State::rest()) } else { Handled }
        }

        #[state]
        fn rest(&mut self) -> Outcome<State> {
            if self.0.rest() { Transition(State::patrol()) } else { Handled }
        }
    }

    pub(super) struct Guard(InitializedStateMachine<Mind>);

    impl Enemy for Guard {
        fn new(body: Body) -> Self {
            Self(Mind(body).uninitialized_state_machine().init())
        }

        #[inline]
        fn update(&mut self, hero: i32) {
            self.0.handle(&hero);
        }

        fn body(&self) -> &Body {
            &self.0.0
        }
    }
}

#[inline(never)]
fn measured_frame<E: Enemy>(enemies: &mut [E], hero: i32) {
    for enemy in enemies {
        enemy.update(hero);
    }
}

/// Plays every frame, and returns a checksum on which the three must agree.
fn play<E: Enemy>() -> i64 {
    let body = |x| Body { x, stamina: 20, shouts: 0 };
    let mut enemies: Vec<_> = (0..ENEMIES.cast_signed()).map(body).map(E::new).collect();
    for frame in 0..FRAMES.cast_signed() {
        measured_frame(black_box(&mut enemies), black_box(frame * 2));
    }
    enemies.iter().map(E::body).map(|body| i64::from(body.x) * i64::from(body.shouts)).sum()
}

/// Instructions per update, and the checksum.
fn measure(name: &str) -> Option<(f64, Vec<u8>)> {
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=*measured_frame*"])
        .arg(concat!("--callgrind-out-file=", env!("CARGO_TARGET_TMPDIR"), "/callgrind.out"))
        .arg(std::env::current_exe().ok()?)
        .arg(name)
        .output()
        .ok()?;
    let report = String::from_utf8_lossy(&output.stderr);
    let count = report.lines().find_map(|line| line.split_once("Collected :"))?.1;
    let count = count.trim().parse::<f64>().ok().filter(|&count| count > 0.0)?;
    Some((count / f64::from(ENEMIES * FRAMES), output.stdout))
}

fn compare() -> Option<bool> {
    let [hand, ours, statig] = [measure("match")?, measure("banmen-fsm")?, measure("statig")?];
    assert!(hand.1 == ours.1 && hand.1 == statig.1, "the three machines must behave alike");
    for (name, count) in [("match", hand.0), ("banmen-fsm", ours.0), ("statig", statig.0)] {
        println!("{name:10} {count:5.1} instructions per update, {:.2}x", count / hand.0);
    }
    Some(ours.0 <= 1.25 * hand.0)
}

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("match") => println!("{}", play::<by_hand::Guard>()),
        Some("banmen-fsm") => println!("{}", play::<ours::Guard>()),
        Some("statig") => println!("{}", play::<with_statig::Guard>()),
        Some("--bench") => {
            let Some(within_budget) = compare() else {
                eprintln!("this benchmark needs valgrind, and a profile that keeps symbols");
                return ExitCode::FAILURE;
            };
            return ExitCode::from(u8::from(!within_budget));
        }
        _ => {}
    }
    ExitCode::SUCCESS
}
