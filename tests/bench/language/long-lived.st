"Allocation of objects that last: a large pool of chains, replaced a few at a time."
Class { #name : 'Bench', #superclass : 'Object' }
Class { #name : 'Bead', #superclass : 'Object', #instVars : [ 'weight', 'next' ] }

Bead >> weight: anInteger next: aBead [ weight := anInteger. next := aBead ]
Bead >> total [ ^ next ifNil: [ weight ] ifNotNil: [ weight + next total ] ]

Bench class >> run: size [
	| pool total |
	pool := Array new: 50000.
	total := 0.
	1 to: size do: [ :round |
		| index chain |
		index := round * 7919 \\ 50000 + 1.
		(pool at: index) ifNotNil: [ :old | total := total + old total ].
		1 to: 10 do: [ :weight | chain := Bead new weight: weight next: chain ].
		pool at: index put: chain ].
	^ total
]
