### The characters that the CPU plays as.

# $level: Number
levels-character =
    { $level ->
        [1] Pip the chick
        [2] Dawdle the snail
        [3] Nibble the mouse
        [4] Clover the rabbit
        [5] Bramble the hedgehog
        [6] Puddle the duck
        [7] Velvet the cat
        [8] Brock the badger
        [9] Russet the fox
        [10] Bruin the bear
        [11] Hoot the owl
        [13] Flint the wolf
        [14] Inkwell the raven
        [15] Whisper the lynx
        [16] Rowan the stag
        [17] Talon the eagle
        [18] Saffron the tiger
        [19] Atlas the elephant
        [20] Regent the lion
       *[12] Ember the dragon
    }

# For those who have never met the character.
# $level: Number
levels-in-pgn = { levels-character } (CPU level { $level })

# $level: Number, $rating: Number
levels-master-in-pgn = { levels-character } (CPU rated { $rating })

# $level: Number
levels-suggestion = Try { levels-character } next
