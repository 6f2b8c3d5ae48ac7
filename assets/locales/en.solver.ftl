## Generated levels

generate-easy = Easy
generate-medium = Medium
generate-hard = Hard
generate-title-watch = Reef { $seed }
generate-title-puzzle = { $difficulty } puzzle { $seed }
generate-title-race = { $difficulty } race { $seed }
