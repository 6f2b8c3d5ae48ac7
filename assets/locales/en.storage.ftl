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
storage-no-levels = the pack has no playable levels

## Saved data

storage-damaged-set-aside = { $file } was damaged, so it has been set aside as { $kept }
storage-newer-set-aside = { $file } is from a newer Sharkling, so it has been set aside as { $kept }
