| n |
n := 0.
[ n < 5 and: [ n even or: [ true ] ] ] whileTrue: [ n := n + 1 ].
3 timesRepeat: [ n := n ifNil: [ 0 ] ifNotNil: [ :x | x - 1 ] ].
[ (n := n + 1) > 9 ] whileFalse.
n == 1 ifFalse: [ n class ] ifTrue: [ n ~~ nil ].
[ n > 20 ifTrue: [ ^ n ]. n := n * 2 ] repeat
