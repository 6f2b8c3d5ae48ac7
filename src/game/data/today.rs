//! The date, which changes at local midnight.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::level::today;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today(today()))
        .add_systems(First, follow_clock);
}

#[derive(Resource, Clone, Copy, Deref)]
pub struct Today(pub NaiveDate);

/// It is written only when the clock's date changes, so that a test can set another.
fn follow_clock(mut date: ResMut<Today>, mut last: Local<Option<NaiveDate>>) {
    let now = today();
    if last.replace(now).is_some_and(|last| last != now) {
        date.0 = now;
    }
}
