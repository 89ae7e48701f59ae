| sum blocks |
sum := 0.
blocks := (1 to: 3) collect: [ :i || t | t := i. [ :x | sum := sum + (t := t * x) ] ].
1 to: 5 by: 2 do: [ :i | | k | k := i. blocks := blocks copyWith: [ :x | i + k + x ] ].
blocks do: [ :each | (each value: 2) > 6 ifTrue: [ ^ sum ] ].
fresh := thisContext
