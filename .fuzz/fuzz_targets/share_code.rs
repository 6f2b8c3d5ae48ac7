//! Share codes: any text after the opening, and any contents behind a sound checksum.
#![no_main]

use sharkling::level::{Version, seal_code};
use sharkling_fuzz::check_reading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for version in Version::ALL {
        check_reading(&[format!("SHK{}-", version.number()).as_bytes(), bytes].concat());
        check_reading(seal_code(bytes, version).as_bytes());
    }
});
