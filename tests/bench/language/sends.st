"Polymorphic sends: a tree of five kinds of expression, evaluated again and again."
Class { #name : 'Bench', #superclass : 'Object' }
Class { #name : 'Constant', #superclass : 'Object', #instVars : [ 'number' ] }
Class { #name : 'Input', #superclass : 'Object' }
Class { #name : 'Pair', #superclass : 'Object', #instVars : [ 'left', 'right' ] }
Class { #name : 'Sum', #superclass : 'Pair' }
Class { #name : 'Difference', #superclass : 'Pair' }
Class { #name : 'Larger', #superclass : 'Pair' }

Constant >> number: anInteger [ number := anInteger ]
Constant >> valueAt: x [ ^ number ]
Input >> valueAt: x [ ^ x ]
Pair >> left: one right: other [ left := one. right := other ]
Pair >> valueAt: x [ ^ self combine: (left valueAt: x) with: (right valueAt: x) ]
Sum >> combine: a with: b [ ^ a + b ]
Difference >> combine: a with: b [ ^ a - b ]
Larger >> combine: a with: b [ ^ a > b ifTrue: [ a ] ifFalse: [ b ] ]

Bench class >> tree: depth seed: seed [
	depth = 0 ifTrue: [
		^ seed \\ 2 = 0 ifTrue: [ Input new ] ifFalse: [ Constant new number: seed \\ 10 ] ].
	^ ({ Sum. Difference. Larger } at: seed \\ 3 + 1) new
		  left: (self tree: depth - 1 seed: seed * 7 + 1 \\ 1009)
		  right: (self tree: depth - 1 seed: seed * 11 + 2 \\ 1009)
]

Bench class >> run: size [
	| tree total |
	tree := self tree: 8 seed: 5.
	total := 0.
	1 to: size do: [ :x | total := total + (tree valueAt: x) ].
	^ total
]
