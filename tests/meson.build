# Each folder registers its own tests.
