//! Every drawing in `assets/art`, and how it is turned into pixels.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use include_dir::include_dir;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use rustc_hash::FxHashMap;

use super::Icon;
use crate::rules::{Dir, Gate, LARGEST_FISH};

static FILES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
static TREES: LazyLock<Mutex<FxHashMap<Drawing, Arc<Tree>>>> = LazyLock::new(Mutex::default);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    /// A growth stage from 1 to [`Drawing::STAGES`], without its tail.
    Shark(u8, SharkFace),
    SharkTail(u8),
    /// A growth stage with its tail on, for the interface.
    WholeShark(u8, SharkFace),
    Mother,
    MotherTail,
    WholeMother,
    Fish(u8, Mood),
    /// The reef round a grid corner. Bits 0-3 are the cells to its top left, top right, bottom
    /// left and bottom right.
    Reef(u8),
    Decor(u8),
    Digit(u8),
    Rock,
    Deep,
    /// A whole current and a whole gate, for the interface. On a board they are made of parts.
    Current(Dir),
    Gate(Gate),
    CurrentBed,
    Flow,
    Gap,
    TightGap,
    GateFrame,
    GateLeaf,
    /// Says that the next meal will leave a gate this way.
    TideMark(Gate),
    Float,
    FoodBadge,
    DoorBadge,
    WallBadge,
    SharkBadge,
    Pearl,
    Jellyfish,
    Heart,
    Cherry,
    Pennant,
    Bones,
    Grow,
    Clock,
    Star,
    Medal,
    Bubble,
    Target,
    Bracket,
    Tile,
    Square,
    Disc,
    Ring,
    Chevron,
    Cross,
    Sparkle,
    Ray,
    Backdrop,
    Logo,
    AppIcon,
    Icon(Icon),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SharkFace {
    Calm,
    Bite,
    Happy,
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Scared,
    Stern,
}

impl Drawing {
    pub const STAGES: u8 = 4;
    pub const DECORS: u8 = 6;

    /// The drawings that can be stamped on a board.
    pub fn on_boards() -> Vec<Drawing> {
        use Drawing::*;
        use SharkFace::*;
        let mut all = vec![
            Mother, MotherTail, Rock, Deep, Float, FoodBadge, DoorBadge, WallBadge, SharkBadge,
            Pearl, Jellyfish, Heart, Cherry, Pennant, Star, Medal, Bubble, Target, Bracket, Tile,
            Square, Disc, Ring, Chevron, Cross, Sparkle, Ray, CurrentBed, Flow, Gap, TightGap,
            GateFrame, GateLeaf,
        ];
        all.extend(crate::rules::Gate::ALL.map(TideMark));
        all.extend([super::Icon::Lock, super::Icon::Pin].map(Icon));
        for stage in 1..=Self::STAGES {
            all.push(SharkTail(stage));
            all.extend([Calm, Bite, Happy, Call].map(|face| Shark(stage, face)));
        }
        for size in 1..=LARGEST_FISH {
            all.extend([Mood::Calm, Mood::Scared, Mood::Stern].map(|mood| Fish(size, mood)));
        }
        all.extend((1..16).map(Reef));
        all.extend((1..=Self::DECORS).map(Decor));
        all.extend((0..10).map(Digit));
        all
    }

    /// Whether it is drawn in white, to be tinted.
    pub fn is_white(self) -> bool {
        use Drawing::*;
        matches!(
            self,
            Digit(_)
                | Icon(_)
                | Bubble
                | Target
                | Bracket
                | Tile
                | Square
                | Disc
                | Ring
                | Chevron
                | Cross
                | Sparkle
                | Ray
        )
    }

    fn file(self) -> String {
        use Drawing::*;
        let name = match self {
            Shark(stage, _) | SharkTail(stage) | WholeShark(stage, _) => &format!("shark-{stage}"),
            Mother | MotherTail | WholeMother => "mother",
            Fish(size, _) => &format!("fish-{size}"),
            Reef(mask) => &format!("reef/mask-{mask:02}"),
            Decor(kind) => &format!("reef/decor-{kind}"),
            Digit(digit) => &format!("digits/{digit}"),
            Icon(icon) => &format!("icons/{}", icon.file()),
            Rock => "rock",
            Deep => "deep",
            Current(_) => "terrain/current-piece",
            Gate(gate) => &format!("terrain/gate-{}", by_gate(gate, "open", "shut")),
            CurrentBed => "terrain/current",
            Flow => "terrain/flow",
            Gap => "terrain/gap",
            TightGap => "terrain/gap-tight",
            GateFrame => "terrain/gate-frame",
            GateLeaf => "terrain/gate-leaf",
            TideMark(gate) => &format!("terrain/tide-{}", by_gate(gate, "opens", "shuts")),
            Float => "hook",
            FoodBadge => "badge-food",
            DoorBadge => "badge-door",
            WallBadge => "badge-wall",
            SharkBadge => "badge-shark",
            Pearl => "goals/pearl",
            Jellyfish => "goals/jellyfish",
            Heart => "goals/heart",
            Cherry => "goals/cherry",
            Pennant => "goals/order",
            Bones => "goals/bones",
            Grow => "goals/grow",
            Clock => "goals/clock",
            Star => "star",
            Medal => "medal",
            Bubble => "bubble",
            Target => "marks/target",
            Bracket => "marks/bracket",
            Tile => "marks/tile",
            Square => "marks/square",
            Disc => "marks/disc",
            Ring => "marks/ring",
            Chevron => "marks/chevron",
            Cross => "marks/cross",
            Sparkle => "marks/sparkle",
            Ray => "marks/ray",
            Backdrop => "backdrop",
            Logo => "logo",
            AppIcon => "icon",
        };
        format!("{name}.svg")
    }

    /// One file holds all of a creature's parts and faces, as classes that this picks from.
    fn style_sheet(self) -> String {
        let hide = |class: &str| format!(".{class}{{display:none!important}}");
        let face = |class: &str| match class {
            "calm" => String::new(),
            _ => format!("{} .{class}{{display:inline!important}}", hide("calm")),
        };
        let shark_face = |which| {
            face(match which {
                SharkFace::Calm => "calm",
                SharkFace::Bite => "bite",
                SharkFace::Happy => "happy",
                SharkFace::Call => "call",
            })
        };
        match self {
            Drawing::Shark(_, which) => shark_face(which) + &hide("tail"),
            Drawing::WholeShark(_, which) => shark_face(which),
            Drawing::Mother => face("happy") + &hide("tail"),
            Drawing::WholeMother => face("happy"),
            Drawing::SharkTail(_) | Drawing::MotherTail => hide("body"),
            Drawing::Fish(_, Mood::Scared) => face("scared"),
            Drawing::Fish(_, Mood::Stern) => face("stern"),
            _ => String::new(),
        }
    }

    fn tree(self) -> Option<Arc<Tree>> {
        let trees = || TREES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tree) = trees().get(&self) {
            return Some(tree.clone());
        }
        let options = Options {
            style_sheet: Some(self.style_sheet()),
            ..Options::default()
        };
        let source = FILES.get_file(self.file())?.contents();
        let tree = Arc::new(Tree::from_data(source, &options, &Resolvers::default()).ok()?);
        trees().insert(self, tree.clone());
        Some(tree)
    }

    /// The drawing stretched to `width` by `height`, with `margin` pixels of its overflow around.
    pub fn pixels(self, width: u32, height: u32, margin: u32) -> Option<Pixmap> {
        let tree = self.tree()?;
        let mut pixmap = Pixmap::new(width + 2 * margin, height + 2 * margin)?;
        let fit = Transform::from_scale(
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        let turn = match self {
            Drawing::Current(dir) => angle(dir).to_degrees(),
            _ => 0.0,
        };
        let placed = fit
            .post_rotate_at(turn, width as f32 / 2.0, height as f32 / 2.0)
            .post_translate(margin as f32, margin as f32);
        resvg::render(&tree, placed, &mut pixmap.as_mut());
        Some(pixmap)
    }
}

fn by_gate(gate: Gate, open: &'static str, shut: &'static str) -> &'static str {
    match gate {
        Gate::Open => open,
        Gate::Shut => shut,
    }
}

/// The turn that makes a drawing that points right point `dir`, clockwise in radians.
pub fn angle(dir: Dir) -> f32 {
    match dir {
        Dir::Right => 0.0,
        Dir::Down => FRAC_PI_2,
        Dir::Left => PI,
        Dir::Up => -FRAC_PI_2,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_drawing_has_a_look_of_its_own() {
        use Drawing::*;
        let mut all = Drawing::on_boards();
        all.extend([Bones, Grow, Clock, Backdrop, Logo, AppIcon, WholeMother]);
        all.push(WholeShark(1, SharkFace::Happy));
        all.extend(Dir::ALL.map(Current));
        all.extend(crate::rules::Gate::ALL.map(Gate));
        all.retain(|drawing| !matches!(drawing, Icon(_)));
        all.extend(super::Icon::ALL.iter().copied().map(Icon));

        let mut looks = HashSet::from([vec![0; 48 * 48 * 4]]);
        for drawing in all {
            let pixels = drawing.pixels(48, 48, 0).map(Pixmap::take);
            assert!(
                pixels.is_some_and(|pixels| looks.insert(pixels)),
                "{drawing:?}"
            );
        }
    }
}
