# Each folder registers its own tests.
subdir('compiler')
subdir('fuzz')
