"Blocks: iteration, captured variables that change, and returns from inside."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> firstOf: numbers above: limit [
	numbers do: [ :each | each > limit ifTrue: [ ^ each ] ].
	^ 0
]

Bench class >> run: size [
	| numbers total |
	numbers := (1 to: 20) collect: [ :each | each * 3 ].
	total := 0.
	1 to: size do: [ :round |
		total := total + (self firstOf: numbers above: round \\ 64).
		numbers do: [ :each | total := total + (each bitAnd: round) ] ].
	^ total
]
