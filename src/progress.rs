//! The bar that a long job shows on standard error, when that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// `count` is an `indicatif` template for how far it has come. The bar goes when it is dropped.
pub(crate) fn bar(length: u64, count: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {count}  {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is ours");
    let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::stderr_with_hz(8));
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
