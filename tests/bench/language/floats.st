"Floats in slots: a row of weights joined by springs."
Class { #name : 'Bench', #superclass : 'Object' }
Class { #name : 'Weight', #superclass : 'Object', #instVars : [ 'x', 'y', 'vx', 'vy' ] }

Weight >> setX: newX y: newY [ x := newX. y := newY. vx := vy := 0.0 ]
Weight >> x [ ^ x ]
Weight >> y [ ^ y ]
Weight >> move [ x := x + (vx * 0.01). y := y + (vy * 0.01) ]
Weight >> pullTowards: other [
	| dx dy length force |
	dx := other x - x.
	dy := other y - y.
	length := (dx * dx + (dy * dy)) sqrt.
	force := length - 1.0 / length * 0.05.
	vx := vx + (dx * force).
	vy := vy + (dy * force)
]

Bench class >> run: size [
	| weights |
	weights := (1 to: 30) collect: [ :i | Weight new setX: i * 1.25 y: i \\ 3 * 0.5 ].
	size timesRepeat: [
		2 to: 30 do: [ :i |
			| a b |
			a := weights at: i - 1.
			b := weights at: i.
			a pullTowards: b.
			b pullTowards: a ].
		1 to: 30 do: [ :i | (weights at: i) move ] ].
	^ (weights first x * 1000000) floor
]
