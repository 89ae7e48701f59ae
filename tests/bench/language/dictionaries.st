"Dictionaries: counting by string, and a cache by integer that gains and loses keys."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> run: size [
	| words counts cache seed hits |
	words := (1 to: 5000) collect: [ :i | 'word' , i printString ].
	counts := Dictionary new.
	cache := Dictionary new.
	seed := 1.
	hits := 0.
	1 to: size do: [ :round |
		| word key |
		seed := seed * 48271 \\ 2147483647.
		word := words at: seed \\ 5000 + 1.
		counts at: word put: (counts at: word ifAbsent: [ 0 ]) + 1.
		key := seed \\ 20011 * 1000.
		(cache includesKey: key)
			ifTrue: [ hits := hits + (cache at: key). cache removeKey: key ]
			ifFalse: [ cache at: key put: round ] ].
	^ hits + (counts at: 'word7' ifAbsent: [ 0 ])
]
