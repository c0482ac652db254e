use std::process::Command;

#[test]
fn the_generated_constants_are_up_to_date() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/constants/generate.mjs");
    let output = Command::new("node").args([script, "--check"]).output().expect("Node runs the generator");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
