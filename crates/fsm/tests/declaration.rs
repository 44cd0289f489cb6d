//! What a declaration keeps, what it costs, and what it refuses to compile.

use banmen_fsm::Machine;

/// Public, so that the `missing_docs` lint sees whether doc comments are kept.
pub mod hero {
    use banmen_fsm::{State, machine};

    machine! {
        type Owner = ();

        /// How the hero moves.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Move {
            /// On the ground.
            #[derive(Default)]
            Walk => Jump,
            /// In the air.
            Jump => Walk,
        }

        /// What the hero holds.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Mouth {
            /// Nothing.
            Empty => Full,
            /// Something.
            Full => Empty,
        }
    }

    impl State for Walk {}
    impl State for Jump {}
    impl State for Empty {}
    impl State for Full {}
}

#[test]
fn a_machine_of_plain_states_takes_three_bytes_with_a_global_state() {
    assert_eq!(size_of::<Machine<hero::Move>>(), 3);
}

#[test]
fn derives_and_visibility_reach_the_states_and_the_machine() {
    let first: hero::Walk = Default::default();
    let machine = Machine::<hero::Move>::start_in(first, hero::Empty, &mut ());
    let copy = machine;
    assert_eq!(machine, copy);
    assert_eq!(format!("{first:?}"), "Walk");
}

#[test]
fn undeclared_transitions_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
