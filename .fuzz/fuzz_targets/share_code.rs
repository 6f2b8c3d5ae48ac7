//! Share codes: any text after the opening, and any contents behind a sound checksum.
#![no_main]

use sharkling::level::seal_code;
use sharkling_fuzz::check_reading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_reading(&[b"SHK1-", bytes].concat());
    check_reading(seal_code(bytes).as_bytes());
});
