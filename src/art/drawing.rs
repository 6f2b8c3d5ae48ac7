//! Every drawing in `assets/art`, and how it is turned into pixels.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use include_dir::include_dir;
use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::{Habitat, Icon, Look, Mood, MotherFace, Prop, SharkFace};
use crate::rules::{Dir, Gate, Hunter, LARGEST_FISH};

static FILES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
static TREES: LazyLock<Mutex<FxHashMap<Drawing, Arc<Tree>>>> = LazyLock::new(Mutex::default);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    /// The shark at a growth stage, counted from 1.
    Shark(u8, SharkFace, Look),
    /// A square crop of the shark's head, for the interface.
    SharkPortrait(u8, SharkFace, Look),
    /// The sister at a growth stage, with one of [`SharkFace::SISTERS`].
    Sister(u8, SharkFace),
    SisterPortrait(u8, SharkFace),
    Mother(MotherFace),
    MotherPortrait(MotherFace),
    Fish(u8, Mood),
    King(Mood),
    /// The character who welcomes the shark to a habitat, and whether its mouth is open.
    Host(Habitat, bool),
    Prop(Prop),
    /// The reef round a grid corner. Bits 0-3 are the cells to its top left, top right, bottom
    /// left and bottom right.
    Reef(Habitat, u8),
    Decor(Habitat, u8),
    /// A creature that drifts across the backdrop.
    Life(Habitat, u8),
    Backdrop(Habitat),
    /// A habitat's part of the map.
    MapBand(Habitat),
    Digit(u8),
    Rock,
    Deep,
    /// A whole current and a shut gate, for the interface. On a board they are made of parts.
    Current(Dir),
    ShutGate,
    CurrentBed,
    Flow,
    Gap,
    TightGap,
    /// A gate's shape and colour tell how it began, and so which others swing with it.
    GateFrame(Gate),
    GateLeaf(Gate),
    /// The frame round a piece that the player placed.
    PieceFrame,
    FoodBadge,
    DoorBadge,
    WallBadge,
    SharkBadge(Hunter),
    /// The frame round the cell of a shark at rest.
    SharkPlate(Hunter),
    /// The fin on a fish that the sister can eat, or a gap that she fits.
    SistersFin,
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
    Arrow,
    Signpost,
    /// An arrow that points up to a line, for a tie won by lying furthest that way.
    Furthest,
    Hash,
    Ray,
    Logo,
    AppIcon,
    Icon(Icon),
}

impl Drawing {
    pub const DECORS: u8 = 6;
    pub const LIVES: u8 = 2;
    /// The shark as it starts out.
    pub const PUP: Self = Self::SharkPortrait(1, SharkFace::Calm, Look::Plain);

    /// Returns a hunter's head, for the interface. Only the shark wears a `look`.
    pub fn portrait(by: Hunter, stage: u8, face: SharkFace, look: Look) -> Self {
        match by {
            Hunter::Shark => Self::SharkPortrait(stage, face, look),
            Hunter::Sister => Self::SisterPortrait(stage, face),
        }
    }

    /// Returns a hunter's head as it starts out.
    pub fn pup(by: Hunter) -> Self {
        Self::portrait(by, 1, SharkFace::Calm, Look::Plain)
    }

    /// Returns the drawings that can be stamped on a board, in the same order for every habitat.
    pub fn on_boards(habitat: Habitat) -> Vec<Drawing> {
        use Drawing::*;
        let mut all = vec![
            Rock, Deep, PieceFrame, FoodBadge, DoorBadge, WallBadge, SistersFin, Pearl, Jellyfish,
            Heart, Cherry, Pennant, Bones, Grow, Star, Medal, Bubble, Target, Bracket, Tile,
            Square, Disc, Ring, Chevron, Cross, Sparkle, Arrow, Ray, CurrentBed, Flow, Gap,
            TightGap, Signpost, Furthest, Hash,
        ];
        for by in Hunter::ALL {
            all.extend([Self::pup(by), SharkBadge(by), SharkPlate(by)]);
        }
        all.extend(crate::rules::Gate::ALL.map(GateFrame));
        all.extend(crate::rules::Gate::ALL.map(GateLeaf));
        all.extend([super::Icon::Lock, super::Icon::Pin, super::Icon::Warning].map(Icon));
        all.extend(super::Prop::VARIANTS.iter().copied().map(Prop));
        for &mood in Mood::VARIANTS {
            all.extend((1..=LARGEST_FISH).map(|size| Fish(size, mood)));
            all.push(King(mood));
        }
        all.extend((1..16).map(|mask| Reef(habitat, mask)));
        all.extend((1..=Self::DECORS).map(|kind| Decor(habitat, kind)));
        all.extend((1..=Self::LIVES).map(|kind| Life(habitat, kind)));
        all.extend((0..10).map(Digit));
        all
    }

    /// Returns the character who meets the shark in `habitat`, and the drawing's width and height.
    /// A negative width mirrors the drawing, so that every host faces left.
    pub fn host(habitat: Habitat, is_talking: bool) -> (Self, [f32; 2]) {
        match habitat {
            Habitat::Lagoon => {
                let face = if is_talking {
                    MotherFace::Proud
                } else {
                    MotherFace::Calm
                };
                (Self::Mother(face), [-1.44, 0.9])
            }
            Habitat::Palace => (
                Self::King(if is_talking { Mood::Stern } else { Mood::Calm }),
                [-1.0, 1.0],
            ),
            habitat => (Self::Host(habitat, is_talking), [1.0; 2]),
        }
    }

    /// Returns whether the drawing is white, and so meant to be tinted.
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
                | Furthest
                | Hash
                | Ray
        )
    }

    fn file(self) -> String {
        use Drawing::*;
        let name = match self {
            Shark(stage, ..) | SharkPortrait(stage, ..) => &format!("sharks/stage-{stage}"),
            Sister(stage, _) | SisterPortrait(stage, _) => &format!("sharks/sister-{stage}"),
            Mother(_) | MotherPortrait(_) => "sharks/mother",
            Fish(size, _) => &format!("fish-{size}"),
            King(_) => "king",
            Host(habitat, _) => &in_habitat(habitat, "host"),
            Prop(prop) => &format!("props/{}", <&str>::from(prop)),
            Reef(_, mask) => &format!("reef/mask-{mask:02}"),
            Decor(habitat, kind) => &in_habitat(habitat, &format!("decor-{kind}")),
            Life(habitat, kind) => &in_habitat(habitat, &format!("life-{kind}")),
            Backdrop(habitat) => &in_habitat(habitat, "backdrop"),
            MapBand(habitat) => &in_habitat(habitat, "map"),
            Digit(digit) => &format!("digits/{digit}"),
            Icon(icon) => &format!("icons/{}", icon.file()),
            Rock => "rock",
            Deep => "deep",
            Current(_) => "terrain/current-piece",
            ShutGate => "terrain/gate-shut",
            CurrentBed => "terrain/current",
            Flow => "terrain/flow",
            Gap => "terrain/gap",
            TightGap => "terrain/gap-tight",
            GateFrame(gate) => &format!("terrain/gate-{}-frame", shape_of(gate)),
            GateLeaf(gate) => &format!("terrain/gate-{}-leaf", shape_of(gate)),
            PieceFrame => "piece-frame",
            FoodBadge => "badge-food",
            DoorBadge => "badge-door",
            WallBadge => "badge-wall",
            SharkBadge(Hunter::Shark) => "badge-shark",
            SharkBadge(Hunter::Sister) => "badge-sister",
            SharkPlate(Hunter::Shark) => "shark-plate",
            SharkPlate(Hunter::Sister) => "sister-plate",
            SistersFin => "badge-sister-food",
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
            Target => "shapes/target",
            Bracket => "shapes/bracket",
            Tile => "shapes/tile",
            Square => "shapes/square",
            Disc => "shapes/disc",
            Ring => "shapes/ring",
            Chevron => "shapes/chevron",
            Cross => "shapes/cross",
            Sparkle => "shapes/sparkle",
            Arrow => "shapes/arrow",
            Signpost => "shapes/signpost",
            Furthest => "shapes/furthest",
            Hash => "shapes/hash",
            Ray => "shapes/ray",
            Logo => "logo",
            AppIcon => "icon",
        };
        format!("{name}.svg")
    }

    /// Returns the CSS that picks one face, look or kind of rock from a file that holds them all.
    fn style_sheet(self) -> String {
        let sheet = |name: String| {
            let file = FILES.get_file(name + ".css");
            file.and_then(|file| file.contents_utf8()).unwrap_or("")
        };
        let face = |class: &str| {
            format!(".calm{{display:none!important}} .{class}{{display:inline!important}}")
        };
        let face = |class| {
            if class == "calm" {
                String::new()
            } else {
                face(class)
            }
        };
        match self {
            Drawing::Shark(_, which, look) | Drawing::SharkPortrait(_, which, look) => {
                face(which.into()) + sheet(format!("sharks/looks/{}", look.name()))
            }
            Drawing::Sister(_, which) | Drawing::SisterPortrait(_, which) => face(which.into()),
            Drawing::Mother(which) | Drawing::MotherPortrait(which) => face(which.into()),
            Drawing::Fish(_, mood) | Drawing::King(mood) => face(mood.into()),
            Drawing::Host(_, true) => face("talk"),
            Drawing::Reef(habitat, _) => sheet(in_habitat(habitat, "reef")).to_owned(),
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

    /// Returns the bounding box of what is drawn, in fractions of the drawing's size.
    pub(super) fn bounds(self) -> Option<Rect> {
        let tree = self.tree()?;
        let fit = Transform::from_scale(tree.size().width(), tree.size().height()).invert()?;
        let bounds = tree.root().abs_layer_bounding_box()?;
        bounds.to_rect().transform(fit)
    }

    /// Renders the drawing at `width` by `height`, with `margin` pixels of its overflow around.
    pub fn pixels(self, width: u32, height: u32, margin: u32) -> Option<Pixmap> {
        let tree = self.tree()?;
        let mut pixmap = Pixmap::new(width + 2 * margin, height + 2 * margin)?;
        let whole = Rect::from_xywh(0.0, 0.0, tree.size().width(), tree.size().height())?;
        let shown = match self {
            Drawing::SharkPortrait(..)
            | Drawing::SisterPortrait(..)
            | Drawing::MotherPortrait(_) => {
                let side = (whole.height() * 0.85).max(whole.width().min(144.0));
                let (left, top) = (
                    whole.width() + side * 0.06 - side,
                    (whole.height() - side) / 2.0,
                );
                Rect::from_xywh(left.max(0.0), top, side, side)?
            }
            _ => whole,
        };
        let fit = Transform::from_translate(-shown.x(), -shown.y())
            .post_scale(width as f32 / shown.width(), height as f32 / shown.height());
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

fn in_habitat(habitat: Habitat, file: &str) -> String {
    format!("habitats/{}/{file}", habitat.name())
}

fn shape_of(gate: Gate) -> &'static str {
    match gate {
        Gate::Open => "round",
        Gate::Shut => "square",
    }
}

/// Returns the clockwise turn, in radians, that makes a right-pointing drawing point `dir`.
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
        let mut all = Drawing::on_boards(Habitat::default());
        all.extend([Clock, Logo, AppIcon, ShutGate]);
        all.extend(MotherFace::VARIANTS.iter().copied().map(Mother));
        for stage in 1..=crate::art::shark::STAGES {
            all.extend(
                SharkFace::VARIANTS
                    .iter()
                    .map(|&face| Shark(stage, face, Look::Plain)),
            );
            all.extend(SharkFace::SISTERS.map(|face| Sister(stage, face)));
            all.extend(
                Look::ALL[1..]
                    .iter()
                    .map(|&look| Shark(stage, SharkFace::Calm, look)),
            );
        }
        for &habitat in Habitat::ALL {
            all.extend([Backdrop(habitat), MapBand(habitat)]);
            let own = Drawing::on_boards(habitat).into_iter();
            all.extend(
                own.filter(|drawing| !all.contains(drawing))
                    .collect::<Vec<_>>(),
            );
        }
        for &habitat in &Habitat::ALL[1..Habitat::ALL.len() - 1] {
            all.extend([Host(habitat, false), Host(habitat, true)]);
        }
        all.extend(Dir::ALL.map(Current));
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
