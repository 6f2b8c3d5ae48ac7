## My levels

mine-manage = Edit, rename, move or delete
mine-shared-file = Its file holds { $count } boards. Moving or deleting it takes them all.
mine-rename = Rename
mine-duplicate = Duplicate
mine-earlier = Move earlier
mine-later = Move later
mine-off-path = Take off the main path
mine-on-path = Put back on the main path
mine-move-to = Move to { $pack }
mine-delete = Delete
mine-deleted = "{ $name }" is now in Recently deleted.
mine-new-pack = New pack
mine-delete-pack = Delete pack
mine-export-pack = Export pack
mine-copy-pack = Copy as RON
mine-manage-pack = More
mine-set-author = Set the author
mine-describe = Describe the pack
mine-trash = Recently deleted
overview-level = { $number }. { $name }
overview-about = Each bar is a guess at the difficulty, from 1 to 10. Choose a level to edit it.
overview-working = Solving every level…
overview-title = Overview
mine-trash-empty = Nothing has been deleted.
mine-trash-restore = Choose one to bring it back.
folder-open = Open folder
folder-not-opened = No file manager could be started. The folder is { $path }
saved-title = Saved
saved-download = The file is in your downloads.

## Bringing and sharing levels

paste-reading = Reading…
paste-empty = Copy a board, a level or a share code first, then paste it here.
paste-failed = The pasted text is not a level: { $cause }
paste-failed-at =
    Pasted text, line { $line }, column { $column }: { $cause }

    { $text }
pack-importing = Adding the pack to My levels…
pack-imported = The pack is in My levels, with { $count } { $count ->
        [one] level
       *[other] levels
    }.
update-title = You have this pack already
update-ask = This is another edition of "{ $title }". Updating keeps your marks and your own changes.
update-ask-with-losses = This is another edition of "{ $title }". Updating keeps your own changes, and all your marks but these:
update-nothing-new = This has nothing new for "{ $title }". Keep both to have a fresh copy beside the one you have changed.
update-yes = Update
update-keep-both = Keep both
update-working = Updating the pack…
update-done = The pack is updated
update-updated = • Updated: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-added = • New: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-removed = • Taken out by the author: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-both-changed = • Changed by both of you, and kept in both versions: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-both-unrecorded = • Kept in both versions, as there is no record of who changed what: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-own-kept = • Kept as yours: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-left-out = • Removed by you, and left out: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
update-rearranged = • A new order, or other levels off the path
update-retitled = • A new title, author or description
update-trashed = What was replaced or taken out is in Recently deleted.
marks-star-lost = • "{ $name }" loses its star: there is now a better solution.
marks-lost = • "{ $name }" loses its mark: the old solution no longer wins.
send-checking = Checking that every level can be won…
send-warning = Before you share this pack
send-too-long = This pack is too large for a link or a code. Export it as a file instead.
send-author-why = The name goes on its front page. Leave it empty to share the pack unsigned.
send-author = Who made this pack?
send-marks = For players who update from your last export:
send-needs-no-pieces = "{ $name }" is won with no pieces at all.
send-no-solution = "{ $name }" cannot be won.
send-none-found = "{ $name }" may have no solution: the search stopped before it found one.
send-not-valid = "{ $name }" is not a valid level, and will be left out.
send-more = And { $count } more.
send-export-anyway = Export anyway
send-copy-anyway = Copy anyway
choose-board = Which board?
choose-board-number = Board { $number }
file-dialog-missing = This desktop has no file dialog. Use My levels instead, or install xdg-desktop-portal or zenity.
file-filter-levels = Levels and boards
file-filter-all = All files
file-reloaded = The file changed, and has been reloaded.
share-code = Copy share code
share-link = Copy link
share-embed = Copy HTML to embed it
share-ron = Copy as RON
share-judge = Copy as judge text
share-keep = Keep in My levels
share-no-clipboard = The clipboard could not be used: { $cause }
shared-code = Share code copied. Paste it into any chat.
shared-link = Link copied. It opens this level in any browser.
shared-embed = HTML copied. Paste it into your page.
shared-ron = Copied as RON.
shared-judge = Copied as judge text.
shared-pack = Pack copied. A friend adds it with Paste.
shared-kept = Kept in My levels.
export-title = Export a picture
export-gif = Animated GIF
export-gif-search = Animated GIF, with the search
export-png = PNG of the whole route
export-png-search = PNG of this moment's search
export-working = Drawing the hunt…

## Files that cannot be read or written

storage-no-home = cannot find your home folder, so there is nowhere to save
storage-changed-outside = { $file } has been changed by another program since it was opened
storage-cannot-read = cannot read { $file }: { $cause }
storage-cannot-save = cannot save { $file }: { $cause }
storage-cannot-move = cannot move { $file }: { $cause }
storage-cannot-remove = cannot remove { $file }: { $cause }

## The causes, which end those messages

storage-disk-full = the disk is full
storage-read-only = it is read-only
storage-forbidden = you do not have permission, or its folder is read-only
storage-missing = there is no such file or folder
storage-bad-name = that name cannot be used
storage-not-a-file = it is not an ordinary file
storage-not-a-folder = a file is in the way where a folder should be
storage-not-a-pack = it is not a pack's own folder
storage-busy = another copy of Sharkling is using it
storage-garbled = what was written did not read back the same
storage-too-large = the limit for a file is { $max } MiB
storage-not-one-level = it holds several levels; keep a copy of the one you want and change that
storage-not-ron = it is not a RON level, and saving would change its format; save a copy instead
storage-no-levels = the pack has no playable levels

## Saved data

storage-damaged-set-aside = { $file } was damaged, so it has been set aside as { $kept }
storage-newer-set-aside = { $file } is from a newer Sharkling, so it has been set aside as { $kept }

## Links

link-damaged = This link does not open a level: { $cause }.
link-no-such-day = that day has no puzzle; write it as YYYY-MM-DD, from 2026-12-28 on
link-no-code = there is no share code after its #

## Backups

backup-save = Save a backup
backup-restore = Add a backup
backup-about = One file carries your progress and levels to another device. Adding it replaces nothing.
backup-restored = Backup added
backup-added = Its progress is merged with yours. { $count ->
        [0] You already had all its levels.
        [one] One level or pack was new.
       *[other] { $count } levels or packs were new.
    }
backup-damaged = This backup is damaged or incomplete. Nothing was changed.
backup-newer = This backup is from a newer Sharkling. Update the game to add it.

## In a browser

browser-no-storage = This browser has no room for the game's saves, or refuses them. You can play on. To keep your progress and levels, save a backup in Settings before you close the page.
browser-no-font = The Korean font could not be downloaded. Reload the page when you are online.
