//! The committed header is the one that the source gives.

use std::path::Path;

#[test]
fn the_header_matches_its_source() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let mut bytes = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(root.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut bytes);
    // `CaromArrayOf<CaromVec3>` needs the prefix only once.
    let header = String::from_utf8(bytes).unwrap().replace("OfCarom", "Of");

    let path = root.join("include/carom.h");
    if std::env::var_os("CAROM_WRITE_HEADER").is_some() {
        std::fs::write(&path, &header).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(header.lines()), "carom.h is stale: run this test with CAROM_WRITE_HEADER=1");
}
