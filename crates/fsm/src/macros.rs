//! The declaration macro. Each helper below it writes one kind of item.

/// Declares a machine: its states, their data, and the transitions between them.
///
/// ```
/// use banmen_fsm::{Event, State, States, machine};
///
/// pub struct Shared { log: Vec<Event> }
/// pub struct Menu { cursor: usize }
///
/// machine! {
///     type Owner = Shared;         // what hooks change; may be `type Owner<'a> = ..`
///     type Input<'a> = &'a str;    // optional: what `execute` is given; any `Copy` type
///     const DEPTH = 2;             // optional: how many states can wait beneath the top one
///     const OBSERVER = |shared, event| shared.log.push(event); // optional
///
///     /// Doc comments, derives and visibility are kept; the states' structs share the last two.
///     pub enum Scene {
///         /// `{ .. }` adopts a type that is declared elsewhere.
///         Menu { .. } => Play,
///         Play { score: u32 } => Over | push Paused,
///         Paused => pop | reset Menu,
///         Over(u32) => Menu | back,
///         Help => pop,
///         _ => push Help,
///     }
///
///     /// A second enum lists the global states.
///     pub enum Sound {
///         Loud => Muted,
///         Muted => Loud,
///     }
/// }
/// # impl State for Menu {} impl State for Play {} impl State for Paused {} impl State for Over {}
/// # impl State for Help {} impl State for Loud {} impl State for Muted {}
///
/// assert_eq!(Scene::from(Paused).name(), "Paused");
/// assert!(Scene::MERMAID.contains("Play --> Paused: push"));
/// ```
///
/// Every state then needs an `impl` of [`State`](crate::State), which may be empty.
#[macro_export]
macro_rules! machine {
    (
        type Owner $(<$owner_life:lifetime>)? = $owner:ty;
        $(type Input $(<$input_life:lifetime>)? = $input:ty;)?
        $(const DEPTH = $depth:expr;)?
        $(const OBSERVER = $observer:expr;)?
        $(#[$($attr:tt)*])* $(pub $(($($scope:tt)+))?)? enum $name:ident $states:tt
        $($global:tt)*
    ) => {
        $crate::__machine! {
            [
                $crate::__associated!(Owner $($owner_life)?, $owner);
                $crate::__associated!(Input $($($input_life)?, $input)?);
                const DEPTH: usize = 0 $(+ $depth)?;
                type Stack = [Option<Self>; 0 $(+ $depth)?];
                const EMPTY_STACK: Self::Stack = [const { None }; 0 $(+ $depth)?];
                $(
                    #[inline]
                    fn observe(owner: &mut Self::Owner<'_>, event: $crate::Event) {
                        let observer: fn(&mut Self::Owner<'_>, $crate::Event) = $observer;
                        observer(owner, event);
                    }
                )?
            ]
            [$(#[$($attr)*])*] $(pub $(($($scope)+))?)? $name $states $($global)*
        }
    };
}

/// The two layers, and the `States` impl that joins them.
#[doc(hidden)]
#[macro_export]
macro_rules! __machine {
    ([$($items:tt)*] $attrs:tt $vis:vis $name:ident $states:tt) => {
        $crate::__layer!($name, (), $attrs $vis $name $states);
        $crate::__machine!(@join $name, (), [$($items)*] $states);
    };
    (
        [$($items:tt)*] $attrs:tt $vis:vis $name:ident $states:tt
        $(#[$($global_attr:tt)*])* $global_vis:vis enum $global:ident $globals:tt
    ) => {
        $crate::__layer!($name, $global, $attrs $vis $name $states);
        $crate::__layer!($name, $name, [$(#[$($global_attr)*])*] $global_vis $global $globals);
        $crate::__machine!(@join $name, $global, [$($items)*] $states $globals);

        impl $crate::internal::Target<$name> for $global {
            #[inline]
            fn request(self) -> $crate::internal::Request<$name> {
                $crate::internal::Request { step: $crate::internal::Step::Stay, global: Some(self) }
            }
        }
    };
    (@join $name:ident, $global:ty, [$($items:tt)*] $($states:tt)+) => {
        impl $crate::internal::Source for $name {
            type Machine = Self;
        }

        impl $crate::States for $name {
            $($items)*
            type Global = $global;
            const MERMAID: &'static str =
                concat!("stateDiagram-v2\n", $($crate::__mermaid!($states)),+);
        }
    };
}

/// `Owner` or `Input`, with a lifetime whether or not the declaration names one.
#[doc(hidden)]
#[macro_export]
macro_rules! __associated {
    ($name:ident $life:lifetime, $type:ty) => {
        type $name<$life> = $type;
    };
    ($name:ident, $type:ty) => {
        type $name<'a> = $type;
    };
    ($name:ident) => {
        type $name<'a> = ();
    };
}

/// One enum, its states, and the dispatch of hooks to them.
#[doc(hidden)]
#[macro_export]
macro_rules! __layer {
    ($machine:ident, $beside:ty, $attrs:tt $vis:vis $name:ident {
        $(
            $(#[doc = $doc:expr])* $(#[derive $derives:tt])*
            $state:ident $({ $($named:tt)* })? $(($($tuple:tt)*))? $(=> $($($word:ident)+)|+)?,
        )+
        $(_ => $($($any_word:ident)+)|+ $(,)?)?
    }) => {
        $crate::__layer!(@enum $attrs $vis enum $name { $($(#[doc = $doc])* $state($state),)+ });
        $(
            $crate::__state! {
                $attrs [$(#[doc = $doc])* $(#[derive $derives])*]
                $vis $state $({ $($named)* })? $(($($tuple)*))?
            }
            $($($crate::__edge!($machine, $state, $($word)+);)+)?

            impl $crate::internal::Source for $state {
                type Machine = $machine;
            }

            impl $crate::internal::Member for $state {
                type Layer = $name;
            }

            impl ::core::convert::From<$state> for $name {
                #[inline]
                fn from(state: $state) -> Self {
                    Self::$state(state)
                }
            }
        )+
        $crate::__layer!(@any $machine [$machine $($state)+] [$($([$($any_word)+])+)?]);

        impl $name {
            /// The name of the state, as declared.
            #[allow(dead_code)]
            $vis const fn name(&self) -> &'static str {
                match self { $(Self::$state(_) => stringify!($state),)+ }
            }
        }

        impl $crate::internal::Layer<$machine> for $name {
            type Beside = $beside;

            #[inline]
            fn enter(
                &mut self,
                parts: $crate::internal::Parts<$machine, $beside>,
            ) -> $crate::internal::Request<$machine> {
                <$machine as $crate::States>::observe(parts.owner, $crate::Event::Enter(self.name()));
                match self {
                    $(Self::$state(state) => $crate::State::enter(state, parts.context()).into_request(),)+
                }
            }

            #[inline]
            fn execute(
                &mut self,
                parts: $crate::internal::Parts<$machine, $beside>,
                input: <$machine as $crate::States>::Input<'_>,
            ) -> $crate::internal::Request<$machine> {
                match self {
                    $(Self::$state(state) => {
                        $crate::State::execute(state, parts.context(), input).into_request()
                    })+
                }
            }

            #[inline]
            fn exit(&mut self, parts: $crate::internal::Parts<$machine, $beside>) {
                <$machine as $crate::States>::observe(parts.owner, $crate::Event::Exit(self.name()));
                match self { $(Self::$state(state) => $crate::State::exit(state, parts.context()),)+ }
            }
        }
    };
    (@enum [$($attr:tt)*] $($item:tt)*) => { $($attr)* $($item)* };
    (@any $machine:ident [$($state:ident)+] $edges:tt) => {
        $($crate::__layer!(@edges $machine $state $edges);)+
    };
    (@edges $machine:ident $state:ident [$([$($word:ident)+])*]) => {
        $($crate::__edge!($machine, $state, $($word)+);)*
    };
}

/// A state's struct. It takes the enum's derives, and none of its other attributes.
#[doc(hidden)]
#[macro_export]
macro_rules! __state {
    ($shared:tt $own:tt $vis:vis $state:ident { .. }) => {};
    ([#[derive $list:tt] $($shared:tt)*] [$($own:tt)*] $($rest:tt)*) => {
        $crate::__state!([$($shared)*] [$($own)* #[derive $list]] $($rest)*);
    };
    ([#$other:tt $($shared:tt)*] $($rest:tt)*) => {
        $crate::__state!([$($shared)*] $($rest)*);
    };
    ([] [$($own:tt)*] $vis:vis $state:ident) => {
        $($own)* $vis struct $state;
    };
    ([] [$($own:tt)*] $vis:vis $state:ident ($($(#[$attr:meta])* $type:ty),* $(,)?)) => {
        $($own)* $vis struct $state($($(#[$attr])* $vis $type),*);
    };
    (
        [] [$($own:tt)*] $vis:vis $state:ident
        { $($(#[$attr:meta])* $field:ident: $type:ty),* $(,)? }
    ) => {
        $($own)* $vis struct $state { $($(#[$attr])* $vis $field: $type),* }
    };
}

/// The impl that allows one transition.
#[doc(hidden)]
#[macro_export]
macro_rules! __edge {
    ($machine:ident, $from:ident, back) => { impl $crate::internal::GoesBack for $from {} };
    ($machine:ident, $from:ident, pop) => { impl $crate::internal::Pops for $from {} };
    ($machine:ident, $from:ident, push $to:ident) => {
        const _: () = assert!(
            <$machine as $crate::States>::DEPTH > 0,
            "`push` needs room: declare `const DEPTH = 1;` or more",
        );
        $crate::__edge!(@wrap Pushes, $machine, $from, $to);
    };
    ($machine:ident, $from:ident, reset $to:ident) => {
        $crate::__edge!(@wrap ResetsTo, $machine, $from, $to);
    };
    ($machine:ident, $from:ident, $to:ident) => {
        #[diagnostic::do_not_recommend]
        impl $crate::internal::GoesTo<$to> for $from {
            #[inline]
            fn request(state: $to) -> $crate::internal::Request<$machine> {
                let layer = <$to as $crate::internal::Member>::Layer::from(state);
                $crate::internal::Target::<$machine>::request(layer)
            }
        }
    };
    (@wrap $kind:ident, $machine:ident, $from:ident, $to:ident) => {
        #[diagnostic::do_not_recommend]
        impl $crate::internal::$kind<$to> for $from {
            #[inline]
            fn wrap(state: $to) -> $machine {
                $machine::$to(state)
            }
        }
    };
}

/// One enum's lines of the diagram.
#[doc(hidden)]
#[macro_export]
macro_rules! __mermaid {
    ({
        $($(#$attr:tt)* $state:ident $({ $($named:tt)* })? $(($($tuple:tt)*))? $(=> $($($word:ident)+)|+)?,)+
        $(_ => $($($any_word:ident)+)|+ $(,)?)?
    }) => {
        concat!(
            $($crate::__mermaid!(@state $state $($([$($word)+])+)?),)+
            $($($crate::__mermaid!(any $($any_word)+),)+)?
        )
    };
    (@state $state:ident) => { concat!("    ", stringify!($state), "\n") };
    (@state $state:ident $([$($word:ident)+])+) => { concat!($($crate::__mermaid!($state $($word)+)),+) };
    ($from:ident back) => { concat!("    ", stringify!($from), " --> previous: back\n") };
    ($from:ident pop) => { concat!("    ", stringify!($from), " --> beneath: pop\n") };
    ($from:ident $to:ident) => { concat!("    ", stringify!($from), " --> ", stringify!($to), "\n") };
    ($from:ident $how:ident $to:ident) => {
        concat!("    ", stringify!($from), " --> ", stringify!($to), ": ", stringify!($how), "\n")
    };
}
