//! What an update will do, worked out from three versions: the one that was imported (`base`), the
//! user's as it is now (`mine`), and the author's new one (`theirs`).

use std::collections::{BTreeSet, HashMap, HashSet};

use super::changes::Changes;
use super::pairing::{all, pair};
use crate::level::Draft;
use crate::store::pack_version::{PackLevel, PackVersion};

/// A level of the updated pack, by index in `mine` or in `theirs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Planned {
    Mine(usize),
    New(usize),
}

#[derive(Debug, Default)]
pub(super) struct Plan {
    pub title: String,
    pub author: String,
    pub description: String,
    pub order: Vec<Planned>,
    pub side: HashSet<Planned>,
    /// Where each of `theirs` will be, unless the user has deleted it.
    pub destinations: Vec<Option<Planned>>,
    /// New contents for some of `mine`.
    pub replace: Vec<(usize, Draft)>,
    pub remove: BTreeSet<usize>,
    pub changes: Changes,
}

impl Plan {
    pub fn new(base: Option<&PackVersion>, mine: &PackVersion, theirs: &PackVersion) -> Self {
        let old = base.map_or(&[][..], |base| &base.levels);
        let mine_of_old = pair(&all(old), &all(&mine.levels));
        let old_of_theirs = pair(&all(&theirs.levels), &all(old));
        // What the record does not account for may still be the same level on both sides.
        let mut my_unpaired = all(&mine.levels);
        for &index in mine_of_old.iter().flatten() {
            my_unpaired[index] = None;
        }
        let their_unpaired = theirs.levels.iter().zip(&old_of_theirs);
        let their_unpaired: Vec<_> = their_unpaired
            .map(|(level, old)| old.is_none().then_some(level))
            .collect();
        let mine_of_new = pair(&their_unpaired, &my_unpaired);

        let text = |of: fn(&PackVersion) -> &String| {
            let merged = base.and_then(|base| merge(of(base), of(mine), of(theirs)));
            let filled = [of(mine), of(theirs)].into_iter().find(|it| !it.is_empty());
            merged.or(filled).cloned().unwrap_or_default()
        };
        let mut plan = Self {
            title: text(|version| &version.title),
            author: text(|version| &version.author),
            description: text(|version| &version.description),
            ..Self::default()
        };
        let my_side = (0..mine.levels.len()).filter(|&index| mine.levels[index].side);
        plan.side.extend(my_side.map(Planned::Mine));
        // Each of the user's levels that an author's version is put beside.
        let mut conflicts = HashMap::new();
        for (index, level) in theirs.levels.iter().enumerate() {
            let old_index = old_of_theirs[index];
            let own = old_index.map_or(mine_of_new[index], |old| mine_of_old[old]);
            let old = old_index.map(|index| &old[index]);
            let planned = match own {
                None if old.is_some() => None,
                Some(own) if plan.revise(own, old, &mine.levels[own], level) => {
                    Some(Planned::Mine(own))
                }
                _ => Some(Planned::New(index)),
            };
            match (planned, own) {
                (None, _) => plan.changes.left_out += 1,
                (Some(Planned::New(_)), None) => plan.changes.added += 1,
                (Some(Planned::New(_)), Some(own)) => _ = conflicts.insert(index, own),
                (Some(Planned::Mine(_)), _) => {}
            }
            if level.side && planned == Some(Planned::New(index)) {
                plan.side.insert(Planned::New(index));
            }
            plan.destinations.push(planned);
        }

        let still_offered: HashSet<_> = old_of_theirs.iter().flatten().collect();
        let mut untouched = 0;
        for (index, own) in mine_of_old.iter().enumerate() {
            let Some(own) = own.filter(|&own| mine.levels[own].draft == old[index].draft) else {
                continue;
            };
            untouched += 1;
            if !still_offered.contains(&index) {
                plan.remove.insert(own);
            }
        }
        let paired_anew = mine_of_new.iter().flatten().count();
        let clashes_with_old = conflicts.keys().flat_map(|&it| old_of_theirs[it]).count();
        let is_in_old_order = base.is_some() && mine_of_old.iter().flatten().is_sorted();
        plan.arrange(mine.levels.len(), &conflicts, is_in_old_order);
        plan.changes = Changes {
            removed: plan.remove.len(),
            both_kept: conflicts.len(),
            own_kept: mine.levels.len() - untouched - paired_anew - clashes_with_old,
            retitled: [&plan.title, &plan.author, &plan.description]
                != [&mine.title, &mine.author, &mine.description],
            had_record: base.is_some(),
            ..plan.changes
        };
        plan
    }

    /// Brings the author's changes to one of the user's levels, or returns false if they clash.
    fn revise(
        &mut self,
        index: usize,
        old: Option<&PackLevel>,
        mine: &PackLevel,
        theirs: &PackLevel,
    ) -> bool {
        let old_draft = old.and_then(|old| old.draft.as_ref());
        if old_draft != theirs.draft.as_ref() {
            let (Some(own), Some(new)) = (&mine.draft, &theirs.draft) else {
                return false;
            };
            let merged = match old_draft {
                Some(old) => merge_drafts(old, own, new),
                None => differs_only_in_name(own, new).then(|| own.clone()),
            };
            let Some(merged) = merged else { return false };
            if merged != *own {
                self.changes.updated += 1;
                self.replace.push((index, merged));
            }
        }
        if theirs.side != old.is_some_and(|old| old.side) && theirs.side != mine.side {
            self.changes.rearranged = true;
            if theirs.side {
                self.side.insert(Planned::Mine(index));
            } else {
                self.side.remove(&Planned::Mine(index));
            }
        }
        true
    }

    /// The author's order leads if the user has not changed it. The other's levels are fitted in.
    fn arrange(&mut self, count: usize, conflicts: &HashMap<usize, usize>, theirs_leads: bool) {
        let kept = (0..count).filter(|index| !self.remove.contains(index));
        let mine: Vec<_> = kept.map(Planned::Mine).collect();
        let mut theirs = Vec::new();
        for (index, planned) in self.destinations.iter().enumerate() {
            theirs.extend(conflicts.get(&index).map(|&own| Planned::Mine(own)));
            theirs.extend(planned);
        }
        self.order = if theirs_leads {
            interleave(&theirs, &mine)
        } else {
            interleave(&mine, &theirs)
        };
        let is_mine = |planned: &&Planned| matches!(planned, Planned::Mine(_));
        self.changes.rearranged |= !self.order.iter().filter(is_mine).eq(&mine);
    }
}

/// Gives `lead`, with whatever only `other` has put after what it follows there.
fn interleave(lead: &[Planned], other: &[Planned]) -> Vec<Planned> {
    let in_lead: HashSet<_> = lead.iter().collect();
    let mut followers = HashMap::<_, Vec<Planned>>::new();
    let mut last = None;
    for planned in other {
        if in_lead.contains(planned) {
            last = Some(*planned);
        } else {
            followers.entry(last).or_default().push(*planned);
        }
    }
    let mut merged = followers.remove(&None).unwrap_or_default();
    for &planned in lead {
        merged.push(planned);
        merged.extend(followers.remove(&Some(planned)).unwrap_or_default());
    }
    merged
}

/// Takes whichever has changed, unless both have, in different ways.
fn merge<'a, T: PartialEq>(base: &T, mine: &'a T, theirs: &'a T) -> Option<&'a T> {
    if mine == base {
        Some(theirs)
    } else {
        (theirs == base || theirs == mine).then_some(mine)
    }
}

/// Each piece of text is merged by itself, and the board and challenge as one.
fn merge_drafts(base: &Draft, mine: &Draft, theirs: &Draft) -> Option<Draft> {
    let text = |of: fn(&Draft) -> &String| merge(of(base), of(mine), of(theirs)).cloned();
    let boards = [base, mine, theirs].map(Draft::without_text);
    Some(Draft {
        // Two names for a level are not worth two levels.
        name: text(|draft| &draft.name).unwrap_or_else(|| mine.name.clone()),
        author: text(|draft| &draft.author)?,
        intro: text(|draft| &draft.intro)?,
        hint: text(|draft| &draft.hint)?,
        habitat: text(|draft| &draft.habitat)?,
        ..merge(&boards[0], &boards[1], &boards[2])?.clone()
    })
}

fn differs_only_in_name(mine: &Draft, theirs: &Draft) -> bool {
    let mut renamed = theirs.clone();
    renamed.name.clone_from(&mine.name);
    renamed == *mine
}
