//! Takes the arguments that wasm-pack gives wasm-bindgen's own command, and refuses any other.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    let mut out_dir = None;
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().with_context(|| format!("{argument} needs a value"));
        match argument.as_str() {
            "--version" => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            "--out-dir" => out_dir = Some(value()?),
            "--out-name" => _ = bindgen.out_name(&value()?),
            "--typescript" => _ = bindgen.typescript(true),
            "--no-typescript" => _ = bindgen.typescript(false),
            "--target" => match value()?.as_str() {
                "web" => _ = bindgen.web(true)?,
                "bundler" => _ = bindgen.bundler(true)?,
                "no-modules" => _ = bindgen.no_modules(true)?,
                target => bail!("The target {target} is not supported"),
            },
            option if option.starts_with('-') => bail!("The option {option} is not supported"),
            input => _ = bindgen.input_path(input),
        }
    }
    bindgen.generate(out_dir.context("--out-dir is missing")?)
}
