"Floats in temporaries: how long points take to escape from a Julia set."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> run: size [
	| total |
	total := 0.
	1 to: size do: [ :row |
		1 to: size do: [ :column |
			| x y steps |
			x := column * 3.0 / size - 1.5.
			y := row * 2.0 / size - 1.0.
			steps := 0.
			[ steps < 100 and: [ x * x + (y * y) < 4.0 ] ] whileTrue: [
				| next |
				next := x * x - (y * y) - 0.8.
				y := x * y * 2.0 + 0.156.
				x := next.
				steps := steps + 1 ].
			total := total + steps ] ].
	^ total
]
